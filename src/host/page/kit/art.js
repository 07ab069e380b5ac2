// The host's pictures. Each is shown as an image, in which an SVG can neither run a script nor load anything.

import { h } from "./dom.js";
import { Fetched } from "./fetched.js";

/** @type {Map<string, Fetched<string>>} */
const pictures = new Map();

/** Another game may give the same names to other pictures. */
export function forgetArt() {
  for (const { arrived } of pictures.values()) if (arrived) URL.revokeObjectURL(arrived);
  pictures.clear();
}

/**
 * The address of a picture, once it has come.
 * @param {string} name
 */
export function artAddress(name) {
  const fetched =
    pictures.get(name) ??
    new Fetched(`art/${encodeURIComponent(name)}`, (svg) =>
      URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    );
  pictures.set(name, fetched);
  return fetched.get();
}

/**
 * With no label it is decoration.
 * @param {string} classes Such as ".pawn".
 * @param {{art: string, label?: string}} image
 * @param {import("./dom.js").Props} [props]
 */
export function picture(classes, { art, label = "" }, props = {}) {
  const src = artAddress(art);
  return h(`img${classes}`, { src, alt: label, draggable: "false", ...props, class: [props.class, !src && "awaited"] });
}

/** @param {import("../types.js").Image[]} cards */
export function cardRow(cards) {
  const images = cards.map((card, place) => picture(".card", card, { key: card.art, style: { "--place": place } }));
  return cards.length > 0 && h("span.cards", { style: { "--count": cards.length } }, images);
}

/** @param {{pawn: import("../types.js").Image} | undefined} player */
export function pawnOf(player) {
  return player && picture(".pawn", { art: player.pawn.art });
}

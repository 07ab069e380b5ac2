// The letters and numbers that name a board's cells. They keep to the edge of the window when the board is panned.

import { h } from "../kit/dom.js";

/** In pixels. Where cells are smaller, only every few have a label. */
const LEAST_SPACING = 10;

/**
 * @param {import("../types.js").Grid} grid
 * @param {number} scale The pixels to a cell.
 */
export function rulers({ width, columns, rows }, scale) {
  const every = Math.ceil(LEAST_SPACING / scale);
  /** @type {(selector: string, names: string[]) => import("../kit/dom.js").Child} */
  const ruler = (selector, names) => {
    const labels = names.map((name, place) => h("span", {}, place % every === 0 && name));
    return h(selector, { "aria-hidden": true, style: { "--width": width } }, labels);
  };
  const numbers = Array.from({ length: rows }, (_, row) => `${row + 1}`);
  return [ruler("div.letters", columns), ruler("div.numbers", numbers)];
}

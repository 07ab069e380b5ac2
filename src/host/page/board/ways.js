// The moves to choose between: their ways on the board, and their buttons.

import { around, placed } from "./boxes.js";
import { h, words } from "../kit/dom.js";
import { say } from "../kit/say.js";

/** @import {Screen, Target} from "../types.js" */
/** @import {Table} from "../play/table.js" */

const KEY_SIDE = 0.5;

/**
 * @param {Target[]} targets
 * @param {Target[]} pointed
 */
function moves(targets, pointed) {
  return targets.flatMap((target) => {
    const marks = [pointed.includes(target) && "pointed", pointed.length > 0 && !pointed.includes(target) && "aside"];
    return target.way ? { ...target.way, marks } : [];
  });
}

/**
 * A finger cannot point without tapping, so every way shows, and one that is pointed at stands out.
 * @param {Screen} screen
 * @param {Target[]} pointed
 */
export function wayMarks({ targets, board }, pointed) {
  const ways = moves(targets, pointed).map(({ key, steps, leaps, marks }) =>
    h(
      "g.way",
      { key, class: marks },
      [".rim", ""].map((kind) => h(`polyline${kind}`, { points: steps.join(" ") })),
      steps.slice(1).map(([cx, cy], place) => h("circle", { cx, cy, r: place + 2 === steps.length ? 0.17 : 0.09 })),
      leaps.map((ends) => h("polyline.leap", { points: ends.join(" ") })),
      leaps.map(([, [cx, cy]]) => h("circle.leap", { cx, cy, r: 0.14 })),
    ),
  );
  return ways.length > 0 && h("svg.layer.ways", { viewBox: board.box.join(" "), "aria-hidden": true }, ways);
}

/**
 * They lie over the pawns.
 * @param {Screen} screen
 * @param {Target[]} pointed
 */
export function keyMarks({ targets, board }, pointed) {
  return moves(targets, pointed).map(({ key, key_at, marks }) =>
    h("b.key", { key, class: marks, style: placed(around(key_at, KEY_SIDE), board.box), "aria-hidden": true }, key),
  );
}

/**
 * @param {Table} table
 * @param {Screen} screen
 */
export function moveButtons(table, { targets }) {
  const buttons = targets.flatMap((target) => {
    if (!target.way) return [];
    const [point, leave] = [() => table.board.pointAtMoves([target]), () => table.board.pointAtMoves([])];
    return h(
      "button.button.move",
      {
        key: target.action,
        type: "button",
        "aria-keyshortcuts": target.way.key,
        onclick: () => table.send(target),
        onpointerenter: point,
        onfocus: point,
        onpointerleave: leave,
        onblur: leave,
      },
      h("b.key", { "aria-hidden": true }, target.way.key),
      h("span.wording", {}, words("span", target.label), target.note && " ", words("small", target.note)),
    );
  });
  return buttons.length > 0 && h("div.moves", { role: "group", "aria-label": say("page-moves") }, buttons);
}

/** Lets a move's key press its button. */
export function followMoveKeys() {
  addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    for (const button of document.querySelectorAll("button.move")) {
      const isIts = button.getAttribute("aria-keyshortcuts") === event.key.toUpperCase();
      if (isIts && button instanceof HTMLElement) button.click();
    }
  });
}

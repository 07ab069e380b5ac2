// Draws the whole page again after any change, and sees that the focus always has somewhere to be.

import { patch } from "./dom.js";

/** Where the focus goes when its element has gone, the best first. */
const HOMES = [
  "dialog[open] h2",
  ".answers button",
  ".kept button",
  ".tile[tabindex='0']",
  ".moves button",
  ".dock .primary",
  "[data-home]",
];

/** @type {() => import("./dom.js").Child} */
let page = () => null;
let due = false;
let frame = 0;

/** @param {typeof page} draw */
export function showPage(draw) {
  page = draw;
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const focused = document.activeElement;
    patch(document.body, page());
    if (focused instanceof HTMLElement && focused !== document.body) keepFocus(focused);
  });
}

/** For what comes in a stream, as pictures do. */
export function redrawByNextFrame() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(redraw);
}

/** @param {HTMLElement} focused */
function keepFocus(focused) {
  const waiting = focused.matches("[data-home]");
  if (focused === document.activeElement && !waiting) return;
  const home =
    focused.isConnected && !waiting ? focused : HOMES.map((selector) => document.querySelector(selector)).find(Boolean);
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
}

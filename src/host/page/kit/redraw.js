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

const UNSEEN_MS = 100;

/** @type {() => import("./dom.js").Child} */
let page = () => null;
let due = false;
let frame = 0;
let holds = 0;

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
    if (holds > 0) return;
    const focused = document.activeElement;
    patch(document.body, page());
    if (focused instanceof HTMLElement && focused !== document.body) keepFocus(focused);
  });
}

/**
 * Spares the drawing of a wait that is too short to be seen.
 * @param {Promise<unknown>} awaited
 */
export async function holdRedrawFor(awaited) {
  holds += 1;
  await new Promise((resume) => {
    setTimeout(resume, UNSEEN_MS);
    awaited.then(resume, resume);
  });
  holds -= 1;
  redraw();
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

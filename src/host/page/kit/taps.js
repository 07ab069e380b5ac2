// Drops the taps that nobody meant: the second of a double tap, and one on a control that has only just appeared.

import { ageOf } from "./dom.js";

const DOUBLE_TAP_MS = 400;
/** Nobody sees a new control and hits it in less. */
export const REACTION_MS = 250;
const SAME_SPOT = 28;
/** Tiles may be small, and neighbours are often picked quickly. */
const SAME_SPOT_ON_BOARD = 10;

let last = { until: 0, x: 0, y: 0, onBoard: false, control: /** @type {Element | null} */ (null) };

export function guardTaps() {
  addEventListener("click", guard, { capture: true });
  addEventListener("keydown", (event) => {
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}

/** On a slow network, an impatient second tap may come just as the answer to the first changes the screen. */
export function noteAnswer() {
  last.until = Math.max(last.until, performance.now() + REACTION_MS);
}

/** @param {MouseEvent} event */
function guard(event) {
  // A label passes its click on to its input, which is judged then.
  if (!(event.target instanceof Element) || event.target.closest("select, a, summary, input[type='text']")) return;
  const control = event.target.closest("button, input");
  if (!control && event.target.closest("label")) return;

  const { clientX: x, clientY: y } = event;
  const onBoard = event.target.closest(".board") !== null;
  const reach = onBoard && last.onBoard ? SAME_SPOT_ON_BOARD : SAME_SPOT;
  const pointed = event.detail > 0;
  const again = (control && control === last.control) || (pointed && Math.hypot(x - last.x, y - last.y) < reach);
  const sudden = control && !onBoard && ageOf(control) < REACTION_MS;
  if (sudden || (again && performance.now() < last.until)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { until: performance.now() + DOUBLE_TAP_MS, x, y, onBoard, control };
  }
}

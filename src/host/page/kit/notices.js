// Passing messages, for the eye and for a screen reader.

import { h } from "./dom.js";
import { redraw } from "./redraw.js";

const TOAST_MS = 3500;
const LINES_KEPT = 8;

let count = 0;
/** @type {{key: number, text: string} | null} */
let shown = null;
/** @type {{key: number, text: string}[]} */
let spoken = [];

/** @param {string} text */
export function toast(text) {
  const mine = (shown = { key: count++, text });
  announce(text);
  setTimeout(() => shown === mine && clearToast(), TOAST_MS + 30 * text.length);
}

export function clearToast() {
  shown = null;
  redraw();
}

/** @param {string} text For a screen reader alone. */
export function announce(text) {
  spoken = [...spoken.slice(1 - LINES_KEPT), { key: count++, text }];
  redraw();
}

/** @param {string} trouble What to say while the host is out of reach. */
export function notices(trouble) {
  const lines = spoken.map(({ key, text }) => h("p", { key }, text));
  return h(
    "div.notices",
    {},
    h("div", { role: "status" }, trouble !== "" && h("p.reconnecting", {}, h("span.spinner"), trouble)),
    shown && h("p.toast", { key: shown.key, dir: "auto", "aria-hidden": true }, shown.text),
    h("div.unseen", { "aria-live": "polite", "aria-relevant": "additions" }, lines),
  );
}

// Keys that play the game wherever the focus is. Each presses a button that is on the screen.

import { toast } from "../kit/notices.js";
import { PEEK_KEY } from "./privacy.js";
import { say } from "../kit/say.js";

/** @type {[key: string, does: string][]} */
export const KEYS = [
  [say("page-space"), say("page-key-main")],
  ["A, B…", say("page-key-letter")],
  [say("page-arrows"), say("page-key-arrows")],
  [PEEK_KEY, say("page-key-peek")],
  ["M", say("page-key-sound")],
];

/** The most pressing first. */
const MAIN_BUTTONS = [".cover .primary", ".kept .primary", ".dock .primary", ".setup .primary"];

/** @param {Element | null | undefined} element */
function press(element) {
  if (element instanceof HTMLElement) element.click();
}

/**
 * @param {() => import("./device.js").Device | undefined} playing
 * @param {import("./speaker.js").Speaker} speaker
 */
export function followKeys(playing, speaker) {
  addEventListener("keydown", (event) => {
    const { target, key, repeat, ctrlKey, metaKey, altKey } = event;
    const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector) !== null;
    if (repeat || ctrlKey || metaKey || altKey || isIn("input, select, textarea, dialog")) return;
    const letter = key.toUpperCase();
    const answer = /^[A-Z]$/.test(letter) && document.querySelectorAll("button.answer")[letter.charCodeAt(0) - 65];
    if (answer) {
      press(answer);
    } else if ((key === " " || key === "Enter") && !isIn("button, a, .tile")) {
      event.preventDefault();
      press(MAIN_BUTTONS.map((selector) => document.querySelector(selector)).find(Boolean));
    } else if (letter === PEEK_KEY) {
      playing()?.privacy.peek();
    } else if (letter === "M") {
      speaker.toggle();
      toast(speaker.isOn ? say("page-sound-on") : say("page-sound-off"));
    }
  });
  for (const event of ["keyup", "pointerup", "pointercancel", "blur"]) {
    addEventListener(event, () => playing()?.privacy.release());
  }
}

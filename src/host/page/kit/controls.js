// Buttons.

import { picture } from "./art.js";
import { h, words } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { say } from "./say.js";

/**
 * @typedef {object} Look
 * @property {string} label
 * @property {string} [note]
 * @property {string} [art]
 * @property {boolean} [card] `art` is a whole card, which is then the button.
 * @property {import("./icons.js").IconName} [icon]
 * @property {boolean} [primary]
 * @property {string | null} [refusal] Why it cannot be used now, which a tap on it tells.
 */

/**
 * @param {Look} look
 * @param {() => unknown} onTap
 */
export function button({ label, note, art, card, icon: iconName, primary, refusal }, onTap) {
  if (art && card) {
    const props = { key: label, type: "button", class: "primary", "aria-label": label, onclick: onTap };
    return h("button.playable", props, picture(".card", { art }));
  }
  return h(
    "button.button",
    {
      key: label,
      type: "button",
      class: primary && "primary",
      title: refusal,
      "aria-disabled": refusal ? true : null,
      onclick: refusal ? () => toast(refusal) : onTap,
    },
    art && picture(".art", { art }),
    iconName && icon(iconName),
    h("span.wording", {}, words("span", label), note && " ", words("small", note)),
  );
}

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} onTap
 */
export function iconButton(name, label, onTap) {
  return h("button.tool", { type: "button", "aria-label": label, title: label, onclick: onTap }, icon(name));
}

/**
 * A list that drops down.
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} onPick
 */
export function dropDown(label, options, value, onPick) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => onPick(target.value);
  const items = options.map(([key, text]) => h("option", { key, value: key }, text));
  return h("select", { "aria-label": label, value, onchange }, items);
}

/**
 * @param {import("./dom.js").Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function checkBox(label, checked, onChange) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => onChange(target.checked);
  return h("label.tick", {}, h("input", { type: "checkbox", checked, onchange }), label);
}

/**
 * A name to type over, with the button that sends it.
 * @param {string} label
 * @param {{name: string}} draft
 * @param {(name: string) => unknown} onDone
 */
export function nameForm(label, draft, onDone) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onDone(draft.name);
  };
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => (draft.name = target.value);
  const input = h("input", { type: "text", value: draft.name, required: true, maxlength: 40, dir: "auto", oninput });
  const send = h("button.button.primary", { type: "submit" }, say("page-rename"));
  return h("form.renaming", { onsubmit }, h("label.field", {}, label, input), send);
}

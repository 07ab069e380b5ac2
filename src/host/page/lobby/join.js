// The form for joining. After a scan it asks for a name alone.

import { Refusal, request, sentenceFor } from "../api.js";
import { h } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { recall, remember } from "../kit/storage.js";

/** @import {Child, Props} from "../kit/dom.js" */

const logo = () => h("img.logo", { src: "icon.svg", alt: "" });

/**
 * @param {Child} title
 * @param {string} text
 */
export function messagePage(title, text) {
  return h("main.welcome", {}, logo(), h("h1", {}, title), h("p.quiet", {}, text));
}

/**
 * @param {string} linkedCode
 * @param {string} message Why the player is here again, if they are.
 * @param {(token: string) => void} onJoined
 */
export function joinPage(linkedCode, message, onJoined) {
  const entered = { code: linkedCode || recall("code"), name: recall("name") };
  let asksCode = !linkedCode;
  let joining = false;
  document.title = "Join the game";

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (joining) return;
    joining = true;
    redraw();
    const code = entered.code.trim().toUpperCase();
    try {
      const { token, name } = JSON.parse((await request("join", { body: { code, name: entered.name } })).text);
      remember("token", token);
      remember("name", name);
      remember("code", code);
      onJoined(token);
    } catch (error) {
      message = sentenceFor(error);
      if (error instanceof Refusal && error.status === 403) {
        // The one from the link or from memory may be that of an earlier game.
        message += " Scan again, or type the one on the big screen.";
        asksCode = true;
      }
    }
    joining = false;
    redraw();
  }

  /**
   * @param {"code" | "name"} name
   * @param {string} label
   * @param {Props} props
   */
  function field(name, label, props) {
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => (entered[name] = target.value);
    /** @param {HTMLInputElement} input */
    const mounted = (input) => document.activeElement instanceof HTMLInputElement || input.value || input.focus();
    const common = { type: "text", name, value: entered[name], required: true, spellcheck: "false", oninput, mounted };
    return h("label.field", { key: name }, label, h("input", { ...common, autocorrect: "off", ...props }));
  }

  return () =>
    h(
      "main.welcome",
      {},
      logo(),
      h("h1", {}, "Join the game"),
      h(
        "form",
        { onsubmit },
        asksCode && field("code", "Code", { autocapitalize: "characters", autocomplete: "off", enterkeyhint: "next" }),
        field("name", "Your name", { maxlength: 40, dir: "auto", autocomplete: "nickname", enterkeyhint: "go" }),
        h("p.problem", { role: "alert" }, message),
        h("button.button.primary", { type: "submit" }, joining ? "Joining…" : "Join"),
      ),
    );
}

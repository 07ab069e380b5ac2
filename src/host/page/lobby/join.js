// The form for joining. After a scan it asks for a name alone.

import { Refusal, backOff, request, sentenceFor, sleep } from "../api.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { recall, remember } from "../kit/storage.js";
import { phrase, say } from "../kit/say.js";

/** @import {Child, Props} from "../kit/dom.js" */

/** @import {Admission} from "../types.js" */

const TRIES = 3;
const ASK_AGAIN_MS = 1500;

const logo = () => h("img.logo", { src: "icon.svg", alt: "" });

/**
 * @param {Child} title
 * @param {string} text
 */
export function messagePage(title, text) {
  return h("main.welcome", {}, logo(), h("h1", {}, title), h("p.quiet", {}, text));
}

/** By this the host knows a join that it has had before, and a browser that it has removed. */
function browserKey() {
  if (!recall("key")) remember("key", crypto.getRandomValues(new Uint32Array(8)).join("-").padEnd(32, "-"));
  return recall("key");
}

/**
 * @param {{code: string, name: string, returning: boolean}} who
 * @returns {Promise<Admission>}
 */
async function knock(who) {
  for (let tries = 1; ; tries++) {
    try {
      return JSON.parse((await request("join", { body: { ...who, key: browserKey() }, seconds: 4 * tries })).text);
    } catch (error) {
      if (error instanceof Refusal || tries === TRIES) throw error;
      await sleep(backOff(tries));
    }
  }
}

/**
 * @param {string} linkedCode
 * @param {string} message Why the player is here again, if they are.
 * @param {(token: string) => void} onJoined
 */
export function joinPage(linkedCode, message, onJoined) {
  const entered = { code: linkedCode, name: recall("name") };
  let asksCode = !linkedCode;
  let joining = false;
  /** Someone who has this name already, and what a return to their place waits for. */
  let [namesake, waiting] = ["", ""];
  document.title = say("page-join-title");

  /** @param {boolean} returning */
  async function join(returning) {
    if (joining) return;
    [joining, namesake, message] = [true, "", ""];
    redraw();
    try {
      do {
        const answer = await knock({ code: entered.code, name: entered.name, returning });
        if ("token" in answer) {
          remember("token", answer.token);
          remember("name", answer.name);
          return onJoined(answer.token);
        }
        [namesake, waiting] = "namesake" in answer ? [answer.namesake, ""] : ["", answer.waiting];
        redraw();
        if (waiting) await sleep(ASK_AGAIN_MS);
      } while (waiting);
    } catch (error) {
      message = sentenceFor(error);
      if (error instanceof Refusal && error.cause === "refused-code") {
        // The one from the link may be that of an earlier game.
        message += " " + say("page-scan-again");
        entered.code = asksCode ? entered.code : "";
        asksCode = true;
      }
    }
    [joining, waiting] = [false, ""];
    redraw();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    void join(false);
  }

  function useAnotherName() {
    [namesake, message] = ["", say("page-add-a-letter")];
    redraw();
  }

  const askIfReturning = () => [
    h("h1", { tabindex: -1, "data-home": "" }, phrase("page-has-joined", { name: words("bdi", namesake) })),
    h("p.quiet", {}, say("page-is-that-you")),
    button({ label: say("page-take-me-back"), primary: true }, () => join(true)),
    button({ label: say("page-someone-else") }, useAnotherName),
  ];

  const wait = () => [
    h("p.waiting", { role: "status" }, h("span.spinner"), waiting),
    button({ label: say("page-cancel") }, () => location.reload()),
  ];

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

  const form = () => [
    h("h1", {}, say("page-join-title")),
    h(
      "form",
      { onsubmit },
      asksCode &&
        field("code", say("page-code"), { autocapitalize: "characters", autocomplete: "off", enterkeyhint: "next" }),
      field("name", say("page-your-name"), {
        maxlength: 40,
        dir: "auto",
        autocomplete: "nickname",
        enterkeyhint: "go",
      }),
      h("p.problem", { role: "alert" }, message),
      h("button.button.primary", { type: "submit" }, joining ? say("page-joining") : say("page-join")),
    ),
  ];

  return () => h("main.welcome", {}, logo(), namesake ? askIfReturning() : waiting ? wait() : form());
}

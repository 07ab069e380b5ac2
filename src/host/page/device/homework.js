// A pupil's result, and the sheet from which it is copied or saved.

import { sentenceFor } from "../api.js";
import { button, dropDown } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { toast } from "../kit/notices.js";
import { redraw } from "../kit/redraw.js";
import { openSheet } from "../kit/sheet.js";
import { say } from "../kit/say.js";

/** @import {HandedIn, Pupil} from "../types.js" */
/** @import {Device} from "./device.js" */

/** @type {WeakMap<Device, Map<number, string>>} What has been typed for each pupil of a game. */
const typed = new WeakMap();

/** @type {(device: Device, pupil: Pupil) => string} */
const nameOf = (device, { id, name }) => typed.get(device)?.get(id) ?? name;

/** @type {(device: Device, pupil: Pupil) => string} */
const labelOf = (device, pupil) => nameOf(device, pupil) || device.table.player(pupil.seat)?.name || say("page-you");

/** @param {Device} device */
export function resultLines(device) {
  return device.latest.pupils.map((pupil) =>
    h("p.marks", {}, words("bdi", labelOf(device, pupil)), ": ", h("b", {}, pupil.summary)),
  );
}

/** @param {Device} device */
export function openHandIn(device) {
  const { pupils } = device.latest;
  let [pupil, text, refusal] = [pupils[0], "", ""];

  async function write() {
    try {
      /** @type {HandedIn} */
      const written = JSON.parse(
        await device.player.ask({ hand_in: { pupil: pupil.id, name: nameOf(device, pupil) } }),
      );
      [text, refusal] = [written.text, ""];
    } catch (error) {
      [text, refusal] = ["", sentenceFor(error)];
    }
    redraw();
  }

  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    typed.set(device, (typed.get(device) ?? new Map()).set(pupil.id, target.value));
    void write();
  }

  /** @param {string} place */
  function choose(place) {
    pupil = pupils[Number(place)];
    void write();
  }

  void write();
  openSheet(() => {
    const name = nameOf(device, pupil);
    /** @type {[string, string][]} */
    const everyone = pupils.map((other, place) => [`${place}`, labelOf(device, other)]);
    const body = h(
      "div.menu",
      {},
      pupils.length > 1 && dropDown(say("page-whose-result"), everyone, `${pupils.indexOf(pupil)}`, choose),
      h(
        "label.field",
        {},
        say("page-your-name"),
        h("input", { type: "text", value: name, maxlength: 40, dir: "auto", oninput }),
      ),
      h("textarea.handed", {
        "aria-label": say("page-your-result"),
        readonly: "",
        rows: 6,
        value: text,
        placeholder: refusal,
      }),
      h("p.quiet", {}, say("page-send-result")),
    );
    const foot = [
      button({ label: say("page-save-file"), icon: "save", refusal }, () =>
        save(`${device.table.view.page.title} ${name}`, text),
      ),
      button({ label: say("page-copy"), icon: "cards", primary: true, refusal }, () => copy(text)),
    ];
    return { title: say("page-hand-in-title"), body, foot };
  });
}

/** @param {string} text */
async function copy(text) {
  document.querySelector("textarea")?.select();
  try {
    // A frame is seldom allowed the newer way, and some browsers have dropped the older.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
    toast(say("page-copied"));
  } catch {
    toast(say("page-cannot-copy"));
  }
}

/**
 * @param {string} title
 * @param {string} text
 */
function save(title, text) {
  const link = document.createElement("a");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = `${title.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()}.txt`;
  link.click();
  toast(say("page-downloaded"));
}

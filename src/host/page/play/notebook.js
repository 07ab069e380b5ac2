// A detective's own hand and note sheet, with the assistant's odds.

import { cardRow, picture } from "../kit/art.js";
import { h, words } from "../kit/dom.js";
import { Fetched } from "../kit/fetched.js";
import { icon } from "../kit/icons.js";
import { redraw } from "../kit/redraw.js";
import { openSheet } from "../kit/sheet.js";
import { recall, remember } from "../kit/storage.js";
import { say } from "../kit/say.js";

/** @import {Detective, Odds, SheetCard} from "../types.js" */

const MARKS = { holds: icon("tick"), lacks: icon("close"), maybe: "?" };
const SPOKEN = { holds: say("page-holds"), lacks: say("page-lacks"), maybe: say("page-maybe") };

export class Notebook {
  #assisted = recall("assistant") === "on";
  /** @type {{step: number, fetched: Fetched<Odds>} | undefined} */
  #asked;
  /** @type {Odds | undefined} The last that came, which stay while the next are worked out. */
  #odds;
  /** @type {Map<number, {on: boolean}>} The last tick of each card that is on its way to the host. */
  #sending = new Map();
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  open() {
    openSheet(() => {
      const detective = this.#table.screen?.detective;
      return detective ? { title: say("page-your-notes"), body: this.#draw(detective), tall: true } : null;
    });
  }

  /** Nothing while the assistant is off, or is counting. */
  freshOdds() {
    if (!this.#assisted || this.#table.device?.isVeiled) return undefined;
    const { step } = this.#table.view;
    if (this.#asked?.step !== step) this.#asked = { step, fetched: new Fetched("odds") };
    return this.#asked.fetched.get();
  }

  /** @param {Detective} detective */
  #draw({ hand, holders, sheet }) {
    const fresh = this.freshOdds();
    const odds = (this.#odds = this.#assisted ? (fresh ?? this.#odds) : undefined);
    const onchange = () => {
      this.#assisted = !this.#assisted;
      remember("assistant", this.#assisted ? "on" : "");
      redraw();
    };
    const columns = [
      odds &&
        h("th", { scope: "col", "aria-label": say("page-envelope"), title: say("page-envelope") }, icon("envelope")),
      holders.map((holder) => h("th", { scope: "col", title: holder.label }, picture(".pawn", holder))),
    ];
    const sections = sheet.map(({ heading, cards }) =>
      h(
        "tbody",
        {},
        h("tr.heading", {}, h("th", { scope: "col", dir: "auto" }, heading), columns),
        cards.map((card) => this.#row(card, odds?.percents[card.number])),
      ),
    );
    const names = holders.map(({ art, label }) => h("span", {}, picture(".pawn", { art }), words("bdi", label)));
    const assistant = this.#assisted ? (fresh?.note ?? say("page-counting")) : say("page-assistant-note");
    return [
      hand.length > 0 && h("div.hand", { role: "group", "aria-label": say("page-your-cards") }, cardRow(hand)),
      h(
        "label.check",
        {},
        h("input", { type: "checkbox", role: "switch", checked: this.#assisted, onchange }),
        h("span.wording", {}, h("b", {}, say("page-assistant")), " ", h("small", {}, assistant)),
      ),
      h("p.holders", { "aria-hidden": true }, names),
      h(
        "div.sideways",
        { class: odds !== fresh && "stale" },
        h("table.sheet-grid", { "aria-label": say("page-note-sheet") }, sections),
      ),
      h(
        "p.key",
        {},
        Object.entries(SPOKEN).map(([mark, text]) => h("span", {}, Reflect.get(MARKS, mark), ` ${text}`)),
      ),
    ];
  }

  /**
   * @param {SheetCard} card
   * @param {number[] | undefined} percents
   */
  #row({ card, seen, ticked, number, marks }, percents) {
    const checked = seen || (this.#sending.get(number)?.on ?? ticked);
    const box = h("input", { type: "checkbox", checked, disabled: seen, onchange: () => this.#tick(number, !checked) });
    return h(
      "tr",
      { key: number, class: checked && "ruled-out" },
      h("th", { scope: "row" }, h("label.check", {}, box, words("span", card.label))),
      percents ? percents.map(shareCell) : marks.map(markCell),
    );
  }

  /**
   * @param {number} card
   * @param {boolean} on
   */
  async #tick(card, on) {
    const tick = { card, on };
    this.#sending.set(card, tick);
    redraw();
    await this.#table.post("wish", { wish: { tick } });
    if (this.#sending.get(card) === tick) this.#sending.delete(card);
    redraw();
  }
}

/** @param {SheetCard["marks"][number]} mark */
function markCell(mark) {
  return h("td", { class: mark }, mark && h("span", { role: "img", "aria-label": SPOKEN[mark] }, MARKS[mark]));
}

/** @param {number} percent */
function shareCell(percent) {
  if (percent === 0 || percent === 100) return markCell(percent ? "holds" : "lacks");
  return h("td.share", { style: { "--share": percent / 100 } }, `${percent}`, h("span.unseen", {}, "%"));
}

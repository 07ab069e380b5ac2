// Putting a suggestion or an accusation together.

import { cardRow, picture } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { closing } from "../kit/sheet.js";

/** @import {SheetCard} from "../types.js" */

/**
 * @param {import("./table.js").Table} table
 * @param {import("../types.js").Form} form
 */
export function openTheory(table, { title, verb: label, note, links, is_final: grave }) {
  const sections = table.screen?.detective?.sheet.slice(0, links.length) ?? [];
  /** @type {(SheetCard | undefined)[]} */
  const picks = sections.map(() => undefined);
  let confirming = false;

  /** @param {boolean} on */
  function confirm(on) {
    confirming = on;
    redraw();
  }

  const put = closing(() => {
    const action = picks.map((pick, place) => links[place] + JSON.stringify(pick?.card.label)).join("");
    return table.send({ action });
  });

  /**
   * @param {SheetCard} it
   * @param {number} section
   */
  function option(it, section) {
    const onchange = () => {
      picks[section] = it;
      redraw();
    };
    const checked = picks[section] === it;
    const percent = table.notebook.odds()?.percents[it.number][0];
    const { known } = it;
    return h(
      "label.option",
      { class: [checked && "chosen", known && "ruled-out"] },
      h("input", { type: "radio", name: `section-${section}`, checked, onchange }),
      picture(".art", { art: it.icon }),
      h(
        "span.wording",
        {},
        words("span", it.card.label),
        " ",
        h("small", {}, known || (percent !== undefined && `${percent}%`)),
      ),
    );
  }

  function picking() {
    const missing = sections.find((_, place) => !picks[place]);
    const refusal = missing && `Pick one under “${missing.heading}” first.`;
    const groups = sections.map(({ heading, cards }, section) =>
      h(
        "fieldset",
        {},
        words("legend", heading),
        h(
          "div.choices",
          {},
          cards.map((card) => option(card, section)),
        ),
      ),
    );
    return {
      title,
      body: [words("p.quiet", note), groups],
      foot: button({ label: grave ? "Next" : label, primary: true, refusal }, grave ? () => confirm(true) : put),
    };
  }

  const lastChance = () => ({
    title: "Are you sure?",
    body: [cardRow(picks.flatMap((pick) => pick?.card ?? [])), words("p", note)],
    foot: [button({ label: "Back" }, () => confirm(false)), button({ label, primary: true }, put)],
  });

  table.openForStep(() => (confirming ? lastChance() : picking()));
}

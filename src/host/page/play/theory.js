// Putting a suggestion or an accusation together.

import { cardRow, picture } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { closing, openSheet } from "../kit/sheet.js";
import { say } from "../kit/say.js";

/** @import {Form, Role, SheetCard} from "../types.js" */

/**
 * What has been picked stays through a pause, or a look at the notes.
 * @param {import("./table.js").Table} table
 * @param {Role | undefined} role Of the button that opened it.
 * @param {Form} form
 */
export function openTheory(table, role, { title, verb: label, note, links, is_final: grave }) {
  const sections = table.screen?.detective?.sheet.slice(0, links.length) ?? [];
  const picks = table.drafts.get(role) ?? sections.map(() => undefined);
  table.drafts.set(role, picks);
  const isPaused = () => table.view.page.stage === "paused";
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
    const checked = picks[section]?.number === it.number;
    const percent = table.notebook.freshOdds()?.percents[it.number][0];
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
        h("small", {}, known || (percent !== undefined && say("page-percent", { count: percent }))),
      ),
    );
  }

  /** @param {string} [refusal] */
  function sender(refusal) {
    if (!isPaused()) return button({ label, primary: true, refusal }, put);
    return button({ label, note: say("page-paused"), primary: true, refusal: say("page-host-paused-sentence") }, put);
  }

  function picking() {
    const missing = sections.find((_, place) => !picks[place]);
    const refusal = missing && say("page-pick-under", { heading: missing.heading });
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
      foot: grave ? button({ label: say("page-next"), primary: true, refusal }, () => confirm(true)) : sender(refusal),
    };
  }

  const lastChance = () => ({
    title: say("page-are-you-sure"),
    body: [cardRow(picks.flatMap((pick) => pick?.card ?? [])), words("p", note)],
    foot: [button({ label: say("page-back") }, () => confirm(false)), sender()],
  });

  openSheet(() => {
    const isOffered = table.screen?.buttons.some((it) => it.role === role);
    if (!isOffered && !isPaused()) return null;
    return confirming ? lastChance() : picking();
  });
}

// What waits for the host: someone who wants their place back, and a turn that nobody takes.

import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { say } from "../kit/say.js";

/** @param {import("../play/table.js").Table} table */
export function requests(table) {
  const { host, company } = table.view.page;
  const knocks = host?.door.knocks.map(([person, question]) =>
    h(
      "div.request",
      { key: person },
      words("p", question),
      button({ label: say("page-let-in"), primary: true }, () => table.order({ admit: { person, yes: true } })),
      button({ label: say("page-no") }, () => table.order({ admit: { person, yes: false } })),
    ),
  );
  const { absence } = company;
  const standIn = () => absence && table.order({ stand_in: absence.seat });
  const offer = host && button({ label: say("page-stand-in"), icon: "computer", primary: true }, standIn);
  return h(
    "div.requests",
    { role: "status" },
    knocks,
    absence && h("div.request", {}, words("p", absence.text), offer),
  );
}

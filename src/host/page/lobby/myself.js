// A player's own name and team, and the way out.

import { button, nameForm } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { closeSheet, confirmFirst, openSheet } from "../kit/sheet.js";
import { say } from "../kit/say.js";

/** @import {Table} from "../play/table.js" */

/** @param {Table} table */
export function team({ view }) {
  const members = view.page.company.team.map((name) => words("span.fact", name));
  return members.length > 0 && h("div.team", {}, h("h3", {}, say("page-your-team")), h("p", {}, members));
}

/** @param {Table} table */
export function openMyself(table) {
  const draft = { name: table.name };
  /** @param {import("../types.js").OwnChange} change */
  const change = async (change) => (await table.post("me", change)) && closeSheet();
  const warning = { title: say("page-leave-title"), text: say("page-leave-text"), label: say("page-leave") };
  const leave = () => confirmFirst(warning, () => change("leave"));
  openSheet(() => ({
    title: say("page-you"),
    body: [
      team(table),
      nameForm(say("page-your-name"), draft, (name) => change({ name })),
      button({ label: say("page-leave-game") }, leave),
    ],
  }));
}

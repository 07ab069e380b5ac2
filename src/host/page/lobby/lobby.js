// What a player sees until the game begins.

import { openAbout, story } from "../play/about.js";
import { pawnOf, picture } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { openMyself, team } from "./myself.js";
import { playerList } from "../play/players.js";

/** @param {import("../play/table.js").Table} table */
export function lobby(table) {
  const { seat, page } = table.view;
  const me = table.player(seat);
  const part = me ? ["You play ", words("bdi", me.pawn.label), "."] : "Every seat is taken, so you will watch.";
  return h(
    "main.lobby",
    {},
    h(
      "header",
      {},
      pawnOf(me) ?? h("img.logo", { src: "icon.svg", alt: "" }),
      h("h1", { tabindex: -1, "data-home": "" }, "You’re in, ", words("bdi", table.name), "!"),
      h("p", {}, page.players.length === 0 ? "Everyone gets the same deal, on a board of their own." : part),
    ),
    h(
      "section",
      { tabindex: 0, "aria-label": "The game" },
      words("h2", page.title),
      team(table),
      story(table.guide.get()),
      page.players.length > 0 && playerList(table),
      h("p.quiet", {}, headcount(page.joined ?? 0)),
      preview(table),
    ),
    h(
      "footer",
      {},
      h("p.waiting", {}, h("span.spinner"), "Waiting for the host to start"),
      h(
        "div.row",
        {},
        button({ label: "How to play", icon: "help" }, () => openAbout(table, "Rules")),
        button({ label: "Your name…", icon: "edit" }, () => openMyself(table)),
      ),
    ),
  );
}

/** @param {import("../play/table.js").Table} table */
export function preview({ view }) {
  return view.page.preview && picture(".preview", { art: view.page.preview, label: "The board" });
}

/** @param {number} count */
export function headcount(count) {
  return ["Nobody has joined yet.", "1 person has joined."][count] ?? `${count} people have joined.`;
}

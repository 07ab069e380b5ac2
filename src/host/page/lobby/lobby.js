// What a player sees until the game begins.

import { openAbout, story } from "../play/about.js";
import { pawnOf, picture } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { openMyself, team } from "./myself.js";
import { playerList } from "../play/players.js";
import { phrase, say } from "../kit/say.js";

/** @param {import("../play/table.js").Table} table */
export function lobby(table) {
  const { seat, page } = table.view;
  const me = table.player(seat);
  const part = me ? phrase("page-you-play", { name: words("bdi", me.pawn.label) }) : say("page-will-watch");
  return h(
    "main.lobby",
    {},
    h(
      "header",
      {},
      pawnOf(me) ?? h("img.logo", { src: "icon.svg", alt: "" }),
      h("h1", { tabindex: -1, "data-home": "" }, phrase("page-you-are-in", { name: words("bdi", table.name) })),
      h("p", {}, page.players.length === 0 ? say("page-same-deal") : part),
    ),
    h(
      "section",
      { tabindex: 0, "aria-label": say("page-the-game") },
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
      h("p.waiting", {}, h("span.spinner"), say("page-waiting-for-host")),
      h(
        "div.row",
        {},
        button({ label: say("page-how-to-play"), icon: "help" }, () => openAbout(table, "rules")),
        button({ label: say("page-change-name"), icon: "edit" }, () => openMyself(table)),
      ),
    ),
  );
}

/** @param {import("../play/table.js").Table} table */
export function preview({ view }) {
  return view.page.preview && picture(".preview", { art: view.page.preview, label: say("page-the-board") });
}

/** @param {number} count */
export function headcount(count) {
  return count ? say("page-joined", { count }) : say("page-nobody-joined");
}

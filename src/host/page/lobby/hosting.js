// The host's lobby, and the host's controls during a game.

import { story } from "../play/about.js";
import { button, dropDown } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { fullInvitation } from "./invitation.js";
import { preview } from "./lobby.js";
import { requests } from "./requests.js";
import { resultsButton } from "../lesson/results.js";
import { lessonSettings } from "../lesson/settings.js";
import { seating } from "./seating.js";
import { confirmFirst, openSheet } from "../kit/sheet.js";
import { say } from "../kit/say.js";

/** @import {Table} from "../play/table.js" */

/** @type {[pace: string, name: string][]} */
export const SPEEDS = [
  ["1.5", say("page-slow")],
  ["1", say("page-normal-speed")],
  ["0.5", say("page-fast")],
  ["0", say("page-no-waiting")],
];

/** @param {Table} table */
export function hostLobby(table) {
  const { title, host, players } = table.view.page;
  const note = players.some(({ control }) => control === "free") ? say("page-computers-fill") : undefined;
  return h(
    "main.host-lobby",
    {},
    h("h1", { dir: "auto", tabindex: -1, "data-home": "" }, title || "Gridsmith"),
    fullInvitation(),
    h(
      "div.table",
      {},
      requests(table),
      story(table.guide.get()),
      lessonSettings(table),
      host && seating(table, host),
      preview(table),
    ),
    h(
      "footer",
      {},
      speed(table),
      resultsButton(table),
      button({ label: say("page-start"), note, primary: true }, () => table.post("start", {})),
    ),
  );
}

/**
 * @param {Table} table
 * @param {import("../types.js").HostPanel} host
 */
export function hostControls(table, { refusals, notice }) {
  const { over, page } = table.view;
  const paused = page.stage === "paused";
  const ended = page.ranking ? page.ranking.length > 0 && page.ranking.every(({ finished }) => finished) : over;
  const rematch = () => table.order("rematch");
  const warning = { title: say("page-rematch-title"), text: say("page-rematch-text"), label: say("page-rematch") };
  return h(
    "div.row.orders",
    {},
    h("div.whole", { role: "alert" }, words("p.advice", notice)),
    (paused || !ended) &&
      button(
        { label: paused ? say("page-resume") : say("page-pause"), icon: paused ? "play" : "pause", primary: paused },
        () => table.order({ pause: !paused }),
      ),
    !page.ranking &&
      button({ label: say("page-undo"), icon: "undo", refusal: refusals.undo }, () => table.order("undo")),
    resultsButton(table),
    button({ label: say("page-people"), icon: "people" }, () => openPeople(table)),
    button(
      { label: ended ? say("page-play-again") : say("page-rematch"), icon: "again", primary: ended },
      ended ? rematch : () => confirmFirst(warning, rematch),
    ),
    speed(table),
  );
}

/** @param {Table} table */
function speed(table) {
  const { players, pace } = table.view.page;
  const options = SPEEDS.some(([value]) => Number(value) === pace)
    ? SPEEDS
    : [...SPEEDS, [`${pace}`, say("page-own-speed")]];
  return (
    players.length > 0 &&
    dropDown(say("page-speed"), /** @type {typeof SPEEDS} */ (options), `${pace}`, (value) =>
      table.order({ pace: Number(value) }),
    )
  );
}

/** @param {Table} table */
function openPeople(table) {
  openSheet(() => {
    const { host } = table.view.page;
    return host
      ? {
          title: say("page-people"),
          body: [requests(table), lessonSettings(table), seating(table, host), fullInvitation()],
          tall: true,
        }
      : null;
  });
}

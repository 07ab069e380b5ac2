// Who sits where, as the host sees and changes it.

import { pawnOf } from "../kit/art.js";
import { button, dropDown, iconButton } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { headcount } from "./lobby.js";
import { redraw } from "../kit/redraw.js";

/** @import {Table} from "../play/table.js" */
/** @import {HostPanel, Level, Player} from "../types.js" */

/** @type {[Level, string][]} */
const LEVELS = [
  ["novice", "Novice computer"],
  ["skilled", "Skilled computer"],
  ["expert", "Expert computer"],
];

/** @type {number | undefined} Who is about to be removed. */
let doomed;

/**
 * @param {Table} table
 * @param {HostPanel} host
 */
export function seating(table, { people, refusals }) {
  const { players, stage } = table.view.page;
  /** @param {HostPanel["people"]} group */
  const rows = (group) => group.map((person) => personRow(table, person));
  const count = h("h2", {}, headcount(people.length));
  if (players.length === 0) return h("section.seating", {}, count, h("ul.crowd.names", {}, rows(people)));

  const seats = players.map((player) => {
    const sitting = people.filter(({ seat }) => seat === player.seat);
    return h("li.seat", { key: player.seat }, seatRow(table, player, sitting.length), h("ul", {}, rows(sitting)));
  });
  const watchers = people.filter(({ seat }) => seat === null);
  const resizing = stage === "lobby" && [
    button({ label: "Add a seat", icon: "plus", refusal: refusals.add_seat }, () => table.order("add_seat")),
    button({ label: "Remove a seat", icon: "minus", refusal: refusals.remove_seat }, () => table.order("remove_seat")),
  ];
  const teams = button({ label: "Make teams", icon: "people" }, () => table.order("teams"));
  return h(
    "section.seating",
    {},
    count,
    h("ul.seats", { "aria-label": "Seats" }, seats),
    watchers.length > 0 && [h("h3", {}, "Watching"), h("ul.crowd", { "aria-label": "Watching" }, rows(watchers))],
    h("div.row", {}, resizing, watchers.length > 0 && teams),
  );
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {number} sitting
 */
function seatRow(table, player, sitting) {
  const { seat, control, level, pawn } = player;
  /** @type {[string, string][]} */
  const options = [["phone", sitting > 1 ? `${sitting} phones` : sitting ? "Phone" : "Free"], ...LEVELS];
  if (control === "person") options.push(["person", "At the host"]);
  /** @param {string} to */
  const give = (to) => to !== "person" && table.order({ give: { seat, to: /** @type {Level | "phone"} */ (to) } });
  const picker = dropDown(`Who plays ${pawn.label}`, options, control === "free" ? "phone" : (level ?? control), give);
  return h("div.line", {}, pawnOf(player), words("b.name", pawn.label), picker);
}

/**
 * @param {Table} table
 * @param {HostPanel["people"][number]} person
 */
function personRow(table, { id, name, seat, online }) {
  /** @param {number | undefined} who */
  const doom = (who) => () => {
    doomed = who;
    redraw();
  };
  /** @type {[string, string][]} */
  const seats = table.view.page.players.map((player) => [`${player.seat}`, player.pawn.label]);
  /** @param {string} to */
  const move = (to) => table.order({ move: { person: id, seat: to ? Number(to) : null } });
  const controls =
    doomed === id
      ? [
          button({ label: "Remove", primary: true }, () => table.order({ remove: id }).then(doom(undefined))),
          button({ label: "Keep" }, doom(undefined)),
        ]
      : [
          seats.length > 0 && dropDown(`Seat of ${name}`, [...seats, ["", "Watching"]], `${seat ?? ""}`, move),
          iconButton("close", `Remove ${name}`, doom(id)),
        ];
  const state = online ? "Connected" : "Away";
  const light = h("span.light", { class: online && "on", role: "img", "aria-label": state, title: state });
  return h("li.line.person", { key: id, class: doomed === id && "doomed" }, light, words("bdi.name", name), controls);
}

// Who sits where, as the host sees and changes it.

import { pawnOf } from "../kit/art.js";
import { button, checkBox, dropDown, nameForm } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { headcount } from "./lobby.js";
import { redraw } from "../kit/redraw.js";

/** @import {Table} from "../play/table.js" */
/** @import {HostPanel, Level, Player} from "../types.js" */

/** @type {[Level, string][]} */
export const LEVELS = [
  ["novice", "Novice computer"],
  ["skilled", "Skilled computer"],
  ["expert", "Expert computer"],
];

/** @type {Set<number>} */
const ticked = new Set();
/** @type {{person: number, name: string} | undefined} */
let renaming;

/**
 * @param {Table} table
 * @param {HostPanel} host
 */
export function seating(table, host) {
  const { people, refusals } = host;
  for (const id of ticked) if (!people.some((person) => person.id === id)) ticked.delete(id);
  const { players, stage } = table.view.page;
  /** @param {HostPanel["people"]} group */
  const rows = (group) => group.map((person) => personRow(table, person));
  const count = [
    h("h2", {}, headcount(people.length)),
    ticked.size > 0 ? tickedTools(table, host) : roomTools(table, host),
  ];
  if (players.length === 0) {
    return h("section.seating", {}, count, h("ul.crowd.names", {}, rows(people)), removed(table, host));
  }

  const seats = players.map((player) => {
    const sitting = people.filter(({ seat }) => seat === player.seat);
    return h("li.seat", { key: player.seat }, seatRow(table, player, sitting.length), h("ul", {}, rows(sitting)));
  });
  const watchers = people.filter(({ seat }) => seat === null);
  const resizing = stage === "lobby" && [
    button({ label: "Add a seat", icon: "plus", refusal: refusals.add_seat }, () => table.order("add_seat")),
    button({ label: "Remove a seat", icon: "minus", refusal: refusals.remove_seat }, () => table.order("remove_seat")),
  ];
  const teams = button({ label: "Put watchers in teams", icon: "people" }, () => table.order("seat_watchers"));
  return h(
    "section.seating",
    {},
    count,
    h("ul.seats", { "aria-label": "Seats" }, seats),
    watchers.length > 0 && [h("h3", {}, "Watching"), h("ul.crowd", { "aria-label": "Watching" }, rows(watchers))],
    h("div.row", {}, resizing, watchers.length > 0 && teams),
    removed(table, host),
  );
}

/**
 * @param {Table} table
 * @param {HostPanel} host
 */
function roomTools(table, { door, teams, people }) {
  /** @type {[string, string][]} */
  const counts = Array.from({ length: (teams ?? 1) - 1 }, (_, place) => [`${place + 2}`, `${place + 2} teams`]);
  /** @param {string} count */
  const make = (count) => count && table.order({ teams: Number(count) });
  return h(
    "div.row.tools",
    {},
    counts.length > 0 && dropDown("Make teams", [["", "Make teams…"], ...counts], "", make),
    (people.length > 0 || door.closed) &&
      checkBox("Close the door", door.closed, (close_door) => table.order({ close_door })),
  );
}

/**
 * @param {Table} table
 * @param {HostPanel} host
 */
function tickedTools(table, { people }) {
  const untick = () => {
    ticked.clear();
    renaming = undefined;
    redraw();
  };
  /** @param {import("../types.js").Order} order */
  const order = async (order) => (await table.order(order)) && untick();
  const only = ticked.size === 1 ? people.find(({ id }) => ticked.has(id)) : undefined;
  if (only && renaming?.person === only.id) {
    const form = nameForm(`Another name for ${only.name}`, renaming, (name) =>
      order({ rename: { person: only.id, name } }),
    );
    return h("div.tools", {}, form);
  }
  const rename = () => {
    renaming = only && { person: only.id, name: only.name };
    redraw();
  };
  return h(
    "div.row.tools",
    {},
    button({ label: `Remove ${ticked.size}`, icon: "close" }, () => order({ remove: [...ticked] })),
    button({ label: "Rename…", icon: "edit", refusal: only ? null : "Tick one person." }, rename),
    button({ label: "Untick all" }, untick),
  );
}

/**
 * @param {Table} table
 * @param {HostPanel} host
 */
function removed(table, { door }) {
  const pardons = door.removed.map(([id, name]) =>
    button({ label: `Let ${name} back in` }, () => table.order({ pardon: id })),
  );
  return pardons.length > 0 && [h("h3", {}, "Removed"), h("div.row", {}, pardons)];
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
  /** @param {boolean} isTicked */
  const tick = (isTicked) => {
    if (isTicked) ticked.add(id);
    else ticked.delete(id);
    redraw();
  };
  /** @type {[string, string][]} */
  const seats = table.view.page.players.map((player) => [`${player.seat}`, player.pawn.label]);
  /** @param {string} to */
  const move = (to) => table.order({ move: { people: [id], seat: to ? Number(to) : null } });
  const state = online ? "Connected" : "Away";
  return h(
    "li.line.person",
    { key: id },
    checkBox(words("bdi.name", name), ticked.has(id), tick),
    h("span.light", { class: online && "on", role: "img", "aria-label": state, title: state }),
    seats.length > 0 && dropDown(`Seat of ${name}`, [...seats, ["", "Watching"]], `${seat ?? ""}`, move),
  );
}

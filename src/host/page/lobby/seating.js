// Who sits where, as the host sees and changes it.

import { pawnOf } from "../kit/art.js";
import { button, checkBox, dropDown, nameForm } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { headcount } from "./lobby.js";
import { redraw } from "../kit/redraw.js";
import { say } from "../kit/say.js";

/** @import {Table} from "../play/table.js" */
/** @import {HostPanel, Level, Player} from "../types.js" */

/** @type {[Level, string][]} */
export const LEVELS = [
  ["novice", say("page-novice")],
  ["skilled", say("page-skilled")],
  ["expert", say("page-expert")],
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
    button({ label: say("page-add-seat"), icon: "plus", refusal: refusals.add_seat }, () => table.order("add_seat")),
    button({ label: say("page-remove-seat"), icon: "minus", refusal: refusals.remove_seat }, () =>
      table.order("remove_seat"),
    ),
  ];
  const teams = button({ label: say("page-seat-watchers"), icon: "people" }, () => table.order("seat_watchers"));
  return h(
    "section.seating",
    {},
    count,
    h("ul.seats", { "aria-label": say("page-seats") }, seats),
    watchers.length > 0 && [
      h("h3", {}, say("page-watching")),
      h("ul.crowd", { "aria-label": say("page-watching") }, rows(watchers)),
    ],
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
  const counts = Array.from({ length: (teams ?? 1) - 1 }, (_, place) => [
    `${place + 2}`,
    say("page-teams", { count: place + 2 }),
  ]);
  /** @param {string} count */
  const make = (count) => count && table.order({ teams: Number(count) });
  return h(
    "div.row.tools",
    {},
    counts.length > 0 && dropDown(say("page-make-teams"), [["", say("page-make-teams-more")], ...counts], "", make),
    (people.length > 0 || door.closed) &&
      checkBox(say("page-close-door"), door.closed, (close_door) => table.order({ close_door })),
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
    const form = nameForm(say("page-another-name", { name: only.name }), renaming, (name) =>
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
    button({ label: say("page-remove-some", { count: ticked.size }), icon: "close" }, () =>
      order({ remove: [...ticked] }),
    ),
    button({ label: say("page-rename-more"), icon: "edit", refusal: only ? null : say("page-tick-one") }, rename),
    button({ label: say("page-untick") }, untick),
  );
}

/**
 * @param {Table} table
 * @param {HostPanel} host
 */
function removed(table, { door }) {
  const pardons = door.removed.map(([id, name]) =>
    button({ label: say("page-pardon", { name }) }, () => table.order({ pardon: id })),
  );
  return pardons.length > 0 && [h("h3", {}, say("page-removed")), h("div.row", {}, pardons)];
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {number} sitting
 */
function seatRow(table, player, sitting) {
  const { seat, control, level, pawn } = player;
  /** @type {[string, string][]} */
  const options = [
    ["phone", sitting > 1 ? say("page-phones", { count: sitting }) : sitting ? say("page-phone") : say("page-free")],
    ...LEVELS,
  ];
  if (control === "person") options.push(["person", say("page-at-host")]);
  /** @param {string} to */
  const give = (to) => to !== "person" && table.order({ give: { seat, to: /** @type {Level | "phone"} */ (to) } });
  const picker = dropDown(
    say("page-who-plays", { pawn: pawn.label }),
    options,
    control === "free" ? "phone" : (level ?? control),
    give,
  );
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
  const state = online ? say("page-connected") : say("page-away");
  return h(
    "li.line.person",
    { key: id },
    checkBox(words("bdi.name", name), ticked.has(id), tick),
    h("span.light", { class: online && "on", role: "img", "aria-label": state, title: state }),
    seats.length > 0 &&
      dropDown(say("page-seat-of", { name }), [...seats, ["", say("page-watching")]], `${seat ?? ""}`, move),
  );
}

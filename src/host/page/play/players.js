// Who is playing, and how they stand.

import { pawnOf } from "../kit/art.js";
import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { tallyRow } from "./tokens.js";
import { say } from "../kit/say.js";

/** @import {Table} from "./table.js" */
/** @import {Player} from "../types.js" */

/**
 * @param {Table} table
 * @param {Player} player
 */
function marks({ view, turn }, { seat, is_out }) {
  return [seat === view.seat && "me", is_out && "out", seat === turn.seat && !view.over && "on-turn"];
}

/** @param {Player} player */
export function factsOf({ notes, chips }) {
  return [...notes, ...chips.map(({ label }) => label)];
}

/** @param {Player} player */
function holdings({ chips }) {
  const items = chips.map(({ label, colour, note }) =>
    h("span.holding", { dir: "auto", title: note, style: { "--colour": colour } }, label),
  );
  return items.length > 0 && h("span.holdings", {}, items);
}

/**
 * One line, which opens the whole list.
 * @param {Table} table
 */
export function playerStrip(table) {
  const { players } = table.view.page;
  const chips = players.map((player) =>
    h(
      "span.chip",
      { key: player.seat, class: marks(table, player), "data-holder": player.seat },
      pawnOf(player),
      h(
        "span.wording",
        {},
        words("b", player.name),
        words("small", player.standing),
        tallyRow(table, player.seat, player.tokens),
      ),
    ),
  );
  const onclick = () => openSheet(() => ({ title: say("page-players"), body: playerList(table) }));
  return h(
    "button.strip",
    { type: "button", "aria-label": say("page-players"), class: players.length > 4 && "crowded", onclick },
    chips,
  );
}

/** @param {Table} table */
export function playerList(table) {
  const inLobby = table.view.page.stage === "lobby";
  const rows = table.view.page.players.map((player) => {
    const free = player.control === "free";
    const detail = inLobby ? !free && player.name !== player.pawn.label && player.pawn.label : player.notes.join(" · ");
    return h(
      "li",
      { key: player.seat, class: [...marks(table, player), free && "free"], "data-holder": player.seat },
      pawnOf(player),
      h(
        "span.wording",
        {},
        words("b.name", free ? say("page-free-seat") : player.name),
        words("small", detail || null),
        !inLobby && [tallyRow(table, player.seat, player.tokens), holdings(player)],
      ),
      player.control === "computer" &&
        h("span.quiet", { role: "img", "aria-label": say("page-computer") }, icon("computer")),
      player.seat === table.view.seat && !table.device?.isPassedRound && h("span.badge", {}, say("page-you")),
      !inLobby && words("span.score", player.standing),
    );
  });
  return h("ul.people", { "aria-label": say("page-players") }, rows);
}

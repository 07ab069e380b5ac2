// The page of someone who is in a game: which screen they see, and how the screen of play is laid out.

import { openAbout, logLines } from "./about.js";
import { pawnOf } from "../kit/art.js";
import { isMyTurn } from "./attention.js";
import { button, iconButton } from "../kit/controls.js";
import { dock } from "./dock.js";
import { h, words } from "../kit/dom.js";
import { hostControls, hostLobby } from "../lobby/hosting.js";
import { shortInvitation } from "../lobby/invitation.js";
import { lobby } from "../lobby/lobby.js";
import { notices } from "../kit/notices.js";
import { confetti, cover, notes } from "./overlays.js";
import { playerList, playerStrip } from "./players.js";
import { figures, ranking } from "./progress.js";
import { closeSheet, sheetOr } from "../kit/sheet.js";
import { flights, sharedTokens } from "./tokens.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function gamePage(table) {
  const { stage, host } = table.view.page;
  const reminder = isMyTurn(table.view) && button({ label: "Your turn: back to the game", primary: true }, closeSheet);
  return [
    stage === "lobby" ? (host ? hostLobby(table) : lobby(table)) : playScreen(table),
    sheetOr(notices(table.connection.trouble), reminder),
  ];
}

/** @param {Table} table */
function playScreen(table) {
  const { view, screen } = table;
  const { game, host, players } = view.page;
  const covering = cover(table);
  return h(
    "main.play",
    {
      class: [
        game,
        isMyTurn(view) && "my-turn",
        table.busy && "busy",
        host && "hosting",
        covering && "covered",
        covering && screen?.result && "ended",
      ],
    },
    bar(table),
    h(
      "div.standing",
      {},
      players.length > 0 ? [playerStrip(table), sharedTokens(table), playerList(table)] : figures(table),
    ),
    h(
      "div.stage",
      {},
      screen && h("div.layer", { inert: covering ? "" : null }, table.board.draw(screen), notes(table)),
      view.page.ranking && [ranking(view.page.ranking), view.over && confetti()],
      covering,
    ),
    h("aside.recent", { "aria-label": "Lately" }, host && shortInvitation(), logLines(table, 12)),
    h("section.dock", { "aria-label": "What you can do" }, dock(table), host && hostControls(table, host)),
    flights(table),
  );
}

/** @param {Table} table */
function bar(table) {
  const { view, board } = table;
  const whole = board.camera.showsWhole;
  const { pawn, line } = headline(table);
  return h(
    "header.bar",
    {},
    pawn,
    h("div.wording", {}, h("h1", { tabindex: -1, "data-home": "" }, line), h("p", {}, identity(table))),
    table.screen && iconButton(whole ? "zoom" : "whole", whole ? "Zoom in" : "Whole board", () => board.toggleZoom()),
    iconButton("help", "Rules and log", () => openAbout(table, view.page.screen ? "Rules" : "Log")),
  );
}

/** @param {Table} table */
function headline(table) {
  const { view } = table;
  if (view.page.stage === "paused") return { line: "Paused" };
  if (view.page.game === "pairs") return { line: words("bdi", view.page.title || "Pairs") };
  // The last move is seen before its outcome is told.
  if (view.over && table.playback.eventful) return { line: "The last move…" };
  const isSoleWin = table.screen?.result?.winners.length === 1;
  if (view.over) return { pawn: isSoleWin && pawnOf(table.player(view.winner)), line: "Game over" };
  const { seat, isReply } = table.turn;
  const player = table.player(seat);
  if (!player) return { line: "One moment…" };
  const mine = isReply ? "Your answer" : "Your turn";
  const theirs = [words("bdi", player.name), h("span", {}, isReply ? "’s answer" : "’s turn")];
  return { pawn: pawnOf(player), line: isMyTurn(view) ? mine : theirs };
}

/** @param {Table} table */
function identity(table) {
  const { seat, page } = table.view;
  if (page.host) return page.game === "pairs" ? "You are the host" : words("bdi", page.title);
  if (seat === null) return "You are watching";
  const pawn = table.player(seat)?.pawn.label;
  return pawn ? ["You are ", words("bdi", pawn)] : words("bdi", table.name);
}

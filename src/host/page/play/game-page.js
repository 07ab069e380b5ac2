// The page of someone who is in a game: which screen they see, and how the screen of play is laid out.

import { openAbout, logLines } from "./about.js";
import { pawnOf } from "../kit/art.js";
import { button, iconButton } from "../kit/controls.js";
import { dock } from "./dock.js";
import { h, words } from "../kit/dom.js";
import { hostControls, hostLobby } from "../lobby/hosting.js";
import { shortInvitation } from "../lobby/invitation.js";
import { lobby } from "../lobby/lobby.js";
import { notices } from "../kit/notices.js";
import { noteForSheet, notes } from "./notes.js";
import { confetti, cover } from "./overlays.js";
import { playerList, playerStrip } from "./players.js";
import { figures } from "./progress.js";
import { ranking } from "./ranking.js";
import { ownScore } from "../lesson/answers.js";
import { openMyself } from "../lobby/myself.js";
import { requests } from "../lobby/requests.js";
import { closeSheet, sheetOr } from "../kit/sheet.js";
import { flights, sharedTokens } from "./tokens.js";
import { phrase, say } from "../kit/say.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function gamePage(table) {
  const { stage, host } = table.view.page;
  const covering = cover(table);
  void table.sayIfReady();
  const behind = {
    reminder: table.isAsked && button({ label: say("page-your-turn-back"), primary: true }, closeSheet),
    news: !host && !covering && noteForSheet(table),
    // The host may be in the middle of something, and is not asked.
    demand:
      covering && !host && stage === "playing" ? (table.screen?.question?.text ?? table.spread?.text ?? "result") : "",
  };
  return [
    stage === "lobby" ? (host ? hostLobby(table) : lobby(table)) : playScreen(table, covering),
    sheetOr(notices(table.connection.trouble), behind),
  ];
}

/**
 * @param {Table} table
 * @param {ReturnType<typeof cover>} covering
 */
function playScreen(table, covering) {
  const { view, screen } = table;
  const { game, host, players, lesson } = view.page;
  const facts = [screen?.round, lesson.time_left, table.device?.isPassedRound ? null : ownScore(table)].flatMap(
    (fact) => words("b", fact) ?? [],
  );
  return h(
    "main.play",
    {
      class: [
        game,
        isMineShown(table) && "my-turn",
        table.busy && "busy",
        host && "hosting",
        view.page.ranking && "ranked",
        covering && "covered",
        covering && screen?.result && !table.spread && "ended",
        covering && (screen?.question?.answers.length || table.spread) && "questioned",
      ],
    },
    bar(table),
    h(
      "div.standing",
      {},
      facts.length > 0 && h("p.facts", {}, facts),
      players.length > 0 ? [playerStrip(table), sharedTokens(table), playerList(table)] : figures(table),
    ),
    h(
      "div.stage",
      {},
      screen && h("div.layer", { class: covering && "hidden" }, table.board.draw(screen)),
      notes(table, Boolean(covering)),
      view.page.ranking && [ranking(view.page.ranking), view.over && confetti()],
      covering,
      table.device?.privacy.hand(),
    ),
    h("aside.recent", { "aria-label": say("page-lately") }, host && shortInvitation(), logLines(table, 12)),
    h(
      "section.dock",
      { "aria-label": say("page-what-you-can-do") },
      requests(table),
      dock(table),
      host && hostControls(table, host),
    ),
    flights(table),
  );
}

/**
 * Whether the turn that is being shown is this player's.
 * @param {Table} table
 */
function isMineShown({ view, turn, isAsked }) {
  const isShared = view.page.players.length > 0 && view.page.stage === "playing" && !view.over;
  if (view.page.lesson.is_polling) return view.legal.length > 0;
  return isAsked || (isShared && view.seat !== null && turn.seat === view.seat);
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
    table.screen &&
      iconButton(whole ? "zoom" : "whole", whole ? say("page-zoom-in") : say("page-whole-board"), () =>
        board.toggleZoom(),
      ),
    !view.page.host && !table.device && iconButton("person", say("page-you-and-team"), () => openMyself(table)),
    iconButton("help", say("page-rules-and-log"), () => openAbout(table, view.page.screen ? "rules" : "log")),
    table.device && iconButton("menu", say("page-menu"), () => table.device?.openMenu()),
  );
}

/** @param {Table} table */
function headline(table) {
  const { view } = table;
  if (view.page.stage === "paused") return { line: say("page-paused") };
  if (view.page.players.length === 0) return { line: words("bdi", view.page.title || say("page-pairs")) };
  // The last move is seen before its outcome is told.
  if (view.over && table.playback.eventful) return { line: say("page-last-move") };
  const isSoleWin = table.screen?.result?.winners.length === 1;
  if (view.over) return { pawn: isSoleWin && pawnOf(table.player(view.winner)), line: say("page-game-over") };
  if (view.page.lesson.is_polling && !table.playback.eventful) return { line: say("page-everyone-answers") };
  const { seat, isReply } = table.turn;
  const player = table.player(seat);
  if (!player) return { line: say("page-one-moment") };
  const mine = isReply ? say("page-your-answer") : say("page-your-turn");
  const name = words("bdi", player.name);
  const said = isReply ? phrase("page-their-answer", { name }) : phrase("page-their-turn", { name });
  const theirs = said.map((part) => (typeof part === "string" ? part && h("span", {}, part) : part));
  return { pawn: pawnOf(player), line: isMineShown(table) && !table.device?.isPassedRound ? mine : theirs };
}

/** @param {Table} table */
function identity(table) {
  const { seat, page } = table.view;
  if (table.device) return page.players.length > 0 && words("bdi", page.title);
  if (page.host) return page.players.length === 0 ? say("page-you-host") : words("bdi", page.title);
  if (seat === null) return say("page-you-watch");
  const pawn = page.company.team.length > 0 ? table.player(seat)?.name : table.player(seat)?.pawn.label;
  return pawn ? phrase("page-you-are", { name: words("bdi", pawn) }) : words("bdi", table.name);
}

// What is shown in front of the board: a pause, a question, the result, cards, and what a cell does.

import { linesOf } from "./about.js";
import { cardRow, pawnOf, picture } from "../kit/art.js";
import { centreOf, distanceTo, placed } from "../board/boxes.js";
import { chart } from "./chart.js";
import { button, iconButton } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { clock } from "./progress.js";

/** @import {Table} from "./table.js" */
/** @import {Ending, Moment, Place, Question, Screen} from "../types.js" */

const CONFETTI = 48;
/** A question or an answer with more letters is set smaller. */
const LONG = { question: 90, answer: 24 };

/**
 * What hides the board, if anything does.
 * @param {Table} table
 */
export function cover(table) {
  const { screen, playback, view } = table;
  if (view.page.stage === "paused" && !view.page.host) {
    return h("div.cover.paused", {}, icon("pause"), h("h2", {}, "The host has paused the game"));
  }
  if (!screen || playback.eventful || playback.kept.length > 0) return null;
  if (screen.question) return question(table, screen.question);
  return screen.result && !table.resultAside ? result(table, screen.result) : null;
}

/**
 * What lies on the board for a while.
 * @param {Table} table
 */
export function notes(table) {
  const { playback, board } = table;
  const { moment } = playback;
  const [kept] = playback.kept;
  if (kept) {
    const putAway = button({ label: "Got it", primary: true }, () => playback.putAway());
    return h("div.note.kept", { key: kept.index }, exhibit(kept), putAway);
  }
  if (moment && !moment.keep && (moment.cards || moment.right !== undefined)) {
    return h("div.note", { key: moment.index, "aria-hidden": true, onclick: () => playback.skip() }, exhibit(moment));
  }
  return board.place && table.screen && placeNote(table, board.place, table.screen);
}

/**
 * @param {Table} table
 * @param {Place} place
 * @param {Screen} screen
 */
function placeNote(table, place, screen) {
  const [{ board }, { title, box }] = [table, place];
  const here = screen.pieces.filter((piece) => distanceTo(centreOf(piece.box), box) === 0);
  const told = [...linesOf(table, place), ...here.map(({ label }) => label)];
  const enlarged = [screen.board, ...here].map((it) => picture("", { art: it.art }, { style: placed(it.box, box) }));
  return h(
    "div.place",
    { role: "status", class: board.camera.shot.y < box[1] && "above" },
    box[2] === 1 && box[3] === 1 && h("span.lens", {}, enlarged),
    h(
      "div",
      {},
      words("h2", title),
      told.map((line) => words("p", line)),
    ),
    iconButton("close", "Put away", () => board.askAbout(undefined)),
  );
}

/** @param {Moment} moment */
function exhibit({ right, cards = [], text }) {
  const verdict = right !== undefined && h("div.verdict", { class: right && "right" }, icon(right ? "tick" : "close"));
  return [verdict, cardRow(cards), words("p", text)];
}

/**
 * @param {Table} table
 * @param {Question} asked
 */
function question(table, { text, topic, picture: image, answers, solution }) {
  const choices = answers.map(({ label, action }, place) => {
    const inside = [h("span.letter", { "aria-hidden": true }, String.fromCharCode(65 + place)), words("span", label)];
    if (action === undefined) return h("p.answer", {}, inside);
    return h("button.answer", { key: label, type: "button", onclick: () => table.send({ action }) }, inside);
  });
  return h(
    "section.cover.question",
    { key: text, "aria-label": "Question", tabindex: 0, class: text.length > LONG.question && "long" },
    h("div.asking", {}, words("p.topic", topic), clock(table), image && picture(".photo", image), words("h2", text)),
    solution && h("p.solution", {}, h("small", {}, "The answer"), words("b", solution)),
    choices.length > 0 &&
      h("div.answers", { class: answers.some(({ label }) => label.length > LONG.answer) && "long" }, choices),
  );
}

/**
 * @param {Table} table
 * @param {Ending} outcome
 */
function result(table, { title, note, winners, cards, standings }) {
  const { seat, page } = table.view;
  const mine = seat !== null && winners.includes(seat);
  const trophy = h("div.trophy", {}, icon("trophy"), winners.length === 1 && pawnOf(table.player(winners[0])));
  const rows = standings.map(([theirs, text], place) =>
    h(
      "li",
      { class: theirs === seat && "me", style: { "--place": place } },
      pawnOf(table.player(theirs)),
      words("bdi.name", table.player(theirs)?.name),
      words("span.quiet", text),
    ),
  );
  return h(
    "section.cover.result",
    { "aria-label": "Result", tabindex: 0, class: winners.length === 0 && "lost" },
    winners.length > 0 && [confetti(), trophy],
    mine && page.game !== "pairs" && h("p.topic", {}, "Congratulations"),
    words("h2", title),
    words("p.place-taken", page.place),
    words("p.quiet", note),
    cardRow(cards),
    page.chart && chart(page.chart, page.players, winners),
    rows.length > 0 && h("ol.people", {}, rows),
  );
}

export function confetti() {
  // Steps of irrational length scatter the scraps, and in the same way at each redraw.
  const scraps = Array.from({ length: CONFETTI }, (_, place) =>
    h("i", { style: { "--across": (place * 0.618) % 1, "--late": (place * 0.414) % 1, "--hue": (place * 47) % 360 } }),
  );
  return h("div.confetti", { "aria-hidden": true }, scraps);
}

// What is shown in front of the board: a pause, a question, a class's answers or the result.

import { cardRow, pawnOf, picture } from "../kit/art.js";
import { letter, spread, turnout } from "../lesson/answers.js";
import { chart } from "./chart.js";
import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { clock } from "./progress.js";
import { say } from "../kit/say.js";

/** @import {Table} from "./table.js" */
/** @import {Ending, Question} from "../types.js" */

const CONFETTI = 48;
/** A question or an answer with more letters is set smaller. */
const LONG = { question: 90, answer: 24 };

/**
 * What hides the board, if anything does.
 * @param {Table} table
 */
export function cover(table) {
  const { screen, playback, view } = table;
  const devices = table.device?.cover();
  if (devices) return devices;
  if (view.page.stage === "paused" && !view.page.host) {
    return h("div.cover.paused", {}, icon("pause"), h("h2", {}, say("page-host-paused")));
  }
  if (table.spread) return spread(table, table.spread);
  if (!screen || playback.eventful) return null;
  if (screen.question) return question(table, screen.question);
  return screen.result && !table.resultAside ? result(table, screen.result) : null;
}

/**
 * @param {Table} table
 * @param {Question} asked
 */
function question(table, { text, topic, picture: image, answers, solution }) {
  const choices = answers.map(({ label, action }, place) => {
    const inside = [letter(place), words("span", label)];
    if (action === undefined)
      return h("p.answer", { class: place === table.connection.own?.choice && "chosen" }, inside);
    return h("button.answer", { key: label, type: "button", onclick: () => table.send({ action }) }, inside);
  });
  return h(
    "section.cover.question",
    { key: text, "aria-label": say("page-question"), tabindex: 0, class: text.length > LONG.question && "long" },
    h("div.asking", {}, words("p.topic", topic), clock(table), image && picture(".photo", image), words("h2", text)),
    solution && h("p.solution", {}, h("small", {}, say("page-the-answer")), words("b", solution)),
    choices.length > 0 &&
      h("div.answers", { class: answers.some(({ label }) => label.length > LONG.answer) && "long" }, choices),
    turnout(table),
  );
}

/**
 * @param {Table} table
 * @param {Ending} outcome
 */
function result(table, { title, note, winners, cards, standings }) {
  const { page } = table.view;
  const seat = table.device?.isPassedRound ? null : table.view.seat;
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
    { "aria-label": say("page-result"), tabindex: 0, class: winners.length === 0 && "lost" },
    winners.length > 0 && [confetti(), trophy],
    mine && page.players.length > 0 && h("p.topic", {}, say("page-congratulations")),
    words("h2", title),
    words("p.place-taken", page.place),
    words("p.quiet", note),
    table.device?.results(),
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

// A question that everyone answers: how many have, how they did, and a pupil's own score.

import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { phrase, say } from "../kit/say.js";

/** @import {Table} from "../play/table.js" */

/** @param {number} place */
export const letter = (place) => h("span.letter", { "aria-hidden": true }, String.fromCharCode(65 + place));

/** @param {Table} table */
export function ownScore({ connection: { own } }) {
  return own?.asked ? say("page-score", { right: own.right, asked: own.asked }) : "";
}

/**
 * Under an open question.
 * @param {Table} table
 */
export function turnout(table) {
  const { lesson } = table.view.page;
  if (!lesson.turnout) {
    const hasAnswered = lesson.is_polling && typeof table.connection.own?.choice === "number";
    return hasAnswered && h("p.turnout", { role: "status" }, say("page-answer-is-in"));
  }
  const { answered, of } = lesson.turnout;
  return h(
    "div.turnout",
    { style: { "--share": answered / (of || 1) } },
    h(
      "p",
      { role: "status" },
      phrase("page-have-answered", { some: h("b", {}, say("page-some-of", { answered, of })) }),
    ),
    button({ label: say("page-close-question") }, () => table.order({ lesson: "close_question" })),
  );
}

/**
 * @param {Table} table
 * @param {import("../types.js").Spread} spread
 */
export function spread(table, { text, answers, explanation, outcome }) {
  const isHost = table.view.page.host !== null;
  const choice = table.connection.own?.choice ?? -1;
  const most = Math.max(1, ...answers.map(({ count }) => count));
  const rows = answers.map(({ label, count, is_right }, place) =>
    h(
      "li",
      { class: [is_right && "right", place === choice && "mine"], style: { "--share": count / most } },
      letter(place),
      words("span.name", label),
      is_right && h("span", { role: "img", "aria-label": say("page-right") }, icon("tick")),
      h("b.score", {}, `${count}`),
    ),
  );
  const isRight = answers[choice]?.is_right;
  const verdict =
    isRight === undefined
      ? say("page-no-answer-given")
      : isRight
        ? say("page-you-were-right")
        : say("page-not-this-time");
  const goOn = () => (isHost ? table.order({ lesson: "carry_on" }) : table.putSpreadAside());
  return h(
    "section.cover.spread",
    { "aria-label": say("page-answers"), tabindex: 0 },
    !isHost && h("p.own", { class: isRight && "right" }, h("b", {}, verdict), " ", words("small", ownScore(table))),
    words("h2", text),
    h("ol", {}, rows),
    words("p.explanation", explanation),
    words("p.quiet", outcome),
    button({ label: say("page-carry-on"), primary: isHost || table.isAsked }, goOn),
  );
}

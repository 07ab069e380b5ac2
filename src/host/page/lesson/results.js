// The host's report: pupils by questions, the weakest first.

import { request, sentenceFor } from "../api.js";
import { button, dropDown } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { Fetched } from "../kit/fetched.js";
import { toast } from "../kit/notices.js";
import { redraw } from "../kit/redraw.js";
import { confirmFirst, openSheet } from "../kit/sheet.js";
import { dayAndTime, say } from "../kit/say.js";

/** @import {Table} from "../play/table.js" */
/** @import {Report, Reports, Score} from "../types.js" */

/** A grid of more is too slow to draw. The spreadsheet has them all. */
const MOST_COLUMNS = 60;
const KEPT_FOR_SAVING_MS = 60_000;

/** @param {Table} table */
export function resultsButton(table) {
  const hasResults = table.view.page.lesson.settings?.has_results;
  return hasResults && button({ label: say("page-results"), icon: "notes" }, () => openResults(table));
}

/** @param {Table} table */
function openResults(table) {
  /** @type {Fetched<Reports>} */
  const fetched = new Fetched("results");
  let [chosen, step] = ["", table.view.step];
  /** @param {string} id */
  const choose = (id) => {
    chosen = id;
    redraw();
  };
  openSheet(() => {
    if (step !== table.view.step) fetched.expire();
    step = table.view.step;
    const all = fetched.get()?.games;
    const games =
      all?.filter(({ people }) => people.some(({ asked, standing }) => asked > 0 || standing)).reverse() ?? [];
    const report = games.find(({ id }) => `${id}` === chosen) ?? games[0];
    if (!report) {
      return {
        title: say("page-results"),
        body: all ? h("p.quiet", {}, say("page-nothing-answered")) : h("span.spinner"),
      };
    }
    /** @type {[string, string][]} */
    const options = games.map(({ id, date, title }) => [`${id}`, `${dayAndTime(date)} · ${title}`]);
    const head = h(
      "div.row.report",
      {},
      dropDown(say("page-game"), options, `${report.id}`, choose),
      words("p", report.summary),
    );
    return {
      title: say("page-results"),
      body: [head, grid(report), questions(report)],
      foot: deeds(table, report),
      tall: true,
    };
  });
}

/** @param {Score} score */
const percent = ({ right, asked }) => say("page-percent", { count: Math.round((100 * right) / (asked || 1)) });

/** @param {Score} score */
function mark({ right, answered, asked }) {
  if (asked === 0) return h("td");
  if (answered === 0) return h("td.silent", { title: say("page-no-answer") }, "–");
  const kind = right === asked ? "right" : right === 0 ? "wrong" : "mixed";
  return h("td", { class: kind }, asked > 1 ? `${right}/${asked}` : right ? "✓" : "✗");
}

/** @param {Report} report */
function grid({ people, people_order, questions, question_order }) {
  const columns = question_order.slice(0, MOST_COLUMNS);
  const numbers = columns.map((place, index) =>
    h("th", { scope: "col", title: questions[place].text }, `${index + 1}`),
  );
  const rows = people_order.map((place) => {
    const pupil = people[place];
    const cells = columns.map((column) => mark(pupil.scores[column]));
    const total = h("td", {}, pupil.asked ? percent(pupil) : "–");
    return h(
      "tr",
      {},
      h("th", { scope: "row", dir: "auto" }, pupil.name, " ", words("small", pupil.standing)),
      total,
      cells,
    );
  });
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, say("page-pupil")),
    h("th", { scope: "col" }, say("page-right")),
    numbers,
  );
  return h("div.marks", { tabindex: 0 }, h("table", {}, h("thead", {}, head), h("tbody", {}, rows)));
}

/** @param {Report} report */
function questions({ questions, question_order }) {
  const items = question_order.map((place, index) => {
    const { text, solution, mistake, ...score } = questions[place];
    const lines = [words("b", text), words("span", solution), words("small.quiet", mistake)];
    return h(
      "li",
      {},
      h("span.rank", {}, `${index + 1}`),
      h("span.wording", {}, lines),
      h("b.score", {}, percent(score)),
    );
  });
  return h("ol.people.missed", { "aria-label": say("page-weakest-first") }, items);
}

/**
 * @param {Table} table
 * @param {Report} report
 */
function deeds(table, report) {
  const again = {
    title: say("page-practise-title"),
    text: say("page-practise-text"),
    label: say("page-practise-begin"),
  };
  const gone = { title: say("page-delete-title"), text: say("page-delete-text"), label: say("page-delete-them") };
  const refusal = report.has_misses ? null : say("page-no-misses");
  return [
    button({ label: say("page-delete") }, () =>
      confirmFirst(gone, () => table.order({ lesson: { delete_results: report.id } })),
    ),
    button({ label: say("page-save-csv") }, () => save(report)),
    button({ label: say("page-practise"), primary: true, refusal }, () =>
      confirmFirst(again, () => table.order({ lesson: { practise: report.id } })),
    ),
  ];
}

/** @param {Report} report */
async function save({ id, title, date }) {
  try {
    // Reading it as text has dropped the mark by which a spreadsheet knows UTF-8.
    const parts = ["\uFEFF", (await request(`results/${id}`, { seconds: 30 })).text];
    const href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
    Object.assign(document.createElement("a"), {
      href,
      download: say("page-results-file", { title, date: date.slice(0, 10) }),
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_SAVING_MS);
  } catch (error) {
    toast(sentenceFor(error));
  }
}

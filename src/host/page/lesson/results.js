// The host's report: pupils by questions, the weakest first.

import { request, sentenceFor } from "../api.js";
import { button, dropDown } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { Fetched } from "../kit/fetched.js";
import { toast } from "../kit/notices.js";
import { redraw } from "../kit/redraw.js";
import { confirmFirst, openSheet } from "../kit/sheet.js";

/** @import {Table} from "../play/table.js" */
/** @import {Report, Reports, Score} from "../types.js" */

/** A grid of more is too slow to draw. The spreadsheet has them all. */
const MOST_COLUMNS = 60;
const KEPT_FOR_SAVING_MS = 60_000;

/** @param {Table} table */
export function resultsButton(table) {
  const hasResults = table.view.page.lesson.settings?.has_results;
  return hasResults && button({ label: "Results", icon: "notes" }, () => openResults(table));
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
      return { title: "Results", body: all ? h("p.quiet", {}, "Nothing has been answered yet.") : h("span.spinner") };
    }
    /** @type {[string, string][]} */
    const options = games.map(({ id, date, title }) => [`${id}`, `${date} ${title}`]);
    const head = h("div.row.report", {}, dropDown("Game", options, `${report.id}`, choose), words("p", report.summary));
    return { title: "Results", body: [head, grid(report), questions(report)], foot: deeds(table, report), tall: true };
  });
}

/** @param {Score} score */
const percent = ({ right, asked }) => `${Math.round((100 * right) / (asked || 1))}%`;

/** @param {Score} score */
function mark({ right, answered, asked }) {
  if (asked === 0) return h("td");
  if (answered === 0) return h("td.silent", { title: "No answer" }, "–");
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
  const head = h("tr", {}, h("th", { scope: "col" }, "Pupil"), h("th", { scope: "col" }, "Right"), numbers);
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
  return h("ol.people.missed", { "aria-label": "Questions, the weakest first" }, items);
}

/**
 * @param {Table} table
 * @param {Report} report
 */
function deeds(table, report) {
  const again = {
    title: "Begin it for everyone?",
    text: "This game ends here. Its results are kept.",
    label: "Begin it",
  };
  const gone = { title: "Delete these results?", text: "This cannot be undone.", label: "Delete them" };
  const refusal = report.has_misses ? null : "Nothing was missed.";
  return [
    button({ label: "Delete…" }, () =>
      confirmFirst(gone, () => table.order({ lesson: { delete_results: report.id } })),
    ),
    button({ label: "Save as CSV" }, () => save(report)),
    button({ label: "Play what was missed", primary: true, refusal }, () =>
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
    Object.assign(document.createElement("a"), { href, download: `${title} ${date.slice(0, 10)} results.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_SAVING_MS);
  } catch (error) {
    toast(sentenceFor(error));
  }
}

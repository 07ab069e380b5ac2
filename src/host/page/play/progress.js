// How far a board of pairs has got, and how the class stands.

import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { redraw } from "../kit/redraw.js";

/** @import {Table} from "./table.js" */

const URGENT_SECONDS = 15;
/** With more people than each of these, the ranking is set smaller, so that a projector holds them all. */
const FEW = 9;
const CROWDED = 26;
const PACKED = 100;

let nextTick = 0;

/** @param {Table} table */
export function figures(table) {
  const ranks = table.view.page.ranking;
  const counts = ranks
    ? [
        [ranks.length, "playing"],
        [ranks.filter(({ finished }) => finished).length, "finished"],
      ]
    : (table.screen?.figures ?? []);
  const others = counts.map(([figure, what]) => h("p", {}, h("b", {}, `${figure}`), ` ${what}`));
  return h("div.figures", {}, !ranks && clock(table), others);
}

/** @param {Table} table */
export function clock({ connection }) {
  clearTimeout(nextTick);
  if (!connection.clock) return null;
  const { running, spent, left, at } = connection.clock;
  const passed = running ? performance.now() - at : 0;
  const time = left === null ? (spent ?? 0) + passed : Math.max(0, left - passed);
  if (running) nextTick = setTimeout(redraw, (left === null ? 1000 - (time % 1000) : time % 1000 || 1000) + 5);
  const seconds = left === null ? Math.floor(time / 1000) : Math.ceil(time / 1000);
  return h(
    "p.clock",
    { role: "timer", class: left !== null && seconds <= URGENT_SECONDS && "urgent" },
    h("b", {}, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`),
    left === null ? " so far" : " left",
  );
}

/** @param {import("../types.js").Rank[]} ranks */
export function ranking(ranks) {
  const rows = ranks.map(({ seat, name, share, text, finished }, place) =>
    h(
      "li",
      { key: seat, class: finished && "finished", style: { "--share": share } },
      h("span.rank", {}, finished && place === 0 ? icon("trophy") : `${place + 1}`),
      words("bdi.name", name),
      words("span.score", text),
    ),
  );
  if (rows.length === 0) return h("div.cover.paused", {}, h("h2", {}, "Nobody has joined yet"));
  const density = [rows.length <= FEW && "few", rows.length > CROWDED && "crowded", rows.length > PACKED && "packed"];
  return h(
    "div.layer.class",
    { role: "group", "aria-label": "Ranking", tabindex: 0 },
    h("ol.ranking", { class: density }, rows),
  );
}

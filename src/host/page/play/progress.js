// How far a board of pairs has got, and its clock.

import { h } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { phrase, say } from "../kit/say.js";

/** @import {Table} from "./table.js" */

const URGENT_SECONDS = 15;

let nextTick = 0;

/** @param {Table} table */
export function figures(table) {
  const ranks = table.view.page.ranking;
  const count = ranks?.filter(({ finished }) => finished).length ?? 0;
  const counts = ranks
    ? [
        [ranks.length, say("page-count-playing")],
        [count, say("page-count-finished", { count })],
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
  // A host that cannot be reached may be down, and its clock stands then.
  const passed = running && !connection.trouble ? performance.now() - at : 0;
  const time = left === null ? (spent ?? 0) + passed : Math.max(0, left - passed);
  if (running) nextTick = setTimeout(redraw, (left === null ? 1000 - (time % 1000) : time % 1000 || 1000) + 5);
  const seconds = left === null ? Math.floor(time / 1000) : Math.ceil(time / 1000);
  const shown = h("b", {}, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  return h(
    "p.clock",
    { role: "timer", class: left !== null && seconds <= URGENT_SECONDS && "urgent" },
    left === null ? phrase("page-time-so-far", { time: shown }) : phrase("page-time-left", { time: shown }),
  );
}

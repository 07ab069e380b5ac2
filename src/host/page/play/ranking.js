// How a class stands, in type that can be read from the back of the room. A long list turns its own pages.

import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { redraw } from "../kit/redraw.js";
import { say } from "../kit/say.js";

const PAGE_MS = 7000;
/** On a projector. Anything smaller is held in the hand, and scrolls. */
const [ROWS, COLUMNS] = [13, 3];
const LONG_NAME = 14;

let nextPage = 0;

/** @param {import("../types.js").Rank[]} ranks */
export function ranking(ranks) {
  if (ranks.length === 0) return h("div.cover.paused", {}, h("h2", {}, say("page-nobody-joined-title")));
  const isProjected = matchMedia("(min-width: 900px) and (min-height: 560px)").matches;
  const pages = isProjected ? Math.ceil(ranks.length / (ROWS * COLUMNS)) : 1;
  const each = Math.ceil(ranks.length / pages);
  const first = (Math.floor(performance.now() / PAGE_MS) % pages) * each;
  clearTimeout(nextPage);
  if (pages > 1) nextPage = setTimeout(redraw, PAGE_MS - (performance.now() % PAGE_MS));
  const rows = ranks
    .slice(first, first + each)
    .map(({ seat, name, share, text, finished, late }, index) =>
      h(
        "li",
        { key: seat, class: [finished && "finished", name.length > LONG_NAME && "long"], style: { "--share": share } },
        h("span.rank", {}, finished && first + index === 0 ? icon("trophy") : `${first + index + 1}`),
        words("bdi.name", name),
        late && h("span.badge", { title: say("page-joined-late") }, say("page-late")),
        words("span.score", text),
      ),
    );
  const columns = isProjected ? Math.ceil(each / ROWS) : 1;
  const style = { "--rows": Math.ceil(each / columns) };
  return h(
    "div.layer.class",
    { role: "group", "aria-label": say("page-ranking"), tabindex: 0 },
    h("ol.ranking", { class: [isProjected && "projected", columns > 1 && "crowded"], style }, rows),
    pages > 1 &&
      h("p.pages", {}, say("page-ranks-shown", { from: first + 1, to: first + rows.length, count: ranks.length })),
  );
}

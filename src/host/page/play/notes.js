// Cards, verdicts and captions that lie on the board, and what a cell does. The newest is in front, and one that has
// yet to be put away steps aside for it.

import { linesOf } from "./about.js";
import { cardRow, picture } from "../kit/art.js";
import { centreOf, distanceTo, placed } from "../board/boxes.js";
import { button, iconButton } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { closing, openSheet } from "../kit/sheet.js";
import { say } from "../kit/say.js";

/** @import {Table} from "./table.js" */
/** @import {Moment, Place, Screen} from "../types.js" */

const GOT_IT = { label: say("page-got-it"), primary: true };

/**
 * @param {Table} table
 * @param {boolean} isCovered Whether a question, the result or a pause hides the board.
 */
export function notes(table, isCovered) {
  const { playback, board, screen, view } = table;
  if (!screen || (isCovered && view.page.stage === "paused")) return null;
  const { passing } = playback;
  const kept = playback.kept.at(-1);
  // A secret is looked at by holding its button, which a line has no room for.
  if (isCovered) return kept && !kept.secret_of && tucked(table, kept);
  const place = board.placeSince(kept?.index ?? -1);
  return [
    place && placeNote(table, place, screen),
    passing &&
      h("div.note", { key: passing.index, "aria-hidden": true, onclick: () => playback.skip() }, exhibit(passing)),
    kept &&
      (passing || place
        ? !kept.secret_of && tucked(table, kept)
        : h(
            "div.note.kept",
            { key: kept.index },
            exhibit(table.device?.privacy.whole(kept) ?? kept),
            table.device?.privacy.lookAt(kept),
            button(GOT_IT, () => playback.putAway(kept)),
          )),
  ];
}

/**
 * The note in front, for a sheet that would hide it.
 * @param {Table} table
 */
export function noteForSheet({ playback }) {
  const moment = playback.passing ?? playback.kept.at(-1);
  const putAway = moment?.keep && button(GOT_IT, () => playback.putAway(moment));
  return moment && !moment.secret_of && h("div.news", { key: moment.index }, exhibit(moment), putAway);
}

/**
 * One line, which opens the whole.
 * @param {Table} table
 * @param {Moment} kept
 */
function tucked({ playback }, kept) {
  const putAway = () => playback.putAway(kept);
  const body = () => h("div.exhibit", {}, exhibit(kept));
  const onclick = () =>
    openSheet(() => ({ title: say("page-for-you"), body: body(), foot: button(GOT_IT, closing(putAway)) }));
  return h(
    "div.tucked",
    { key: kept.index },
    h("button", { type: "button", onclick }, exhibit(kept)),
    iconButton("close", GOT_IT.label, putAway),
  );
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
    iconButton("close", say("page-put-away"), () => board.askAbout(undefined)),
  );
}

/** @param {Moment} moment */
function exhibit({ right, cards = [], text }) {
  const verdict = right !== undefined && h("div.verdict", { class: right && "right" }, icon(right ? "tick" : "close"));
  return [verdict, cardRow(cards), words("p", text)];
}

// The tokens that players and the table hold, and their flights.

import { picture } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { keepsStill } from "../kit/motion.js";
import { say, thousands } from "../kit/say.js";

/** @import {Table} from "./table.js" */
/** @import {Perch, Point, Tally} from "../types.js" */

const MOST_IN_FLIGHT = 5;
/** The share of a flight's time by which each token follows the one before. */
const LAG = 0.08;

/**
 * Each with its count, as far as the game has been shown.
 * @param {Table} table
 * @param {number | null} holder A seat, or none for the table.
 * @param {Tally[]} tallies
 */
export function tallyRow({ playback }, holder, tallies) {
  const items = tallies.map(({ art, label, count }) => {
    const shown = count - playback.countToCome(holder, art);
    const props = { key: art, class: shown === 0 && "none", role: "img", "aria-label": `${label}: ${shown}` };
    return h("span.tally", { ...props, title: label, "data-token": art }, picture("", { art }), thousands(shown));
  });
  return items.length > 0 && h("span.tallies", {}, items);
}

/** @param {Table} table */
export function sharedTokens(table) {
  const row = tallyRow(table, null, table.screen?.shared ?? []);
  return row && h("div.shared", { role: "group", "aria-label": say("page-shared"), "data-holder": "null" }, row);
}

/**
 * The tokens that are in the air.
 * @param {Table} table
 */
export function flights(table) {
  const { moment, secondsOfMoment } = table.playback;
  if (!moment?.flight || keepsStill()) return null;
  const { art, count, from, to } = moment.flight;
  const flying = Math.min(count, MOST_IN_FLIGHT);
  /**
   * @param {HTMLElement} token
   * @param {number} place
   */
  const fly = (token, place) => {
    const [start, end] = [pointOf(table, from, art), pointOf(table, to, art)];
    if (!start || !end) return;
    const middle = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
    const frames = [start, middle, end].map(([x, y], step) => ({
      opacity: 1,
      transform: `translate(${x}px, ${y}px) scale(${step === 1 ? 1.8 : 0.8})`,
    }));
    const time = 1000 * secondsOfMoment;
    token.animate(frames, {
      delay: time * LAG * place,
      duration: time * (1 - LAG * (flying - 1)),
      easing: "ease-in-out",
    });
  };
  return Array.from({ length: flying }, (_, place) =>
    picture(
      ".flying",
      { art },
      { key: `${moment.index} ${place}`, mounted: (/** @type {HTMLElement} */ it) => fly(it, place) },
    ),
  );
}

/**
 * @param {Table} table
 * @param {Perch} perch
 * @param {string} art
 * @returns {Point | undefined} On the screen.
 */
function pointOf(table, perch, art) {
  if ("board" in perch) return table.board.camera.onScreen(perch.board);
  const holder = [...document.querySelectorAll(`[data-holder="${perch.holder}"]`)].find(isInSight);
  const own = [...(holder?.querySelectorAll(`[data-token="${art}"] img, .pawn`) ?? [])].filter(isInSight).pop();
  const box = (own ?? holder)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {Element} element */
function isInSight(element) {
  return element.getClientRects().length > 0;
}

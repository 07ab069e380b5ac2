// The places on the board that can be tapped, and the same as a list.

import { centreOf, distanceTo } from "./boxes.js";
import { h } from "../kit/dom.js";
import { say } from "../kit/say.js";

/** @import {Box, Point, Screen, Target} from "../types.js" */
/** @import {Table} from "../play/table.js" */

/** How far a finger may miss, in pixels. */
const REACH = 16;

/**
 * A dot on each target that asks for one, an outline round the others, and shade on the rest of the board.
 * @param {Screen} screen
 */
export function targetMarks(screen) {
  const { targets, board } = screen;
  if (targets.length === 0) return null;
  const dotted = targets.filter(({ dot }) => dot);
  const dots = dotted.map(({ boxes }) => centreOf(boxes[0])).map(([cx, cy]) => h("circle", { cx, cy, r: 0.3 }));
  const d = outline(targets.filter(({ dot }) => !dot).flatMap(({ boxes }) => boxes));
  // The mask hides the lines between a room's boxes.
  const outside = h(
    "mask",
    { id: "outside" },
    h("path", { d: outline([board.box]), fill: "white" }),
    h("path", {
      d: outline(targets.flatMap(({ boxes }) => boxes)),
      fill: "black",
      stroke: "black",
      "stroke-width": 0.04,
    }),
  );
  return h(
    "svg.layer.targets",
    { viewBox: board.box.join(" "), "aria-hidden": true },
    outside,
    h("path.shade", { d: outline([board.box]), mask: "url(#outside)" }),
    h("path.edge", { d, mask: "url(#outside)" }),
    dots,
  );
}

/** @param {Box[]} boxes */
function outline(boxes) {
  return boxes.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
}

/**
 * The nearest target within a finger's reach, or several where they lie on one another.
 * @param {Target[]} targets
 * @param {Point} point
 * @param {number} scale
 * @param {number} slack Those that are no more than this many pixels further off count too.
 */
export function targetsNear(targets, point, scale, slack = 0) {
  const distances = targets.map(({ boxes }) => Math.min(...boxes.map((box) => distanceTo(point, box))));
  const least = Math.min(...distances, REACH / scale);
  return targets.filter((_, place) => distances[place] <= least + slack / scale);
}

/**
 * @param {Table} table
 * @param {Target[]} targets
 */
export function openTargets(table, targets) {
  table.openForStep(() => ({ title: say("page-pick-one"), body: h("div.choices", {}, table.choices(targets)) }));
}

// How a race went: a line for each player, and a mark where the winner went ahead for good.

import { h, words } from "../kit/dom.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 60, 5];

/** @param {import("../types.js").Point} point */
const scaled = ([x, y]) => [MARGIN + x * (WIDTH - 2 * MARGIN), MARGIN + y * (HEIGHT - 2 * MARGIN)];

/**
 * @param {import("../types.js").Chart} chart
 * @param {import("../types.js").Player[]} players
 * @param {number[]} winners
 */
export function chart({ title, story, lines, turning_point }, players, winners) {
  const drawn = lines.map((points, place) =>
    h("polyline", {
      class: winners.includes(place + 1) && "won",
      stroke: players[place].colour,
      points: points.map(scaled).join(" "),
    }),
  );
  const [cx, cy] = turning_point ? scaled(turning_point) : [];
  return h(
    "figure.chart",
    {},
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
      drawn,
      turning_point && h("circle", { cx, cy, r: 3.5 }),
    ),
    words("figcaption", story ?? title),
  );
}

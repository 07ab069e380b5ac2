// Where the tiles of pairs lie, and how they and the keyboard move over the grid.

import { picture } from "../kit/art.js";
import { placed } from "./boxes.js";
import { h } from "../kit/dom.js";
import { ARROWS } from "./gestures.js";

/** @import {Box, Face, Grid, Screen, Tried} from "../types.js" */
/** @typedef {{name: string, row: number, column: number, box: Box, face: Face}} Tile */

const SLIDE_MS = 200;

/**
 * @param {Screen | null} screen
 * @returns {Tile[]}
 */
export function tilesOf(screen) {
  const { tiles, grid } = screen ?? {};
  if (!tiles || !grid) return [];
  return tiles.rows.flatMap((line, row) =>
    line.flatMap((face, column) => {
      if (face === null) return [];
      return { name: nameOf(grid, row, column), row, column, box: boxOf(grid, row, column), face: tiles.faces[face] };
    }),
  );
}

/** @type {(grid: Grid, row: number, column: number) => string} */
const nameOf = ({ columns }, row, column) => `${columns[column]}${row + 1}`;

/** @type {(grid: Grid, row: number, column: number) => Box} */
const boxOf = ({ width }, row, column) => [column * width, row, width, 1];

/**
 * @param {Tile[]} tiles
 * @param {(tile: Tile) => number} distance
 * @returns {Tile | undefined}
 */
export function nearest(tiles, distance) {
  return tiles.reduce((best, tile) => (distance(tile) < distance(best) ? tile : best), tiles[0]);
}

/** @param {string} name */
function buttonAt(name) {
  return /** @type {HTMLElement | null} */ (document.querySelector(`.tile[data-cell="${name}"]`));
}

/**
 * An arrow key goes to the next tile that way, keeping to its line if it can.
 * @param {KeyboardEvent} event
 * @param {Tile} from
 * @param {Tile[]} all
 */
export function moveFocus(event, from, all) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  /** @type {(tile: Tile, way: number[]) => number} */
  const along = ({ row, column }, [across, down]) => (column - from.column) * across + (row - from.row) * down;
  const ahead = all.filter((tile) => along(tile, arrow) > 0);
  const next = nearest(ahead, (tile) => along(tile, arrow) + 100 * Math.abs(along(tile, [arrow[1], arrow[0]])));
  if (next) buttonAt(next.name)?.focus({ preventScroll: true });
}

/**
 * Only the picture travels. The tile's button is at its new place from the start.
 * @param {Tried["slid"]} slid
 * @param {Grid} grid
 */
export function slide(slid, grid) {
  for (const [fromRow, fromColumn, row, column] of slid) {
    const start = `translate(${(fromColumn - column) * 100}%, ${(fromRow - row) * 100}%)`;
    const image = buttonAt(nameOf(grid, row, column))?.firstElementChild;
    image?.animate({ transform: [start, "none"] }, { duration: SLIDE_MS, easing: "ease-in" });
  }
}

/**
 * @param {Tried} tried
 * @param {Screen} screen
 */
export function going({ tiles: gone, route }, { tiles, grid, board: { box: board } }) {
  return (
    grid &&
    h(
      "div.layer.going",
      {
        key: gone.map(({ row, column }) => [row, column]).join(),
        class: tiles?.verb === "turn" && "slowly",
        "aria-hidden": true,
      },
      route.length > 0 && h("svg.layer", { viewBox: board.join(" ") }, h("polyline", { points: route.join(" ") })),
      gone.map(({ row, column, face }) => picture("", face, { style: placed(boxOf(grid, row, column), board) })),
    )
  );
}

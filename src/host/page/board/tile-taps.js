// Taps on the tiles of pairs. Those made while a move is on its way are kept, and each stays with the tile that it was
// aimed at, so that a slow network gives the same pairs as a quick one.

import { redraw } from "../kit/redraw.js";
import { REACTION_MS } from "../kit/taps.js";
import { tilesOf } from "./tile-grid.js";

/** @import {Tried, View} from "../types.js" */
/** @import {Tile} from "./tile-grid.js" */
/** @typedef {{row: number, column: number}} Cell */
/** @typedef {{tile: Tile | undefined}} Tap It loses its tile if that goes. */

/** @type {(one: Cell, other: Cell) => boolean} */
const isSameCell = (one, other) => one.row === other.row && one.column === other.column;

/** @param {View} view */
const arrangement = (view) => String(tilesOf(view.page.screen).map(({ name, face }) => name + face.art));

export class TileTaps {
  /** @type {Tap} The first tile of a match. */
  #first = { tile: undefined };
  /** @type {Set<Tap>} Those that wait for an earlier move to be answered. */
  #kept = new Set();
  /** @type {Set<Tap>} Those of the move that is on its way. */
  #sent = new Set();
  /** @type {{at: number, match: Tried} | undefined} */
  #latest;
  #table;
  #onRefused;

  /**
   * @param {import("../play/table.js").Table} table
   * @param {(cells: string[]) => void} onRefused
   */
  constructor(table, onRefused) {
    this.#table = table;
    this.#onRefused = onRefused;
  }

  /** The tile that waits for a second. */
  get picked() {
    return this.#first.tile;
  }

  /**
   * A second tap on a tile lets go of it.
   * @param {string} name
   */
  isPressed(name) {
    /** @param {Tap} tap */
    const isIts = ({ tile }) => tile?.name === name;
    return [...this.#sent].some(isIts) || [this.#first, ...this.#kept].filter(isIts).length % 2 === 1;
  }

  /**
   * @param {View} before
   * @param {View} view
   * @param {Tried | undefined} tried The two tiles that have been tried between those views.
   */
  update(before, view, tried) {
    const tiles = tilesOf(view.page.screen);
    const match = tried?.missed === null ? tried : undefined;
    if (match) this.#latest = { at: performance.now(), match };
    // After a shuffle, an undo or a pause, nothing says where a tile has gone. Turning one up moves none.
    const isFollowed = match || view.page.screen?.tiles?.verb === "turn" || arrangement(before) === arrangement(view);
    for (const tap of [this.#first, ...this.#kept, ...this.#sent]) {
      const cell = isFollowed && tap.tile && (match ? cellAfter(match, tap.tile) : tap.tile);
      tap.tile = cell ? tiles.find((tile) => isSameCell(tile, cell)) : undefined;
    }
  }

  /**
   * Tiles may slide just as a finger comes down. It meant the one that was there.
   * @param {Cell} cell
   */
  touch(cell) {
    const match = this.#latest && performance.now() < this.#latest.at + REACTION_MS && this.#latest.match;
    const meant = match ? cellAfter(match, cell) : cell;
    const tile = meant && tilesOf(this.#table.screen).find((it) => isSameCell(it, meant));
    if (tile) void this.pick(tile);
  }

  /** @param {Tile} tile */
  async pick(tile) {
    /** @type {Tap} */
    const tap = { tile };
    /** @type {Tap[]} */
    let move = [];
    const cells = () => move.flatMap((it) => it.tile?.name ?? []);
    this.#kept.add(tap);
    const outcome = await this.#table.sendInOrder(() => {
      this.#kept.delete(tap);
      const verb = this.#table.screen?.tiles?.verb;
      move = verb ? this.#moveEndingWith(tap, verb) : [];
      for (const part of move) this.#sent.add(part);
      return move.length > 0 ? { action: [verb, ...cells()].join(" ") } : undefined;
    });
    if (outcome === "refused") this.#onRefused(cells());
    for (const part of move) this.#sent.delete(part);
    redraw();
  }

  /**
   * @param {Tap} tap
   * @param {string} verb
   */
  #moveEndingWith(tap, verb) {
    const first = this.#first;
    if (!tap.tile || tap.tile.name === this.#table.screen?.tiles?.turned) return [];
    if (verb === "turn") return [tap];
    if (!first.tile) this.#table.device?.speaker.play("step");
    this.#first = first.tile ? { tile: undefined } : tap;
    return first.tile && first.tile.name !== tap.tile.name ? [first, tap] : [];
  }
}

/**
 * Where the tile that was on a cell lies after a match, if there was one and it has not gone.
 * @param {Tried} match
 * @param {Cell} cell
 * @returns {Cell | undefined}
 */
function cellAfter({ tiles: gone, slid }, cell) {
  const slide = slid.find(([row, column]) => isSameCell({ row, column }, cell));
  if (slide) return { row: slide[2], column: slide[3] };
  const isNewlyTaken = slid.some(([, , row, column]) => isSameCell({ row, column }, cell));
  return isNewlyTaken || gone.some((tile) => isSameCell(tile, cell)) ? undefined : cell;
}

// Picking the tiles of pairs, and what is shown of each pick.

import { picture } from "../kit/art.js";
import { boundsOf, placed } from "./boxes.js";
import { h } from "../kit/dom.js";
import { keepsStill } from "../kit/motion.js";
import { announce, toast } from "../kit/notices.js";
import { redraw } from "../kit/redraw.js";
import { listOf, say } from "../kit/say.js";
import { TileTaps } from "./tile-taps.js";
import { going, moveFocus, nearest, slide, tilesOf } from "./tile-grid.js";

/** @import {Point, Screen, Tiles, Tried, View} from "../types.js" */

const GOING_MS = 450;
const LEAST_MISS_SECONDS = 1.8;

export class TileLayer {
  /** @type {string[]} The two that were just refused. */
  #refused = [];
  #taps;
  /** Where the keyboard is. */
  #cursor = { row: 0, column: 0 };
  /** @type {Tried[]} */
  #going = [];
  /** @type {Tried | undefined} Two that did not match, which show until the next tap or for a moment. */
  #missed;
  #table;

  /** @param {import("../play/table.js").Table} table */
  constructor(table) {
    this.#table = table;
    this.#taps = new TileTaps(table, (cells) => {
      this.#refused = cells;
      after(GOING_MS, () => this.#refused === cells && (this.#refused = []));
    });
  }

  /** The grid, with room for a path round it but not for the whole frame. */
  bounds() {
    const { tiles, grid } = this.#table.screen ?? {};
    return tiles && grid && boundsOf([[0, 0, grid.columns.length * grid.width, grid.rows]], 0.3);
  }

  /** The picked tile, which may have been panned out of sight. */
  get picked() {
    return this.#taps.picked;
  }

  /** The whole words of the tiles that are picked or turned up, where they may not fit on them. */
  get longLabels() {
    const { screen } = this.#table;
    const held = tilesOf(screen).filter(({ name }) => name === this.picked?.name || name === screen?.tiles?.turned);
    return (this.#missed?.tiles ?? held).flatMap(({ face }) => (face.is_long ? face.label : [])).join(" / ");
  }

  /**
   * @param {View} before
   * @param {View} view
   */
  update(before, view) {
    const tiles = view.page.screen?.tiles;
    if (!tiles) return;
    if (String(tiles.marked) !== String(before.page.screen?.tiles?.marked)) this.#showHint(tiles);
    if (view.step === before.step) return;
    // In a game of turns, the next player must not cut short what the others see.
    if (view.page.players.length === 0 || tiles.tried?.missed === null) this.#missed = undefined;
    // A new stage may have another rule.
    const [oldGoal, goal] = [before, view].map(({ page }) => page.screen?.goal);
    if (oldGoal && goal && goal !== oldGoal) toast(goal);
    const [had, has] = [before, view].map(({ page }) => page.screen?.events ?? 0);
    const tried = (has > had && tiles.tried) || undefined;
    this.#taps.update(before, view, tried);
    if (tried) this.#show(tried, tiles);
  }

  /**
   * A tap where no tile is, though one may just have been.
   * @param {Point} point
   */
  tapGap([x, y]) {
    this.#taps.touch({ row: Math.floor(y), column: Math.floor(x / (this.#table.screen?.grid?.width ?? 1)) });
  }

  /** @param {Screen} screen */
  draw(screen) {
    const { tiles } = screen;
    if (!tiles) return null;
    const all = tilesOf(screen);
    const current = nearest(all, ({ row, column }) => Math.hypot(row - this.#cursor.row, column - this.#cursor.column));
    const buttons = all.map((tile) => {
      const { name, row, column } = tile;
      const missed = this.#missed?.tiles.find((it) => it.row === row && it.column === column);
      const face = missed?.face ?? tile.face;
      const hinted = tiles.marked.includes(name);
      const label = `${name}, ${face.label}`;
      const props = {
        key: name,
        type: "button",
        class: [
          hinted && "hinted",
          (missed || (this.#refused.includes(name) && !this.#taps.isPressed(name))) && "refused",
        ],
        style: placed(tile.box, screen.board.box),
        tabindex: tile === current ? 0 : -1,
        "data-cell": name,
        "aria-label": hinted ? say("page-hinted-tile", { tile: label }) : label,
        "aria-pressed": name === tiles.turned || this.#taps.isPressed(name),
        onclick: (/** @type {MouseEvent} */ { detail }) => (detail ? this.#taps.touch(tile) : this.#taps.pick(tile)),
        onfocus: (/** @type {{target: Element}} */ { target }) => {
          this.#cursor = tile;
          if (target.matches(":focus-visible")) this.#table.board.follow(boundsOf([tile.box], 0.5));
          redraw();
        },
        onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(event, tile, all),
      };
      const turns = tiles.verb === "turn";
      return h(
        "button.tile",
        props,
        picture("", { art: face.art }, { key: turns && face.art, class: turns && "turning" }),
      );
    });
    return [buttons, this.#going.map((tried) => going(tried, screen))];
  }

  /** @param {Tiles} tiles */
  #showHint(tiles) {
    const boxes = tilesOf(this.#table.screen).flatMap(({ name, box }) => (tiles.marked.includes(name) ? [box] : []));
    if (boxes.length === 0) return;
    const { camera } = this.#table.board;
    const both = boundsOf(boxes, 0.3);
    camera.glide(camera.showing(both, Math.min(camera.goal.scale, camera.scaleFor(both))));
  }

  /**
   * @param {Tried} tried
   * @param {Tiles} tiles
   */
  #show(tried, tiles) {
    if (tried.missed !== null) {
      this.#missed = tried;
      announce(listOf(tried.tiles.map(({ face }) => face.label)));
      const seconds = Math.max(tried.missed, LEAST_MISS_SECONDS);
      after(seconds * 1000, () => this.#missed === tried && (this.#missed = undefined));
    } else {
      this.#going.push(tried);
      after(tiles.verb === "turn" ? 2 * GOING_MS : GOING_MS, () => this.#going.splice(this.#going.indexOf(tried), 1));
    }
    const [{ slid }, grid] = [tried, this.#table.screen?.grid];
    if (grid && !keepsStill()) requestAnimationFrame(() => slide(slid, grid));
  }
}

/**
 * @param {number} milliseconds
 * @param {() => unknown} change
 */
function after(milliseconds, change) {
  setTimeout(() => {
    change();
    redraw();
  }, milliseconds);
}

// Picking the tiles of pairs, and what is shown of each pick.

import { picture } from "../kit/art.js";
import { boundsOf, placed } from "./boxes.js";
import { h } from "../kit/dom.js";
import { keepsStill } from "../kit/motion.js";
import { announce, toast } from "../kit/notices.js";
import { redraw } from "../kit/redraw.js";
import { going, moveFocus, nearest, slide, tilesOf } from "./tile-grid.js";

/** @import {Screen, Tiles, Tried, View} from "../types.js" */
/** @import {Tile} from "./tile-grid.js" */

const GOING_MS = 450;
const LEAST_MISS_SECONDS = 1.4;

export class TileLayer {
  /** The first tile of a match, by its cell's name. */
  #picked = "";
  /** @type {string[]} The two that were just refused. */
  #refused = [];
  /** @type {string[]} Those that are on their way to the host. */
  #sent = [];
  #sending = Promise.resolve(false);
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
  }

  /** The grid, with room for a path round it but not for the whole frame. */
  bounds() {
    const { tiles, grid } = this.#table.screen ?? {};
    return tiles && grid && boundsOf([[0, 0, grid.columns.length * grid.width, grid.rows]], 0.3);
  }

  /** The picked tile, which may have been panned out of sight. */
  get picked() {
    return tilesOf(this.#table.screen).find(({ name }) => name === this.#picked);
  }

  /** The whole words of the tiles that are picked or turned up, where they may not fit on them. */
  get longLabels() {
    const { screen } = this.#table;
    const held = tilesOf(screen).filter(({ name }) => name === this.#picked || name === screen?.tiles?.turned);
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
    const [was, is] = [before, view].map(({ page }) => tilesOf(page.screen).find(({ name }) => name === this.#picked));
    if (was?.face.art !== is?.face.art) this.#picked = "";
    this.#sent = [];
    this.#missed = undefined;
    // A new stage may have another rule.
    const [oldGoal, goal] = [before, view].map(({ page }) => page.screen?.goal);
    if (oldGoal && goal && goal !== oldGoal) toast(goal);
    const [had, has] = [before, view].map(({ page }) => page.screen?.events ?? 0);
    if (tiles.tried && has > had) this.#show(tiles.tried, tiles);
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
      const props = {
        key: name,
        type: "button",
        class: [hinted && "hinted", (missed || this.#refused.includes(name)) && "refused"],
        style: placed(tile.box, screen.board.box),
        tabindex: tile === current ? 0 : -1,
        "data-cell": name,
        "aria-label": `${name}, ${face.label}${hinted ? ", hint" : ""}`,
        "aria-pressed": name === this.#picked || name === tiles.turned || this.#sent.includes(name),
        onclick: () => this.#pick(tile, tiles),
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

  /**
   * A quick player picks the next tile while the last is still on its way to the host.
   * @param {Tile} tile
   * @param {Tiles} tiles
   */
  async #pick({ name }, { verb, turned }) {
    if (!verb || name === turned || this.#sent.includes(name)) return;
    const first = this.#picked;
    this.#refused = [];
    redraw();
    if (verb === "turn") {
      // A second tile may bring a match, after which the rest slide.
      if (this.#table.busy && (turned || !(await this.#sending))) return;
      await this.#send(verb, [name]);
    } else if (!first || first === name) {
      this.#picked = first ? "" : name;
    } else if (!this.#table.busy) {
      this.#picked = "";
      if (await this.#send(verb, [first, name])) return;
      const refused = (this.#refused = [first, name]);
      after(GOING_MS, () => this.#refused === refused && (this.#refused = []));
    }
  }

  /**
   * @param {string} verb
   * @param {string[]} cells
   */
  #send(verb, cells) {
    this.#sent = cells;
    this.#sending = this.#table.send({ action: [verb, ...cells].join(" ") }).finally(() => {
      this.#sent = [];
      redraw();
    });
    return this.#sending;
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
      announce(tried.tiles.map(({ face }) => face.label).join(" and "));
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

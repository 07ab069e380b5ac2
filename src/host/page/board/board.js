// The board with all that lies on it. It keeps the action in sight, and works out what a tap means.

import { picture } from "../kit/art.js";
import { around, boundsOf, centreOf, distanceTo, placed } from "./boxes.js";
import { Camera } from "./camera.js";
import { h, patch } from "../kit/dom.js";
import { followGestures } from "./gestures.js";
import { toast } from "../kit/notices.js";
import { redraw } from "../kit/redraw.js";
import { rulers } from "./rulers.js";
import { openTargets, targetMarks, targetsNear } from "./targets.js";
import { keyMarks, wayMarks } from "./ways.js";
import { say, thousands } from "../kit/say.js";

/** @import {Box, Point, Screen, Target} from "../types.js" */

/** The whole board is shown while a cell then has this many pixels. A mystery's rooms can be read when it is small. */
const LEAST_CELL = { race: 22, mystery: 9, pairs: 26 };
/** The pixels to a cell when only a part is shown. */
const CLOSE_CELL = 40;
/** No closer, so that it is plain where the targets lead. */
const CELL_AMONG_TARGETS = 30;
/** A tap that falls between smaller targets, in pixels, zooms in rather than guesses. */
const LEAST_TARGET = 24;
/** That is when another is no more than this many pixels further from the finger. */
const DOUBT = 6;

export class Board {
  /** @type {{point: Point, events: number} | undefined} Where the player has asked about, and when. */
  #asked;
  #element = layer("board");
  #world = layer("world");
  #ground = layer("layer");
  #pieces = layer("layer pieces");
  #keys = layer("layer keys");
  #rulers = layer("layer rulers");
  /** @type {Box | undefined} The place of the line of the log that is pointed at. */
  #spot;
  /** @type {Target["action"][]} The moves that the mouse or the focus is on. */
  #pointed = [];
  camera = new Camera(this.#element, this.#world, this.#rulers);
  /** Whether the player has chosen the scale, which is then left alone. */
  #zoomed = false;
  /** The board, the targets and the point in the player's own turn that the camera was last set for. */
  #framed = { board: "", targets: "", turn: "" };
  #isTouched = followGestures(this.#element, this.camera, () => (this.#zoomed = true));
  #table;

  /** @param {import("../play/table.js").Table} table */
  constructor(table) {
    this.#table = table;
    this.#world.append(this.#ground, this.#pieces, this.#keys);
    this.#element.append(this.#world, this.#rulers);
    this.#element.tabIndex = 0;
    this.#element.setAttribute("role", "group");
    this.#element.setAttribute("aria-label", say("page-board"));
    this.#element.addEventListener("click", ({ target, clientX, clientY }) => {
      const point = this.camera.pointAt([clientX, clientY]);
      if (!table.screen?.tiles) this.#tap(point);
      else if (target instanceof Element && !target.closest(".tile")) table.tiles.tapGap(point);
    });
    this.#element.addEventListener("pointermove", ({ pointerType, clientX, clientY }) => {
      const [point, targets] = [this.camera.pointAt([clientX, clientY]), table.screen?.targets ?? []];
      if (pointerType === "mouse") this.pointAtMoves(targetsNear(targets, point, this.camera.shot.scale));
    });
    this.#element.addEventListener("pointerleave", () => this.pointAtMoves([]));
    new ResizeObserver(() => this.#fit()).observe(this.#element);
  }

  /**
   * The place that the player has asked about, if that was after this event.
   * @param {number} index
   */
  placeSince(index) {
    return this.#asked && this.#asked.events > index ? this.#placeAt(this.#asked.point) : undefined;
  }

  /** @param {Screen} screen */
  draw(screen) {
    // It is then there for the first tap on a cell.
    if (!screen.tiles) this.#table.guide.get();
    const { art, box } = screen.board;
    const marked = this.#spot ?? this.placeSince(-1)?.box;
    const pointed = screen.targets.filter(({ action }) => this.#pointed.includes(action));
    patch(this.#keys, keyMarks(screen, pointed));
    patch(this.#rulers, screen.grid && rulers(screen.grid, this.camera.goal.scale));
    patch(this.#ground, [
      picture(".ground", { art }),
      marked && h("div.asked", { key: String(marked), style: placed(marked, box) }),
      targetMarks(screen),
      wayMarks(screen, pointed),
      this.#table.tiles.draw(screen),
    ]);
    this.drawPieces();

    const before = this.#framed;
    this.#framed = {
      board: String(box),
      targets: String(screen.targets.map(({ action }) => action)),
      turn: this.#table.isAsked && !screen.tiles ? String(screen.events) : "",
    };
    if (before.board !== this.#framed.board) {
      this.#zoomed = false;
      queueMicrotask(() => this.#fit());
    } else if (before.targets !== this.#framed.targets && !this.#isTouched()) {
      this.#asked = this.#spot = undefined;
      this.camera.glide(this.#shotOfAction(screen));
    } else if (before.turn !== this.#framed.turn && this.#framed.turn && !this.#isTouched()) {
      this.camera.glide(this.#shotOfAction(screen));
    }
    return this.#element;
  }

  /** Called in every frame while a moment is shown. */
  drawPieces() {
    const { screen, playback, view } = this.#table;
    if (!screen) return;
    const { moment } = playback;
    const places = playback.places();
    patch(
      this.#pieces,
      playback.pieces(screen.pieces).map(({ id, art, box: rest, seat, count }) => {
        const place = places.get(id);
        const box = place ? around(place, rest[2], rest[3]) : rest;
        const moving = moment?.move?.piece === id;
        if (moving && screen.targets.length === 0) this.follow(boundsOf([box], 1.5));
        const coins = moment?.coins?.find(([piece]) => piece === id)?.[1];
        const classes = [moving && "moving", !moment && seat === view.to_act && "on-turn"];
        return h(
          "div.piece",
          { key: id, class: classes, style: placed(box, screen.board.box) },
          picture("", { art }),
          count && !place ? h("b.stack", {}, `×${thousands(count)}`) : null,
          coins ? h("b.coins", { key: moment?.index, class: coins < 0 && "lost" }, signed(coins)) : null,
        );
      }),
    );
  }

  /**
   * Brings a box into sight, unless the player is holding the board.
   * @param {Box} box
   */
  follow(box) {
    if (!this.#isTouched()) this.camera.glide(this.camera.showing(box));
  }

  /** Goes from the whole board to a close look at the player's own piece, or back. */
  toggleZoom() {
    const { camera } = this;
    const [x, y] = centreOf(this.#pieceOf(this.#table.view.seat) ?? around([camera.goal.x, camera.goal.y], 1));
    camera.glide({ x, y, scale: camera.showsWhole ? Math.max(CLOSE_CELL, camera.wholeScale * 2) : 0 });
    this.#zoomed = true;
    redraw();
  }

  /** @param {Point | undefined} point */
  askAbout(point) {
    [this.#asked, this.#spot] = [point && { point, events: this.#table.screen?.events ?? 0 }, undefined];
    redraw();
  }

  /** @param {Box | undefined} spot */
  pointAt(spot) {
    this.#spot = spot;
    if (spot) this.follow(boundsOf([spot], 1));
    redraw();
  }

  /** @param {Target[]} targets */
  pointAtMoves(targets) {
    const actions = targets.filter(({ way }) => way).map(({ action }) => action);
    if (String(actions) === String(this.#pointed)) return;
    this.#pointed = actions;
    redraw();
  }

  #fit() {
    const { screen, tiles } = this.#table;
    if (!screen || !this.#element.isConnected) return;
    const wasWhole = this.camera.showsWhole;
    // A grid needs room for its rulers.
    this.camera.measure(screen.board.box, tiles.bounds() ?? boundsOf([screen.board.box], screen.grid ? 0.45 : 0.1));
    const shot = this.#shotOfAction(screen);
    this.camera.jump(this.#zoomed && wasWhole ? { ...shot, scale: 0 } : shot);
    this.camera.layOut();
    redraw();
  }

  /** @param {Screen} screen */
  #shotOfAction({ targets, pieces }) {
    const { camera } = this;
    const { view } = this.#table;
    const usual = camera.wholeScale >= LEAST_CELL[view.page.game] ? camera.wholeScale : CLOSE_CELL;
    const scale = this.#zoomed ? camera.goal.scale : usual;
    const piece = this.#pieceOf(view.to_act);
    if (targets.length === 0) {
      if (!piece) return { ...camera.goal, scale };
      const team = boundsOf(
        pieces.flatMap(({ seat, box }) => (seat === view.to_act ? [box] : [])),
        0.5,
      );
      const isSpread = camera.scaleFor(team) < scale;
      return camera.showing(boundsOf([boundsOf([piece], 1.5), isSpread ? piece : team]), scale);
    }
    const all = boundsOf([...targets.flatMap(({ boxes }) => boxes), ...(piece ? [piece] : [])], 1);
    const [x, y] = centreOf(all);
    return { x, y, scale: Math.min(camera.scaleFor(all), Math.max(scale, CELL_AMONG_TARGETS)) };
  }

  /**
   * Of several, the one that moved last.
   * @param {number | null} seat
   */
  #pieceOf(seat) {
    return this.#table.screen?.pieces.filter((piece) => piece.seat === seat).pop()?.box;
  }

  /**
   * Nothing until the guide has come.
   * @param {Point} point
   */
  #placeAt(point) {
    return this.#table.guide.get()?.places.find(({ box }) => distanceTo(point, box) === 0);
  }

  /** @param {Point} point */
  #tap(point) {
    const table = this.#table;
    if (!table.screen) return;
    const { scale } = this.camera.shot;
    const near = targetsNear(table.screen.targets, point, scale);
    if (near.length === 0) {
      const shown = this.placeSince(table.playback.kept.at(-1)?.index ?? -1);
      return this.askAbout(shown && shown === this.#placeAt(point) ? undefined : point);
    }
    const [, , width, height] = near[0].way ? near[0].boxes[0] : boundsOf(near[0].boxes);
    const isSmall = Math.min(width, height) * scale < LEAST_TARGET && scale < CLOSE_CELL;
    if (isSmall && targetsNear(table.screen.targets, point, scale, DOUBT).length > near.length) {
      this.camera.glide({ x: point[0], y: point[1], scale: CLOSE_CELL });
      toast(say("page-tap-again"));
    } else if (near.length > 1) openTargets(table, near);
    else void table.send(near[0]);
  }
}

/** @param {string} className */
function layer(className) {
  return Object.assign(document.createElement("div"), { className });
}

/** @param {number} amount */
function signed(amount) {
  return (amount < 0 ? "−" : "+") + thousands(Math.abs(amount));
}

// Shows what has happened, a moment at a time. The view is already final, so this only ever catches up with it.

import { isMyTurn, newMoments, turnOf } from "./attention.js";
import { keepsStill, mix } from "../kit/motion.js";
import { redraw } from "../kit/redraw.js";

/** @import {Moment, Piece, Point, View} from "../types.js" */
/** @typedef {Moment & {turn?: ReturnType<typeof turnOf>}} Queued With the turn that it is part of. */

/** How many seconds it may lag before it speeds up: less for a player whom the others wait for. */
const LAG = { watching: 5, toAct: 3 };
/** After a longer gap between frames, in seconds, the page was not in sight. */
const ASLEEP = 2;

export class Playback {
  /** @type {Queued[]} The first is being shown. */
  #queue = [];
  /** @type {Moment[]} Those that stay until they are put away. */
  kept;
  /** The latest sentence and throw that have been shown. `throws` counts those, so that a like throw tumbles too. */
  text = "";
  /** @type {import("../types.js").Die[]} */
  dice = [];
  throws = 0;
  #seconds = 0;
  #rate = 1;
  #frame = 0;
  #view;
  #onFrame;

  /**
   * @param {View} view
   * @param {() => void} onFrame
   */
  constructor(view, onFrame) {
    this.#view = view;
    this.#onFrame = onFrame;
    // A reload does not lose the card that has just been shown.
    this.kept = view.page.screen?.moments.slice(-1).filter(({ keep }) => keep) ?? [];
    this.#rest();
  }

  /** @returns {Queued | undefined} */
  get moment() {
    return this.#queue[0];
  }

  /** Whether anything is still to be seen, besides words. A question or the result waits for that. */
  get eventful() {
    return this.#queue.some(
      ({ move, flight, dice, cards, right }) => move || flight || dice || cards || right !== undefined,
    );
  }

  /**
   * @param {View} before
   * @param {View} view
   */
  update(before, view) {
    this.#view = view;
    if ((view.page.screen?.events ?? 0) < (before.page.screen?.events ?? 0)) [this.#queue, this.kept] = [[], []];
    // Tiles go as fast as the player picks them, so they are not shown in turn.
    const fresh = view.page.game === "pairs" ? [] : newMoments(before, view);
    const wasIdle = !this.moment;
    const turn = before.to_act === null ? undefined : turnOf(before);
    this.#queue.push(...fresh.map((moment) => ({ ...moment, turn })));
    if (!this.moment || document.hidden || view.page.pace === 0) return this.skip();

    const lag = this.#queue.reduce((sum, { seconds }) => sum + seconds, wasIdle ? 0 : -this.#seconds);
    const needed = lag / (isMyTurn(view) ? LAG.toAct : LAG.watching);
    this.#rate = Math.max(1 / view.page.pace, needed, wasIdle ? 0 : this.#rate);
    if (!wasIdle) return;
    this.#seconds = 0;
    this.#begin(this.moment);
    this.#awaitFrame(performance.now());
  }

  /** Goes straight to the present. */
  skip() {
    cancelAnimationFrame(this.#frame);
    this.kept.push(...this.#queue.filter((moment) => moment.keep && !this.kept.includes(moment)));
    this.#queue = [];
    this.#rest();
  }

  /** The player has acted, and so is done with what they had in front of them. */
  moveOn() {
    this.kept = [];
    if (this.moment?.keep) this.#queue.shift();
    this.skip();
  }

  putAway() {
    if (this.kept.shift() === this.moment) this.#seconds = this.moment?.seconds ?? 0;
    redraw();
  }

  /** How long the moment that is being shown really lasts. */
  get secondsOfMoment() {
    return (this.moment?.seconds ?? 0) / this.#rate;
  }

  /**
   * By how much a count has yet to be seen to change. A token in the air has left its giver, and reached nobody.
   * @param {number | null} holder
   * @param {string} art
   */
  countToCome(holder, art) {
    const changes = this.#queue.flatMap(({ counts = [] }, place) =>
      counts.filter(([whose, which, change]) => whose === holder && which === art && (place > 0 || change > 0)),
    );
    return changes.reduce((sum, [, , change]) => sum + change, 0);
  }

  /**
   * The pieces that are on the board at this moment.
   * @param {Piece[]} atLast
   */
  pieces(atLast) {
    const pieces = new Map(atLast.map((piece) => [piece.id, piece]));
    for (const moment of [...this.#queue].reverse()) {
      for (const id of moment.added ?? []) pieces.delete(id);
      if (moment !== this.moment) for (const piece of moment.before ?? []) pieces.set(piece.id, piece);
    }
    return [...pieces.values()];
  }

  /** Where the pieces are that have not yet come to rest. */
  places() {
    /** @type {Map<string, Point>} */
    const places = new Map();
    for (const moment of this.#queue) {
      if (!moment.move || places.has(moment.move.piece)) continue;
      const progress = keepsStill() ? 1 : this.#seconds / (moment.seconds || 1);
      places.set(moment.move.piece, along(moment.move.path, moment === this.moment ? progress : 0));
    }
    return places;
  }

  /** @param {number} last The time of the frame before. */
  #awaitFrame(last) {
    this.#frame = requestAnimationFrame((now) => {
      const passed = Math.max(0, now - last) / 1000;
      if (passed > ASLEEP) return this.skip();
      this.#seconds += passed * this.#rate;
      while (this.moment && this.#seconds >= this.moment.seconds) {
        this.#seconds -= this.moment.seconds;
        this.#queue.shift();
        if (this.moment) this.#begin(this.moment);
      }
      if (!this.moment) return this.#rest();
      this.#onFrame();
      this.#awaitFrame(now);
    });
  }

  /** @param {Moment} moment */
  #begin(moment) {
    this.text = moment.text ?? this.text;
    if (moment.dice) [this.dice, this.throws] = [moment.dice, this.throws + 1];
    if (moment.keep) this.kept.push(moment);
    redraw();
  }

  #rest() {
    this.text = this.#view.log.at(-1) ?? "";
    this.dice = this.#view.page.screen?.dice ?? [];
    redraw();
  }
}

/**
 * @param {Point[]} path
 * @param {number} share
 * @returns {Point}
 */
function along(path, share) {
  const place = Math.min(share, 1) * (path.length - 1);
  const [from, to] = [path[Math.floor(place)], path[Math.ceil(place)]];
  return [mix(from[0], to[0], place % 1), mix(from[1], to[1], place % 1)];
}

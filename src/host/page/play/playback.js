// Shows what has happened, a moment at a time. The view is already final, so this only ever catches up with it.

import { newMoments, turnOf } from "./attention.js";
import { keepsStill, mix } from "../kit/motion.js";
import { redraw } from "../kit/redraw.js";

/** @import {Moment, Piece, Point, View} from "../types.js" */
/** @typedef {Moment & {turn?: ReturnType<typeof turnOf>}} Queued With the turn that it is part of. */

/** How many seconds it may lag before it speeds up: less for a player whom the others wait for. */
const LAG = { watching: 5, toAct: 3 };
/** After a longer gap between frames, in seconds, the page was not in sight. */
const ASLEEP = 2;
/** A card has its whole time, unless more than these are waiting. */
const UNHURRIED_CARDS = 3;
/** Someone who only watches their team play may never put a note away. */
const MOST_KEPT = 4;

/** @param {Moment} moment */
const isExhibit = ({ cards, right, keep }) => Boolean(cards || keep) || right !== undefined;

export class Playback {
  /** @type {Queued[]} The first is being shown. */
  #queue = [];
  /** @type {Moment[]} Those that stay until they are put away, the newest last. */
  kept;
  /** The latest sentence and throw that have been shown. `throws` counts those, so that a like throw tumbles too. */
  text = "";
  /** @type {import("../types.js").Die[]} */
  dice = [];
  throws = 0;
  #seconds = 0;
  /** The speed of the moment that is being shown, and the one that would catch up. */
  #rate = 1;
  #hurry = 1;
  #frame = 0;
  #view;
  #onFrame;
  #onSeen;

  /**
   * @param {View} view
   * @param {() => void} onFrame
   * @param {(moment: Moment) => void} onSeen Of moments that come all at once, it is told the last that has a sound.
   */
  constructor(view, onFrame, onSeen) {
    this.#view = view;
    this.#onFrame = onFrame;
    this.#onSeen = onSeen;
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
    return this.isMoving || this.#queue.some(isExhibit);
  }

  /** Whether a die, a pawn or a token has yet to come to rest. */
  get isMoving() {
    return this.#queue.some(({ move, flight, dice }) => move || flight || dice);
  }

  /** The card or the verdict that is on show, if it goes by itself. */
  get passing() {
    const { moment } = this;
    return moment && !moment.keep && isExhibit(moment) ? moment : undefined;
  }

  /**
   * @param {View} before
   * @param {View} view
   */
  update(before, view) {
    this.#view = view;
    // An undo takes away only what it has undone.
    const stands = (/** @type {Moment} */ { index }) => index < (view.page.screen?.events ?? 0);
    [this.#queue, this.kept] = [this.#queue.filter(stands), this.kept.filter(stands)];
    // Tiles go as fast as the player picks them, so they are not shown in turn.
    const moments = view.page.game === "pairs" ? [] : newMoments(before, view);
    const heard = newMoments(before, view)
      .filter(({ sound }) => sound)
      .at(-1);
    if (heard && (view.page.game === "pairs" || view.page.pace === 0)) this.#onSeen(heard);
    // The class's answers have the verdict, and the explanation.
    const fresh = moments.filter(({ right }) => right === undefined || !view.page.lesson.spread);
    const wasIdle = !this.moment;
    const turn = before.to_act === null ? undefined : turnOf(before);
    this.#queue.push(...fresh.map((moment) => ({ ...moment, turn })));
    if (!this.moment || document.hidden || view.page.pace === 0) return this.skip();

    const lag = this.#queue.reduce((sum, { seconds }) => sum + seconds, wasIdle ? 0 : -this.#seconds);
    const needed = lag / (view.legal.length > 0 ? LAG.toAct : LAG.watching);
    this.#hurry = Math.max(1 / view.page.pace, needed, wasIdle ? 0 : this.#hurry);
    if (!isExhibit(this.moment)) this.#rate = this.#hurry;
    if (!wasIdle) return;
    this.#seconds = 0;
    this.#begin(this.moment);
    this.#awaitFrame(performance.now());
  }

  /** Goes straight to the present. */
  skip() {
    cancelAnimationFrame(this.#frame);
    for (const moment of this.#queue) if (moment.keep) this.#keep(moment);
    this.#queue = [];
    this.#rest();
  }

  /** The player has acted, and so is done with what they had in front of them. */
  moveOn() {
    this.kept = [];
    if (this.moment?.keep) this.#queue.shift();
    this.skip();
  }

  /** @param {Moment} moment */
  putAway(moment) {
    this.kept = this.kept.filter((other) => other !== moment);
    if (moment === this.moment) this.#seconds = moment.seconds;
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
    this.#onSeen(moment);
    this.text = moment.text ?? this.text;
    if (moment.dice) [this.dice, this.throws] = [moment.dice, this.throws + 1];
    if (moment.keep) this.#keep(moment);
    const isRead = isExhibit(moment) && this.#queue.filter(isExhibit).length <= UNHURRIED_CARDS;
    this.#rate = isRead ? 1 / this.#view.page.pace : this.#hurry;
    redraw();
  }

  /**
   * A verdict takes the place of the one before.
   * @param {Moment} moment
   */
  #keep(moment) {
    const stays = (/** @type {Moment} */ old) =>
      old !== moment && (old.right === undefined || moment.right === undefined);
    this.kept = [...this.kept.filter(stays), moment].slice(-MOST_KEPT);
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

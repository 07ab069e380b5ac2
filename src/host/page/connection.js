// Keeps the view up to date through locks, lost networks and restarts of the host, and sends what the player does.

import { Refusal, backOff, request, sleep } from "./api.js";
import { redraw } from "./kit/redraw.js";
import { say } from "./kit/say.js";

/** @import {Clock, OwnScore, View} from "./types.js" */
/** @typedef {Pick<Connection, "trouble" | "clock" | "own" | "caughtUp" | "send">} Link What a table needs of one. */

/** The host answers a wait within 4 seconds, with no text if there is no news. */
const WAIT_SECONDS = 8;
const PROMPT_SECONDS = 6;
/** For the answer to each try at sending. A deal or a slow network may need the longer ones. */
const SENDING_SECONDS = [3, 5, 8, 15];
/** One failure is often no more than a connection that went stale, so it is not shown. */
const QUIET_FAILURES = 1;
/** A quarter of a minute, if each fails at once. */
const PATIENT_FAILURES = 6;

export class Connection {
  /** @returns {string} */
  get trouble() {
    if (this.#failures > PATIENT_FAILURES) return say("page-reconnecting-long");
    return this.#failures > QUIET_FAILURES ? say("page-reconnecting") : "";
  }
  /** @type {(Clock & {at: number}) | null} */
  clock = null;
  /** @type {OwnScore | null} */
  own = null;
  /** Settles once the view is no older than the last thing that was sent. */
  caughtUp = Promise.resolve();
  /** @type {(() => void)[]} */
  #onCaughtUp = [];
  #failures = 0;
  #step = 0;
  #tag = "";
  /** How many views have been taken. */
  #taken = 0;
  /** Whether the host has answered since the last doubt, so that the next request may wait. */
  #sure = false;
  #poll = new AbortController();
  #closed = new AbortController();
  #onView;
  #onUnknown;

  /**
   * @param {(view: View) => void} onView
   * @param {(why: Refusal) => void} onUnknown The host does not know the token.
   */
  constructor(onView, onUnknown) {
    this.#onView = onView;
    this.#onUnknown = onUnknown;
    const { signal } = this.#closed;
    for (const event of ["online", "offline", "pageshow"]) addEventListener(event, () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    void this.#watch();
  }

  /**
   * Sends it until the host answers, who does it only once. Throws if it is refused.
   * @param {string} route
   * @param {unknown} body
   */
  async send(route, body) {
    const [id, began] = [Math.floor(Math.random() * Number.MAX_SAFE_INTEGER), Date.now()];
    for (let tries = 0; !this.#closed.signal.aborted; tries++) {
      const taken = this.#taken;
      const headers = { "Gridsmith-Try": `${id} ${tries && Math.abs(Date.now() - began)}` };
      const seconds = SENDING_SECONDS[Math.min(tries, SENDING_SECONDS.length - 1)];
      try {
        const answer = await request(route, { body, headers, seconds });
        if (taken === this.#taken) this.#take(answer);
        else if (answer.headers.get("Gridsmith-Tag") !== this.#tag) this.#catchUp();
        return;
      } catch (error) {
        if (error instanceof Refusal) {
          this.#catchUp();
          // A host that has been started again knows only that the game has moved on, most likely by this very move.
          if (tries > 0 && error.status === 409) return;
          throw error;
        }
      }
      await sleep(backOff(tries));
    }
  }

  #catchUp() {
    this.caughtUp = new Promise((resume) => this.#onCaughtUp.push(resume));
    this.#wake();
  }

  /** Gives up the wait or the pause that is under way, and asks for the view at once. */
  #wake() {
    this.#sure = false;
    this.#poll.abort();
    this.#poll = new AbortController();
  }

  async #watch() {
    while (!this.#closed.signal.aborted) {
      const stop = (this.#poll = new AbortController());
      const taken = this.#taken;
      const route = `view?${this.#sure ? `after=${this.#step}&` : ""}seen=${encodeURIComponent(this.#tag)}`;
      try {
        const answer = await request(route, { seconds: this.#sure ? WAIT_SECONDS : PROMPT_SECONDS, stop });
        // Of two answers that crossed, either may be the older. The next request settles it.
        if (taken === this.#taken) this.#take(answer);
      } catch (error) {
        if (error instanceof Refusal && error.status === 401) {
          this.#closed.abort();
          this.#onUnknown(error);
        } else if (stop === this.#poll) await this.#pause(stop.signal.aborted && taken === this.#taken);
      }
    }
  }

  /** @param {boolean} wasSilent Nothing at all has come for seconds, which is shown at once. */
  #pause(wasSilent) {
    this.#sure = false;
    this.#poll = new AbortController();
    const delay = backOff(this.#failures++);
    if (wasSilent) this.#failures = Math.max(this.#failures, QUIET_FAILURES + 1);
    redraw();
    return new Promise((resume) => {
      setTimeout(resume, delay);
      this.#poll.signal.addEventListener("abort", resume);
    });
  }

  /** @param {{text: string, headers: Headers}} answer */
  #take({ text, headers }) {
    if (this.#closed.signal.aborted) return;
    /** @type {View | null} */
    const view = text ? JSON.parse(text) : null;
    const clock = headers.get("Gridsmith-Clock");
    this.clock = clock ? { ...JSON.parse(clock), at: performance.now() } : null;
    this.#failures = 0;
    if (!view) return redraw();
    this.own = JSON.parse(headers.get("Gridsmith-Own") ?? "null");
    this.#tag = headers.get("Gridsmith-Tag") ?? "";
    this.#step = view.step;
    this.#taken += 1;
    this.#sure = true;
    // Outside the request, so that a fault in drawing is not taken for a lost network.
    queueMicrotask(() => this.#onView(view));
    for (const resume of this.#onCaughtUp.splice(0)) resume();
  }
}

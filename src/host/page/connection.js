// Keeps the view up to date through locks, lost networks and restarts of the host, and sends what the player does.

import { Refusal, backOff, request } from "./api.js";
import { redraw } from "./kit/redraw.js";

/** @import {Clock, View} from "./types.js" */

/** The host answers a wait within 25 seconds. */
const WAIT_SECONDS = 32;
const PROMPT_SECONDS = 6;
/** A quarter of a minute, if each fails at once. */
const PATIENT_FAILURES = 6;

export class Connection {
  /** One failure is often no more than a connection that went stale, so it is not shown. */
  get trouble() {
    if (this.#failures > PATIENT_FAILURES) return "Reconnecting… Check the Wi-Fi, or ask if the host has stopped.";
    return this.#failures > 1 ? "Reconnecting…" : "";
  }
  /** @type {(Clock & {at: number}) | null} */
  clock = null;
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
   * @param {() => void} onUnknown The host does not know the token.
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
   * Throws if it is refused or does not arrive. It is never sent again, since it may have arrived after all.
   * @param {string} route
   * @param {unknown} body
   */
  async send(route, body) {
    const [taken, poll] = [this.#taken, this.#poll];
    try {
      const answer = await request(route, { body });
      if (taken !== this.#taken || answer.headers.get("Gridsmith-Tag") === this.#tag) return;
      this.#take(answer);
      // The wait that was under way should end with the same news. If it does not, its connection is dead.
      setTimeout(() => poll === this.#poll && this.#wake(), 1500);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 403)) this.#wake();
      throw error;
    }
  }

  /** Gives up the wait or the pause that is under way, and asks for the view at once. */
  #wake() {
    this.#sure = false;
    this.#poll.abort("woken");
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
          this.#onUnknown();
        } else if (stop.signal.reason !== "woken") await this.#pause();
      }
    }
  }

  #pause() {
    this.#sure = false;
    this.#poll = new AbortController();
    const delay = backOff(this.#failures++);
    redraw();
    return new Promise((resume) => {
      setTimeout(resume, delay);
      this.#poll.signal.addEventListener("abort", resume);
    });
  }

  /** @param {{text: string, headers: Headers}} answer */
  #take({ text, headers }) {
    if (this.#closed.signal.aborted) return;
    /** @type {View} */
    const view = JSON.parse(text);
    const clock = headers.get("Gridsmith-Clock");
    this.clock = clock ? { ...JSON.parse(clock), at: performance.now() } : null;
    this.#tag = headers.get("Gridsmith-Tag") ?? "";
    this.#step = view.step;
    this.#taken += 1;
    this.#failures = 0;
    this.#sure = true;
    // Outside the request, so that a fault in drawing is not taken for a lost network.
    queueMicrotask(() => this.#onView(view));
  }
}

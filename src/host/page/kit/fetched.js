// Something that is fetched when it is first wanted, and again after a failure for as long as it is still wanted.

import { backOff, request } from "../api.js";
import { redraw, redrawByNextFrame } from "./redraw.js";

/** A browser opens six connections to a host. Two are left for the view and for actions. */
const AT_ONCE = 4;
let running = 0;
/** @type {(() => Promise<void>)[]} */
const waiting = [];

function runWaiting() {
  const job = running < AT_ONCE && waiting.shift();
  if (!job) return;
  running += 1;
  void job().finally(() => {
    running -= 1;
    runWaiting();
  });
}

/** @template T */
export class Fetched {
  /** @type {T | undefined} */
  arrived;
  #asked = false;
  #failures = 0;
  #route;
  #read;

  /**
   * @param {string} route
   * @param {(text: string) => T} read
   */
  constructor(route, read = JSON.parse) {
    this.#route = route;
    this.#read = read;
  }

  /** Nothing until it has come. The page is then drawn again. */
  get() {
    if (!this.#asked) {
      this.#asked = true;
      waiting.push(() => this.#fetch());
      runWaiting();
    }
    return this.arrived;
  }

  /** Has it fetched anew when it is next wanted. What has come stays until then. */
  expire() {
    this.#asked = false;
    redraw();
  }

  async #fetch() {
    try {
      this.arrived = this.#read((await request(this.#route, { seconds: 30 })).text);
      redrawByNextFrame();
    } catch {
      // Even after a refusal: a host that has started again knows a picture only once a view has named it.
      setTimeout(() => this.expire(), backOff(this.#failures++));
    }
  }
}

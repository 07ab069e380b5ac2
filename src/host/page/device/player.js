// The way to the player, which the page holds as text and starts in a worker.

import { Refusal } from "../api.js";
import { say } from "../kit/say.js";

/** @import {PlayerRequest} from "../types.js" */
/** @import {Reply, Supplies} from "./worker.js" */

const REFUSED = 403;

/** @param {string} id */
export function held(id) {
  return document.getElementById(id)?.textContent ?? "";
}

export class Player {
  #worker = new Worker(URL.createObjectURL(new Blob([held("worker")], { type: "text/javascript" })));
  /** @type {((reply: Reply) => void)[]} */
  #waiting = [];
  #onFault;

  /** @param {(cause: string) => void} onFault After that, nothing more is answered. */
  constructor(onFault) {
    this.#onFault = onFault;
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    this.#worker.onerror = ({ message }) => this.#fail(message || say("page-site-forbids"));
    /** @type {Supplies} */
    const supplies = {
      player: held("player"),
      design: held("gridsmith-page"),
      emoji: held("emoji"),
      catalogue: held("catalogue"),
    };
    this.#worker.postMessage(supplies);
  }

  /**
   * Gives JSON, or throws a refusal.
   * @param {PlayerRequest} request
   * @returns {Promise<string>}
   */
  ask(request) {
    this.#worker.postMessage(JSON.stringify(request));
    return new Promise((resolve, reject) =>
      this.#waiting.push((reply) => {
        if ("text" in reply) resolve(reply.text);
        else if ("refusal" in reply) reject(new Refusal(reply.refusal, REFUSED));
        else this.#fail(reply.fault);
      }),
    );
  }

  /**
   * What a phone would fetch from its host.
   * @param {string} route
   */
  async fetch(route) {
    const [kind, name] = route.split("/");
    if (kind === "art") return JSON.parse(await this.ask({ art: decodeURIComponent(name) }));
    return this.ask(kind === "odds" ? "odds" : "guide");
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#worker.terminate();
    this.#onFault(cause);
  }
}

// A game on a device that all who play pass round. It stands in for a phone's connection to its host, and adds to the
// phone's screen what only such a game has.

import { sleep } from "../api.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { announce, toast } from "../kit/notices.js";
import { redraw } from "../kit/redraw.js";
import { Table } from "../play/table.js";
import { openHandIn, resultLines } from "./homework.js";
import { KeptGame } from "./kept.js";
import { openMenu } from "./menu.js";
import { Privacy } from "./privacy.js";
import { say } from "../kit/say.js";

/** @import {PlayerRequest, Update} from "../types.js" */

const TICK_MS = 80;

export class Device {
  trouble = "";
  /** @type {import("../connection.js").Link["clock"]} */
  clock = null;
  caughtUp = Promise.resolve();
  privacy = new Privacy(this);
  kept = new KeptGame();
  #isAside = false;

  /**
   * @param {import("./player.js").Player} player
   * @param {import("./speaker.js").Speaker} speaker
   * @param {Update & {view: import("../types.js").View}} first
   * @param {() => void} chooseSeats
   */
  constructor(player, speaker, first, chooseSeats) {
    this.player = player;
    this.speaker = speaker;
    this.chooseSeats = chooseSeats;
    this.latest = /** @type {Update} */ (first);
    /** @type {Table} */
    this.table = new Table(this, first.view, this);
    this.#take({ ...first, view: null });
    void this.#keepTicking();
  }

  get own() {
    return this.latest.own;
  }

  get isPassedRound() {
    return this.people.length > 1;
  }

  get people() {
    return this.table.view.page.players.filter(({ control }) => control !== "computer");
  }

  get veilsHands() {
    return this.latest.veils_hands;
  }

  get isVeiled() {
    return this.veilsHands && this.latest.unveiled === null;
  }

  /** Stops its clocks and its computers for good. Its save carries it on. */
  putAside() {
    this.#isAside = true;
  }

  /**
   * @param {string} route
   * @param {unknown} body
   */
  async send(route, body) {
    try {
      await this.#ask(/** @type {PlayerRequest} */ ({ [route]: body }));
    } catch (error) {
      this.speaker.play("refuse");
      throw error;
    }
  }

  openMenu() {
    openMenu(this);
  }

  /** What hides the board, if it is the device's to say. */
  cover() {
    if (this.table.view.page.stage !== "paused") return this.privacy.handOver();
    const carryOn = button({ label: say("page-carry-on"), icon: "play", primary: true }, () =>
      this.table.post("pause", false),
    );
    return h(
      "div.cover.paused",
      {},
      icon("pause"),
      h("h2", {}, say("page-paused")),
      words("p", this.latest.notice),
      carryOn,
    );
  }

  results() {
    return resultLines(this);
  }

  tools() {
    const { screen, playback } = this.table;
    if (!screen?.result) return this.privacy.tools();
    const isHomework = this.latest.pupils.length > 0;
    if (playback.eventful) return [];
    return [
      button({ label: say("page-play-again"), icon: "again", primary: !isHomework }, this.chooseSeats),
      isHomework && button({ label: say("page-hand-in"), icon: "envelope", primary: true }, () => openHandIn(this)),
    ];
  }

  /** @param {PlayerRequest} request */
  async #ask(request) {
    /** @type {Update | null} */
    const update = JSON.parse(await this.player.ask(request));
    if (update && !this.#isAside) this.#take(update);
  }

  /** @param {Update} update */
  #take(update) {
    const { view, clock, save, unveiled } = update;
    const [before, wasUnveiled] = [this.table.view, this.latest.unveiled];
    this.latest = update;
    this.clock = clock && { ...clock, at: performance.now() };
    if (unveiled !== wasUnveiled) this.privacy.noteChange();
    if (view) this.table.update(view);
    const next = view && view.to_act !== before.to_act && this.isPassedRound && this.table.player(view.to_act);
    if (next) announce(say("page-is-next", { name: next.name }));
    const wasKept = this.kept.isKept;
    this.kept.take(save);
    if (wasKept && !this.kept.isKept) toast(say("page-not-kept-warning"));
    redraw();
  }

  /** Out of sight nothing is ticked, so clocks and computers wait. */
  async #keepTicking() {
    for (; !this.#isAside; await sleep(TICK_MS)) {
      const { playback, screen } = this.table;
      const is_reading = playback.kept.length > 0 && !screen?.question;
      if (!document.hidden) await this.#ask({ tick: { is_reading } });
    }
  }
}

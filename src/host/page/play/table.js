// One game as this page has it: the latest view, what is shown of it so far, and the ways to act on it.

import { Refusal, sentenceFor } from "../api.js";
import { artAddress, forgetArt } from "../kit/art.js";
import { isMyTurn, tellChanges, turnOf } from "./attention.js";
import { Board } from "../board/board.js";
import { button } from "../kit/controls.js";
import { Fetched } from "../kit/fetched.js";
import { Notebook } from "./notebook.js";
import { clearToast, toast } from "../kit/notices.js";
import { Playback } from "./playback.js";
import { holdRedrawFor, redraw } from "../kit/redraw.js";
import { closeSheet, closing, openSheet } from "../kit/sheet.js";
import { recall, remember } from "../kit/storage.js";
import { noteAnswer } from "../kit/taps.js";
import { TileLayer } from "../board/tiles.js";

/** @import {Button, Guide, Myself, Order, SheetCard, View} from "../types.js" */
/** @typedef {Pick<Button, "action" | "wish"> & {label?: string}} Deed */

const READY_AGAIN_MS = 500;

export class Table {
  /** @type {Fetched<Guide>} */
  guide = new Fetched("guide");
  /** @type {Fetched<Myself>} */
  #myself = new Fetched("me");
  #isSpreadAside = false;
  #isSayingReady = false;
  /** Whether the result has been put aside, to look at the board. */
  resultAside = false;
  /** @type {Map<string | undefined, (SheetCard | undefined)[]>} What is picked in each form, by its button's role. */
  drafts = new Map();
  /** @type {Promise<unknown>} The last thing in line to be sent. */
  #last = Promise.resolve();
  #unanswered = 0;
  /** @type {Set<string>} The buttons among those, each with the step at which it was pressed. */
  #pressed = new Set();

  /**
   * @param {import("../connection.js").Link} connection
   * @param {View} view
   * @param {import("../device/device.js").Device} [device] In an exported page, which all who play pass round.
   */
  constructor(connection, view, device) {
    forgetArt();
    closeSheet();
    this.connection = connection;
    this.view = view;
    this.device = device;
    this.playback = new Playback(
      view,
      () => this.board.drawPieces(),
      ({ sound }) => device?.speaker.play(sound),
    );
    this.board = new Board(this);
    this.tiles = new TileLayer(this);
    this.notebook = new Notebook(this);
    tellChanges(null, view);
  }

  /** It offers nothing until the dice and the pawns have come to rest. */
  get screen() {
    const { screen } = this.view.page;
    return screen && this.playback.isMoving ? { ...screen, prompt: "", buttons: [], targets: [] } : screen;
  }

  /** This player's own. */
  get name() {
    const name = this.#myself.get()?.name;
    if (name && name !== recall("name")) remember("name", name);
    return name ?? recall("name");
  }

  /** How the class answered, until that is put away. */
  get spread() {
    return this.#isSpreadAside ? undefined : this.view.page.lesson.spread;
  }

  putSpreadAside() {
    this.#isSpreadAside = true;
    redraw();
  }

  /** Starts this board's clock, once every tile has its picture. */
  async sayIfReady() {
    const { tiles } = this.view.page.screen ?? {};
    const isAwaited = tiles?.verb && this.connection.clock?.running === false && !this.#isSayingReady;
    if (!isAwaited || document.hidden || !tiles.faces.every(({ art }) => artAddress(art))) return;
    this.#isSayingReady = true;
    await this.post("ready", {});
    setTimeout(() => (this.#isSayingReady = false), READY_AGAIN_MS);
  }

  /** Whether an action is on its way. */
  get busy() {
    return this.#unanswered > 0;
  }

  /** Whether the game waits for this player, who has seen what led up to that. */
  get isAsked() {
    return isMyTurn(this.view) && !this.playback.isMoving;
  }

  /** The one that is being shown. */
  get turn() {
    return (!this.isAsked && this.playback.moment?.turn) || turnOf(this.view);
  }

  /** @param {number | null} seat */
  player(seat) {
    return this.view.page.players.find((player) => player.seat === seat);
  }

  /** @param {View} view */
  update(view) {
    const before = this.view;
    this.view = view;
    if (!this.screen?.result) this.resultAside = false;
    if (before.page.stage === "lobby" && view.page.stage !== "lobby") closeSheet();
    if (!view.page.lesson.spread) this.#isSpreadAside = false;
    const [was, is] = [before.page.company, view.page.company];
    if (is.renames !== was.renames) this.#myself.expire();
    if (is.news && String(is.news) !== String(was.news)) toast(is.news[1]);
    if (view.to_act !== before.to_act) this.drafts.clear();
    this.playback.update(before, view);
    this.tiles.update(before, view);
    tellChanges(before, view);
  }

  /**
   * Does what a button on the screen says. If it has to wait for an earlier move, it is done only if it is still offered.
   * @param {Deed} deed
   */
  async send(deed) {
    const seen = this.view;
    const press = JSON.stringify([seen.step, deed.action, deed.wish]);
    if (this.#pressed.has(press)) return;
    this.#pressed.add(press);
    this.playback.moveOn();
    clearToast();
    await this.sendInOrder(() => (isStillOffered(deed, seen, this.view) ? deed : undefined));
    this.#pressed.delete(press);
    noteAnswer();
  }

  /**
   * @param {() => Deed | undefined} decide Called once all that came before has been answered.
   * @returns {Promise<"done" | "refused" | "dropped">}
   */
  async sendInOrder(decide) {
    this.#unanswered += 1;
    redraw();
    const answered = this.#inOrder(async () => {
      const [deed, { step }] = [decide(), this.view];
      if (!deed) return "dropped";
      const { action, wish } = deed;
      const sent = action === undefined ? this.#post("wish", { step, wish }) : this.#post("act", { step, action });
      return (await sent) ? "done" : "refused";
    });
    if (this.device) void holdRedrawFor(answered);
    const outcome = await answered;
    this.#unanswered -= 1;
    redraw();
    return outcome;
  }

  /**
   * Opens a sheet that offers what can be done now. It closes if the game moves on.
   * @param {() => import("../kit/sheet.js").Contents} draw
   */
  openForStep(draw) {
    const { step } = this.view;
    openSheet(() => (this.view.step === step ? draw() : null));
  }

  /**
   * Buttons for a sheet.
   * @param {Button[]} options
   */
  choices(options) {
    return options.map((option) =>
      button(
        option,
        closing(() => this.send(option)),
      ),
    );
  }

  /** @param {Order} order */
  order(order) {
    return this.post("order", order);
  }

  /**
   * @param {"act" | "wish" | "order" | "start" | "ready" | "me" | "delegate" | "pause" | "pace" | "unveil"} route
   * @param {unknown} body
   */
  post(route, body) {
    return this.#inOrder(() => this.#post(route, body));
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  #inOrder(job) {
    const done = this.#last.then(() => this.connection.caughtUp).then(job);
    // Whoever waits for `done` hears of a fault.
    this.#last = done.catch(() => {});
    return done;
  }

  /**
   * @param {string} route
   * @param {unknown} body
   */
  async #post(route, body) {
    try {
      await this.connection.send(route, body);
      return true;
    } catch (error) {
      // The join form says so instead.
      if (!(error instanceof Refusal && error.status === 401)) toast(sentenceFor(error));
      return false;
    } finally {
      redraw();
    }
  }
}

/**
 * @param {Deed} deed
 * @param {View} seen The view in which it was picked.
 * @param {View} view
 */
function isStillOffered({ action = "", wish, label }, seen, view) {
  if (view.step === seen.step) return view.legal.includes(action) || !seen.legal.includes(action);
  const { screen, players } = view.page;
  const deals = players.flatMap(({ chips }) => chips.flatMap(({ buttons }) => buttons));
  const offers = [...(screen?.buttons ?? []), ...(screen?.targets ?? []), ...deals];
  // The second option of another card has the same action.
  return offers.some((offer) => (offer.action ?? "") === action && offer.wish === wish && offer.label === label);
}

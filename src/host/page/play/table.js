// One game as this page has it: the latest view, what is shown of it so far, and the ways to act on it.

import { Refusal, sentenceFor } from "../api.js";
import { forgetArt } from "../kit/art.js";
import { isMyTurn, tellChanges, turnOf } from "./attention.js";
import { Board } from "../board/board.js";
import { button } from "../kit/controls.js";
import { Fetched } from "../kit/fetched.js";
import { Notebook } from "./notebook.js";
import { clearToast, toast } from "../kit/notices.js";
import { Playback } from "./playback.js";
import { redraw } from "../kit/redraw.js";
import { closeSheet, closing, openSheet } from "../kit/sheet.js";
import { noteAnswer } from "../kit/taps.js";
import { TileLayer } from "../board/tiles.js";

/** @import {Button, Guide, Order, View} from "../types.js" */

export class Table {
  /** @type {Fetched<Guide>} */
  guide = new Fetched("guide");
  /** Whether an action is on its way. */
  busy = false;
  /** Whether the result has been put aside, to look at the board. */
  resultAside = false;

  /**
   * @param {import("../connection.js").Connection} connection
   * @param {string} name
   * @param {View} view
   */
  constructor(connection, name, view) {
    forgetArt();
    closeSheet();
    this.connection = connection;
    this.name = name;
    this.view = view;
    this.playback = new Playback(view, () => this.board.drawPieces());
    this.board = new Board(this);
    this.tiles = new TileLayer(this);
    this.notebook = new Notebook(this);
    tellChanges(null, view);
  }

  get screen() {
    return this.view.page.screen;
  }

  /** The one that is being shown, unless the game is waiting for this player. */
  get turn() {
    return (!isMyTurn(this.view) && this.playback.moment?.turn) || turnOf(this.view);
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
    this.playback.update(before, view);
    this.tiles.update(before, view);
    tellChanges(before, view);
  }

  /**
   * Does one thing at the step that is on the screen.
   * @param {Pick<Button, "action" | "wish">} what
   * @returns {Promise<boolean>} Whether it was done.
   */
  async send({ action, wish }) {
    if (this.busy) return false;
    this.busy = true;
    this.playback.moveOn();
    clearToast();
    const { step } = this.view;
    const done = await (action === undefined ? this.post("wish", { step, wish }) : this.post("act", { step, action }));
    this.busy = false;
    noteAnswer();
    redraw();
    return done;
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
   * @param {"act" | "wish" | "order" | "start"} route
   * @param {unknown} body
   */
  async post(route, body) {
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

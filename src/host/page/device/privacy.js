// Whose secrets are on the screen, when several people share it. As in the window, everyone watches the rolls and the
// walks; a hand shows while its owner holds a button or a key; and the screen is handed over to choose a card to show.
// The player sends no secret until it is asked to unveil one.

import { cardRow, pawnOf } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { isSheetOpen, openSheet } from "../kit/sheet.js";
import { Notebook } from "../play/notebook.js";
import { phrase, say } from "../kit/say.js";

/** @import {Moment, Player} from "../types.js" */

export const PEEK_KEY = "H";

export class Privacy {
  /** @type {"hand" | "moment" | "notes" | "choice" | undefined} What has been asked to be seen. */
  #wanted;
  #device;

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.#device = device;
  }

  /** Another seat's secrets are in the view, or nobody's. */
  noteChange() {
    const { table, isVeiled } = this.#device;
    // It holds the odds of whoever looked last.
    table.notebook = new Notebook(table);
    if (isVeiled && this.#wanted === "choice") this.#wanted = undefined;
  }

  /** After each drawing of the page. */
  veilClosedNotes() {
    if (this.#wanted === "notes" && !isSheetOpen()) this.#veil();
  }

  /** A button or a key has been let go. */
  release() {
    if (this.#wanted === "hand" || this.#wanted === "moment") this.#veil();
  }

  /** Shows what the button that has the key would. */
  peek() {
    const secret = this.#device.table.playback.kept.at(-1)?.secret_of;
    const seat = secret ?? this.#personAsked()?.seat;
    if (seat && this.#device.veilsHands && !this.#wanted) void this.#unveil(seat, secret ? "moment" : "hand");
  }

  tools() {
    const person = this.#personAsked();
    if (!this.#device.veilsHands || this.#isHandingOver()) return [];
    const isSecretUp = this.#device.table.playback.kept.some(({ secret_of }) => secret_of);
    return [
      person &&
        !isSecretUp &&
        this.#wanted !== "choice" &&
        this.#holdButton({ label: say("page-your-cards"), note: say("page-hold-to-see") }),
      button({ label: say("page-notes"), icon: "notes" }, () => this.#openNotes()),
    ];
  }

  hand() {
    const cards = this.#wanted === "hand" && this.#device.table.screen?.detective?.hand;
    if (!cards || cards.length === 0) return null;
    return h("div.note.peek", { role: "group", "aria-label": say("page-your-cards") }, cardRow(cards));
  }

  /**
   * With its secret, while its reader is looking.
   * @param {Moment} moment
   */
  whole(moment) {
    const { table, latest } = this.#device;
    const isLooking = this.#wanted === "moment" && moment.secret_of === latest.unveiled;
    return isLooking ? table.screen?.moments.find(({ index }) => index === moment.index) : undefined;
  }

  /** @param {Moment} moment */
  lookAt({ secret_of }) {
    const reader = secret_of && this.#device.table.player(secret_of);
    return reader ? this.#holdButton({ label: say("page-hold-to-look", { name: reader.name }) }) : null;
  }

  handOver() {
    const [{ table }, person] = [this.#device, this.#personAsked()];
    if (!person || !this.#isHandingOver()) return null;
    return h(
      "section.cover.hand-over",
      { "aria-label": say("page-pass-screen") },
      pawnOf(person),
      h("h2", {}, phrase("page-pass-to", { name: words("bdi", person.name) })),
      h("p", {}, phrase("page-must-show", { name: words("bdi", person.name) })),
      button({ label: say("page-only-me"), icon: "eye", primary: true }, () => this.#unveil(person.seat, "choice")),
      button({ label: say("page-choose-for-me") }, () => table.post("delegate", { step: table.view.step })),
    );
  }

  #personAsked() {
    const { table, people } = this.#device;
    return table.playback.isMoving ? undefined : people.find(({ seat }) => seat === table.view.to_act);
  }

  #isHandingOver() {
    const { table, isVeiled } = this.#device;
    return isVeiled && Boolean(this.#personAsked() && table.screen?.is_reply) && !table.playback.eventful;
  }

  /**
   * @param {{label: string, note?: string}} look
   * @returns {import("../kit/dom.js").Sketch}
   */
  #holdButton(look) {
    const sketch = button({ ...look, icon: "eye" }, () => {});
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => ["Enter", " "].includes(event.key) && this.peek();
    /** @param {Event} event A long touch would open a menu. */
    const oncontextmenu = (event) => event.preventDefault();
    const props = { onpointerdown: () => this.peek(), onkeydown, oncontextmenu, "aria-keyshortcuts": PEEK_KEY };
    return { ...sketch, props: { ...sketch.props, ...props, "data-hold": "" } };
  }

  #openNotes() {
    const { table, people } = this.#device;
    /** @param {Player} person */
    const open = async ({ seat }) => {
      await this.#unveil(seat, "notes");
      if (this.#wanted === "notes") table.notebook.open();
    };
    const choices = people.map((person) =>
      button({ label: say("page-only-them", { name: person.name }), art: person.pawn.art }, () => open(person)),
    );
    const body = [h("p.quiet", {}, say("page-notes-are-secret")), h("div.choices.long", {}, choices)];
    openSheet(() => ({ title: say("page-whose-notes"), body }));
  }

  /**
   * @param {number} seat
   * @param {"hand" | "moment" | "notes" | "choice"} wanted
   */
  #unveil(seat, wanted) {
    this.#wanted = wanted;
    return this.#device.table.post("unveil", seat);
  }

  #veil() {
    this.#wanted = undefined;
    redraw();
    void this.#device.table.post("unveil", null);
  }
}

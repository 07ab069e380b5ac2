// The first screen: the board, and who is playing.

import { pawnOf, picture } from "../kit/art.js";
import { button, dropDown, iconButton } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { Fetched } from "../kit/fetched.js";
import { notices } from "../kit/notices.js";
import { redraw } from "../kit/redraw.js";
import { openSheet, sheetOr } from "../kit/sheet.js";
import { recall, remember } from "../kit/storage.js";
import { LEVELS } from "../lobby/seating.js";
import { rules, story } from "../play/about.js";
import { say } from "../kit/say.js";

/** @import {Chair, Cover, Guide, Level} from "../types.js" */

const PERSON = "person";

/**
 * Those of the last game, or else those that the design asks for.
 * @param {Cover} cover
 * @returns {Chair[]}
 */
function lastSeats({ seats, pawns, fewest, most }) {
  try {
    /** @type {Chair[]} */
    const last = JSON.parse(recall("seats"));
    if (last.length >= fewest && last.length <= most && last.every(({ piece }) => piece < (pawns.length || 1)))
      return last;
  } catch {
    // There has been no game yet.
  }
  return structuredClone(seats);
}

/**
 * @param {Cover} cover
 * @param {(seats: Chair[]) => unknown} begin
 * @param {(() => unknown) | undefined} goBack To the game that a new one would replace.
 */
export function seatsPage(cover, begin, goBack) {
  const seats = lastSeats(cover);
  /** @type {Fetched<Guide>} */
  const guide = new Fetched("guide");
  let isBeginning = false;

  async function start() {
    if (isBeginning) return;
    isBeginning = true;
    remember("seats", JSON.stringify(seats));
    redraw();
    await begin(seats);
    isBeginning = false;
    redraw();
  }

  function add() {
    const piece = cover.pawns.findIndex((_, number) => seats.every((seat) => seat.piece !== number));
    seats.push({ piece, name: "", level: null });
    seats.sort((one, other) => one.piece - other.piece);
    redraw();
  }

  /**
   * @param {Chair} seat
   * @param {number} place
   */
  function row(seat, place) {
    const pawn = cover.pawns.at(seat.piece);
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => (seat.name = target.value);
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key, isComposing }) => key === "Enter" && !isComposing && start();
    /** @param {string} who */
    const give = (who) => {
      seat.level = who === PERSON ? null : /** @type {Level} */ (who);
      redraw();
    };
    const remove = () => {
      seats.splice(place, 1);
      redraw();
    };
    const label = pawn ? say("page-name-of", { pawn: pawn.label }) : say("page-your-name");
    const typing = { type: "text", "aria-label": label, maxlength: 40, dir: "auto", oninput, onkeydown };
    return h(
      "li",
      { key: seat.piece },
      pawn && pawnOf({ pawn }),
      seat.level
        ? words("b.name", pawn?.label)
        : h("input", { ...typing, value: seat.name, placeholder: pawn?.label ?? label }),
      pawn &&
        dropDown(
          say("page-who-plays", { pawn: pawn.label }),
          [[PERSON, say("page-person")], ...LEVELS],
          seat.level ?? PERSON,
          give,
        ),
      pawn && seats.length > cover.fewest && iconButton("close", say("page-remove-pawn", { pawn: pawn.label }), remove),
    );
  }

  const openRules = () =>
    openSheet(() => {
      const arrived = guide.get();
      return { title: say("page-how-to-play"), body: arrived ? rules(arrived) : h("span.spinner"), tall: true };
    });

  return () => [
    h(
      "main.setup",
      {},
      h("div.showcase", {}, picture(".preview", { art: cover.board, label: say("page-the-board") })),
      h(
        "section",
        {},
        h("h1", { tabindex: -1, dir: "auto", "data-home": "" }, cover.title || "Gridsmith"),
        story(guide.get()),
        h("h2", {}, say("page-who-is-playing")),
        h("ul.people.chairs", {}, seats.map(row)),
        seats.length < cover.most && button({ label: say("page-add-player"), icon: "plus" }, add),
        cover.is_homework && h("p.quiet", {}, say("page-is-homework")),
      ),
      h(
        "footer",
        {},
        h(
          "div.row",
          {},
          button({ label: say("page-how-to-play"), icon: "help" }, openRules),
          goBack && button({ label: say("page-back-to-game"), icon: "undo" }, goBack),
        ),
        button(
          {
            label: isBeginning ? say("page-setting-up") : goBack ? say("page-start-new") : say("page-start"),
            icon: "play",
            primary: true,
          },
          start,
        ),
      ),
    ),
    sheetOr(notices(""), { reminder: null, news: false, demand: "" }),
  ];
}

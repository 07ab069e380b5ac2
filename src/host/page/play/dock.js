// What is under the thumb: the dice, what has just happened, and all that this seat can do now.

import { openAbout } from "./about.js";
import { cardRow, picture } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { factsOf } from "./players.js";
import { redraw } from "../kit/redraw.js";
import { openTargets } from "../board/targets.js";
import { openTheory } from "./theory.js";
import { moveButtons } from "../board/ways.js";
import { listOf, say } from "../kit/say.js";

/** @import {Table} from "./table.js" */
/** @import {Die, Screen} from "../types.js" */

const LONG_PROMPT = 60;
/** Asking for the window's size would lay the page out in the middle of a tap. */
const PORTRAIT = matchMedia("(orientation: portrait)");
/** @type {Record<string, import("../kit/icons.js").IconName | undefined>} By role. */
const ICONS = { roll: "die", draw: "cards" };

/** @param {Table} table */
export function dock(table) {
  const { screen, view } = table;
  if (!screen || table.spread) return null;
  const controls = view.page.stage === "playing" ? [...tools(table, screen), ...deeds(table, screen)] : [];
  const sketches = controls.flatMap((control) => control || []);
  const primary = sketches.filter(({ props }) => props.class === "primary");
  const others = sketches.filter((control) => !primary.includes(control));
  return [
    ticker(table, screen),
    h(
      "div.controls",
      {},
      !table.isAsked && !view.page.host && waiting(table, screen),
      view.page.stage === "playing" && moveButtons(table, screen),
      others.length > 0 && h("div.row.lesser", {}, others),
      primary.length > 0 && h("div.row.main", {}, primary),
    ),
  ];
}

/**
 * @param {Table} table
 * @param {Screen} screen
 */
function ticker(table, { prompt, goal, tiles, question }) {
  const { playback, view } = table;
  const isAlone = view.page.players.length === 0;
  const cut = tiles?.verb && !table.board.camera.showsWhole;
  const picked = cut && table.tiles.picked;
  // Asking for the window's size lays the page out.
  const more = () => " " + (PORTRAIT.matches ? say("page-drag-or-turn") : say("page-drag"));
  const asked = view.page.stage === "playing" ? prompt + (cut ? more() : "") : "";
  // A long prompt needs all the room.
  const hasRoom = asked.length <= LONG_PROMPT || tiles;
  return h(
    "div.ticker",
    {},
    hasRoom && playback.dice.length > 0 && dice(playback.dice, playback.throws),
    picked && picture(".picked", picked.face),
    h(
      "button.wording",
      { type: "button", title: say("page-open-log"), onclick: () => openAbout(table, "log") },
      hasRoom &&
        !(question && asked) &&
        words("span.latest", table.tiles.longLabels || (isAlone ? "" : playback.text) || goal),
      " ",
      words("b.prompt", asked),
    ),
  );
}

/**
 * @param {Die[]} thrown
 * @param {number} throws
 */
function dice(thrown, throws) {
  /** @param {Die} die */
  const side = ({ face, pips }) =>
    pips.length === 0
      ? `${face}`
      : h(
          "svg",
          { viewBox: "-2 -2 4 4" },
          pips.map(([cx, cy]) => h("circle", { cx, cy, r: 0.38 })),
        );
  const faces = thrown.map(({ face }) => face);
  const label = say("page-dice", { faces: listOf(faces) });
  return h(
    "div.dice",
    { key: throws, class: throws > 0 && "thrown", role: "img", "aria-label": label },
    thrown.map((die) => h("span.die", {}, side(die))),
  );
}

/**
 * What fills the dock while there is nothing to do.
 * @param {Table} table
 * @param {Screen} screen
 */
function waiting(table, { detective, tiles, goal, pieces, question, result }) {
  if (result && !table.playback.eventful && !table.device) return h("p.idle.quiet", {}, say("page-another-game"));
  if (tiles || question || result || table.device?.isPassedRound) return null;
  if (detective?.hand.length)
    return h("div.hand", { role: "group", "aria-label": say("page-your-cards") }, cardRow(detective.hand));
  const me = table.player(table.view.seat);
  const notes = me && factsOf(me).map((note) => words("span.fact", note));
  const hasCells = table.view.page.game === "race" && pieces.some(({ seat }) => seat);
  const tip = hasCells ? say("page-tap-a-cell") : goal;
  return h("div.idle", {}, h("p", {}, notes), words("p.quiet", tip));
}

/**
 * The controls that only open or show something.
 * @param {Table} table
 * @param {Screen} screen
 */
function tools(table, screen) {
  const { detective, targets, question, result } = screen;
  const { playback } = table;
  const toggleResult = () => {
    table.resultAside = !table.resultAside;
    redraw();
  };
  const chips = table.player(table.view.seat)?.chips ?? [];
  const hasDeals = table.isAsked && chips.some(({ buttons }) => buttons.length > 0);
  const held = playback.eventful && (question || result);
  return [
    detective &&
      !table.device?.veilsHands &&
      button({ label: say("page-notes"), icon: "notes" }, () => table.notebook.open()),
    targets.some(({ dot }) => dot) &&
      button({ label: say("page-list"), icon: "list" }, () => openTargets(table, targets)),
    hasDeals && button({ label: say("page-deals-more") }, () => openDeals(table, chips)),
    held && button({ label: say("page-skip"), icon: "play" }, () => playback.skip()),
    result &&
      !held &&
      button({ label: table.resultAside ? say("page-see-result") : say("page-see-board") }, toggleResult),
    ...(table.device?.tools() ?? []),
  ];
}

/**
 * @param {Table} table
 * @param {Screen} screen
 */
function deeds(table, { buttons, question }) {
  // The buttons of a question would make no sense before it.
  if (question && table.playback.eventful) return [];
  return buttons.map((it) =>
    button({ ...it, icon: ICONS[it.role ?? ""] }, () =>
      it.form ? openTheory(table, it.role, it.form) : table.send(it),
    ),
  );
}

/**
 * @param {Table} table
 * @param {import("../types.js").Chip[]} chips
 */
function openDeals(table, chips) {
  const body = chips.map(({ label, note, buttons }) => [
    words("h3", label),
    words("p.quiet", note),
    h("div.choices.long", { role: "group", "aria-label": label }, table.choices(buttons)),
  ]);
  table.openForStep(() => ({ title: say("page-deals"), body }));
}

// The rules, the log and what each place on the board does, in one sheet.

import { h, words } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { redraw } from "../kit/redraw.js";
import { closing, openSheet } from "../kit/sheet.js";
import { phrase, say } from "../kit/say.js";

/** @import {Table} from "./table.js" */
/** @import {Guide} from "../types.js" */
/** @typedef {"rules" | "board" | "log"} Tab */

const TITLES = { rules: say("page-rules"), board: say("page-board"), log: say("page-log") };

/**
 * @param {Table} table
 * @param {Tab} tab
 */
export function openAbout(table, tab) {
  /** @param {Tab} name */
  function tabButton(name) {
    const onclick = () => {
      tab = name;
      redraw();
    };
    return h("button", { key: name, type: "button", "aria-pressed": name === tab, onclick }, TITLES[name]);
  }

  openSheet(() => {
    const guide = table.guide.get();
    const places = guide?.places.filter(({ is_plain }) => !is_plain) ?? [];
    const pieces = table.screen?.pieces.map(({ label }) => label).reverse() ?? [];
    const { log } = table.view;
    const body = {
      rules: () => (guide ? rules(guide) : h("span.spinner")),
      board: () => [
        pieces.length > 0 && [h("h3", {}, say("page-on-the-board")), paragraphs(pieces)],
        places.map((place) => [words("h3", place.title), paragraphs(linesOf(table, place))]),
      ],
      log: () => (log.length > 0 ? logLines(table, log.length) : h("p.quiet", {}, say("page-empty-log"))),
    }[tab]();
    const tabs = [tabButton("rules"), places.length + pieces.length > 0 && tabButton("board"), tabButton("log")];
    return { title: TITLES[tab], head: h("div.tabs", {}, tabs), body, tall: true };
  });
}

/**
 * @param {Table} table
 * @param {import("../types.js").Place} place
 */
export function linesOf({ screen }, { lines, remark }) {
  return screen && remark !== null ? [...lines, screen.remarks[remark]] : lines;
}

/**
 * The latest comes first. A line that tells of a place shows it on the board.
 * @param {Table} table
 * @param {number} count
 */
export function logLines({ view, board }, count) {
  const lines = view.log.map((line, number) => {
    const spot = view.page.spots[number];
    if (!spot) return words(view.page.company.undone.includes(number) ? "li.undone" : "li", line);
    /** @type {(at?: import("../types.js").Box) => (event: PointerEvent) => unknown} */
    const hover = (at) => (event) =>
      event.pointerType === "mouse" && !document.querySelector("dialog") && board.pointAt(at);
    const onclick = closing(() => board.pointAt(spot));
    const props = {
      type: "button",
      title: say("page-show-on-board"),
      onclick,
      onpointerenter: hover(spot),
      onpointerleave: hover(),
    };
    return h("li.placed", {}, h("button", props, words("span", line), icon("pin")));
  });
  return h("ul.log", {}, lines.slice(-count).reverse());
}

/** @param {Guide | undefined} guide */
export function story(guide) {
  return guide?.story.length ? h("div.story", {}, paragraphs(guide.story)) : null;
}

/** @param {string[]} texts */
function paragraphs(texts) {
  return texts.map((text) => words("p", text));
}

/** @param {Guide} guide */
export function rules(guide) {
  /** @type {(text: string, href: string) => import("../kit/dom.js").Child} */
  const link = (text, href) => h("a", { href, target: "_blank", rel: "noreferrer" }, text);
  return [
    story(guide),
    guide.rules.map((section) => [words("h3", section.heading), paragraphs(section.paragraphs)]),
    h(
      "p.credit",
      {},
      phrase("page-credit", {
        twemoji: link("Twemoji", "https://github.com/jdecked/twemoji"),
        licence: link("CC BY 4.0", "https://creativecommons.org/licenses/by/4.0/"),
      }),
    ),
  ];
}

// The one dialog that may be open, which slides up over the game.

import { onBack } from "./back.js";
import { button, iconButton } from "./controls.js";
import { h, words } from "./dom.js";
import { redraw } from "./redraw.js";
import { say } from "./say.js";

/** @import {Child, Sketch} from "./dom.js" */
/** @typedef {{title: string, head?: Child, body: Child, foot?: Child, tall?: boolean}} Contents */
/**
 * @typedef {object} Behind What a sheet would hide.
 * @property {Child} reminder That the player is waited for.
 * @property {Sketch | false | undefined} news A card that is on show, with a key. A newer one shows in the sheet too.
 * @property {string} demand Stands for the question or the result that is on show. A newer one closes the sheet.
 */

/** @type {(() => Contents | null) | null} */
let contents = null;
/** Whether it has been open with nothing waiting behind it. Who opens it in their own turn needs no reminder. */
let wasFree = false;
/** @type {{news: unknown, demand: string} | undefined} What was behind it when it was opened. */
let known;

/** @param {() => Contents | null} draw Called at each redraw. The sheet closes once it gives nothing. */
export function openSheet(draw) {
  contents = draw;
  wasFree = false;
  known = undefined;
  redraw();
}

export function isSheetOpen() {
  return contents !== null;
}

export function closeSheet() {
  contents = null;
  onBack(null);
  // Closing it, rather than only removing it, hands the focus back to what opened it.
  document.querySelector("dialog")?.close();
  redraw();
}

/**
 * @param {{title: string, text: string, label: string}} question
 * @param {() => unknown} onYes
 */
export function confirmFirst({ title, text, label }, onYes) {
  openSheet(() => ({
    title,
    body: words("p", text),
    foot: [button({ label: say("page-cancel") }, closeSheet), button({ label, primary: true }, closing(onYes))],
  }));
}

/** @param {HTMLDialogElement} dialog */
function show(dialog) {
  dialog.showModal();
  // In another site's frame, `autofocus` is refused.
  dialog.querySelector("h2")?.focus();
}

/** @param {() => unknown} act */
export function closing(act) {
  return () => {
    closeSheet();
    act();
  };
}

/**
 * @param {Child} notices All outside an open dialog is inert, so they are drawn inside it.
 * @param {Behind} behind
 */
export function sheetOr(notices, { reminder, news, demand }) {
  known ??= { news: news && news.props.key, demand };
  if (!demand) known.demand = "";
  const drawn = demand === known.demand && contents?.();
  onBack(drawn ? closeSheet : null);
  if (!drawn) {
    contents = null;
    return notices;
  }
  wasFree ||= !reminder;
  const foot = drawn.foot ?? (wasFree && reminder);
  return h(
    "dialog.sheet",
    {
      class: drawn.tall && "tall",
      "aria-labelledby": "sheet-title",
      mounted: show,
      onclose: (/** @type {{target: Node}} */ { target }) => target.isConnected && closeSheet(),
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheet(),
    },
    h(
      "header",
      {},
      h("h2", { id: "sheet-title", class: Boolean(drawn.head) && "unseen", dir: "auto", tabindex: -1 }, drawn.title),
      drawn.head,
      iconButton("close", say("page-close"), closeSheet),
    ),
    h("div.body", { key: drawn.title, tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, drawn.body),
    news && news.props.key !== known.news && news,
    foot && h("footer", {}, foot),
    notices,
  );
}

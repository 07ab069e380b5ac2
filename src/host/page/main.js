// Finds out who this is, from the link or from memory, and shows the page that fits.

import { useToken } from "./api.js";
import { Connection } from "./connection.js";
import { h } from "./kit/dom.js";
import { gamePage } from "./play/game-page.js";
import { joinPage, messagePage } from "./lobby/join.js";
import { notices } from "./kit/notices.js";
import { redraw, showPage } from "./kit/redraw.js";
import { closeSheet } from "./kit/sheet.js";
import { recall, remember } from "./kit/storage.js";
import { Table } from "./play/table.js";
import { guardTaps } from "./kit/taps.js";
import { followMoveKeys } from "./board/ways.js";
import { prepareWords, say } from "./kit/say.js";

/**
 * @param {string} token
 * @param {(why: import("./api.js").Refusal) => void} onUnknown
 */
function enter(token, onUnknown) {
  useToken(token);
  setTimeout(prepareWords);
  /** @type {Table | undefined} */
  let table;
  const connection = new Connection(
    (view) => {
      if (table?.view.page.games === view.page.games) table.update(view);
      else table = new Table(connection, view);
      redraw();
    },
    (why) => {
      closeSheet();
      onUnknown(why);
    },
  );
  showPage(() =>
    table ? gamePage(table) : [messagePage(h("span.spinner"), say("page-finding-game")), notices(connection.trouble)],
  );
}

/** @param {string} token */
function enterAsHost(token) {
  if (token) remember("host", token);
  // The address may be on a projector. What is left of it still tells this tab from a player's.
  history.replaceState(null, "", "#host");
  const advice = say("page-open-host-link");
  enter(recall("host"), () => showPage(() => messagePage(say("page-other-game"), advice)));
}

/** @param {string} code From the link, or empty. */
function enterAsPlayer(code) {
  /** @param {string} token */
  const play = (token) =>
    enter(token, (why) => {
      // Another tab may have joined again meanwhile.
      if (recall("token") !== token && recall("token")) return play(recall("token"));
      remember("token", "");
      // Someone who scans the code of a new game need not hear of the last.
      join(code && why.cause === "refused-stranger" ? "" : why.message);
    });
  /** @param {string} message */
  const join = (message) => showPage(joinPage(code, message, play));

  if (recall("token")) play(recall("token"));
  else join("");
}

guardTaps();
followMoveKeys();
// A new link that is opened in this tab differs only after the #, and would not load the page again.
addEventListener("hashchange", () => location.reload());
const link = new URLSearchParams(location.hash.slice(1));
if (link.has("host")) enterAsHost(link.get("host") ?? "");
else enterAsPlayer((link.get("code") ?? "").toUpperCase());

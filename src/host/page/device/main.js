// Starts an exported page: it carries on the game that the browser has kept, or else asks who is playing.

import { answerWith, sentenceFor } from "../api.js";
import { followMoveKeys } from "../board/ways.js";
import { forgetArt } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { toast } from "../kit/notices.js";
import { showPage } from "../kit/redraw.js";
import { recall, remember, rememberFor } from "../kit/storage.js";
import { guardTaps } from "../kit/taps.js";
import { gamePage } from "../play/game-page.js";
import { Device } from "./device.js";
import { keptGame } from "./kept.js";
import { followKeys } from "./keys.js";
import { Player, held } from "./player.js";
import { seatsPage } from "./seats.js";
import { Speaker } from "./speaker.js";
import { prepareWords, say } from "../kit/say.js";

/** @import {Chair, Cover, PlayerRequest} from "../types.js" */

/** By then the first screen has its pictures. */
const SETTLING_MS = 700;

/**
 * @param {string} title
 * @param {string} text
 * @param {import("../kit/dom.js").Child} [more]
 */
function tell(title, text, more) {
  showPage(() => h("main.welcome", {}, h("h1", {}, title), words("p.quiet", text), more));
}

/** @param {string} cause */
function tellOfFault(cause) {
  const startAgain = () => {
    remember("game", "");
    location.reload();
  };
  tell(say("page-stopped"), cause, [
    button({ label: say("page-try-again"), primary: true }, () => location.reload()),
    recall("game") && button({ label: say("page-begin-new") }, startAgain),
  ]);
}

/** `#seed=7` in the address gives everyone the same dice and deals. */
function seed() {
  const digits = /^#seed=(\d{1,15})$/.exec(location.hash)?.[1];
  return digits ? Number(digits) : null;
}

async function start() {
  const player = new Player(tellOfFault);
  const speaker = new Speaker(player);
  /** @type {Device | undefined} */
  let device;

  /** @param {PlayerRequest} request One that begins a game, or carries one on. */
  async function play(request) {
    try {
      const game = (device = new Device(player, speaker, JSON.parse(await player.ask(request)), chooseSeats));
      if (recall("pace")) void game.table.post("pace", Number(recall("pace")));
      showPage(() => {
        queueMicrotask(() => game.privacy.veilClosedNotes());
        return gamePage(game.table);
      });
    } catch (error) {
      toast(sentenceFor(error));
    }
  }

  async function chooseSeats() {
    const resume = device?.kept.save;
    device?.putAside();
    device = undefined;
    /** @type {Cover} */
    const cover = JSON.parse(await player.ask("cover"));
    const begin = (/** @type {Chair[]} */ seats) => play({ begin: { seats, seed: seed() } });
    forgetArt();
    showPage(seatsPage(cover, begin, resume ? () => play({ resume }) : undefined));
  }

  answerWith((route) => player.fetch(route));
  guardTaps();
  followMoveKeys();
  followKeys(() => device, speaker);
  const resume = keptGame();
  if (resume) await play({ resume });
  if (!device) await chooseSeats().catch((error) => tell(say("page-unplayable"), sentenceFor(error)));
  setTimeout(() => speaker.prepare(), SETTLING_MS);
  setTimeout(prepareWords, SETTLING_MS);
  setTimeout(() => player.ask("rehearse").catch(() => {}), SETTLING_MS);
}

rememberFor(held("storage"));
// In an older browser the page's own words stay, which say what it needs.
if ("DecompressionStream" in window) start().catch((error) => tellOfFault(String(error)));

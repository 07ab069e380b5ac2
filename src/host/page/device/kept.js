// The game as this browser keeps it: the whole of it as it once stood, and the changes since.

import { recall, remember } from "../kit/storage.js";

/** @import {Save} from "../types.js" */

export class KeptGame {
  /** @type {Save} */
  save = { game: null, changes: "" };
  /** Whether the game will outlast a reload. */
  isKept = true;

  /** @param {Save} news */
  take({ game, changes }) {
    // Another window may have stored a game of its own.
    const isThere = game === null && this.isKept && recall("changes") === this.save.changes;
    this.save = { game: game ?? this.save.game, changes };
    this.isKept = (isThere || remember("game", this.save.game ?? "")) && remember("changes", changes);
    if (!this.isKept) remember("game", "");
  }
}

/** @returns {Save | null} */
export function keptGame() {
  const game = recall("game");
  return game ? { game, changes: recall("changes") } : null;
}

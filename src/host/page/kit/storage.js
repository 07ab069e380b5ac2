// What this browser remembers. Without storage, as in some private windows, the page works until it is closed.

/** @typedef {"token" | "name" | "key" | "host" | "assistant" | "game" | "changes" | "seats" | "sound" | "pace"} Memory */

/** A proxy may serve several games from one site, each under its own path. */
let owner = location.pathname.replace(/[^/]*$/, "");
/** @type {Map<Memory, string>} */
const unsaved = new Map();

/** @param {Memory} name */
const keyOf = (name) => `gridsmith ${owner} ${name}`;

/** @param {string} game Tells an exported game from every other, since a browser may give all files one storage. */
export function rememberFor(game) {
  owner = game;
}

/** @param {Memory} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/**
 * Tells whether it will outlast the page.
 * @param {Memory} name
 * @param {string} value
 */
export function remember(name, value) {
  unsaved.set(name, value);
  try {
    localStorage.setItem(keyOf(name), value);
    return unsaved.delete(name);
  } catch {
    forgetStored(name);
    return false;
  }
}

/** @param {Memory} name If there is no room for its new value, the old one must not come back. */
function forgetStored(name) {
  try {
    localStorage.removeItem(keyOf(name));
  } catch {
    // With no storage there is nothing to forget.
  }
}

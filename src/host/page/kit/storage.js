// What this browser remembers. Without storage, as in some private windows, the page works until it is closed.

/**
 * A proxy may serve several games from one site, each under its own path.
 * @param {string} name
 */
const keyOf = (name) => `gridsmith ${new URL(".", location.href).pathname} ${name}`;

/** @typedef {"token" | "name" | "key" | "host" | "assistant"} Memory */

/** @type {Map<Memory, string>} */
const unsaved = new Map();

/** @param {Memory} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Memory} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {
    unsaved.set(name, value);
  }
}

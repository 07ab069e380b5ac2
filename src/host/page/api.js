// One request to the host. Addresses are relative, so that a proxy may serve the page under any path.

import { say } from "./kit/say.js";

/** The host answered, with a sentence for the player. Any other error means that it was not reached. */
export class Refusal extends Error {
  /**
   * @param {string} sentence
   * @param {number} status
   * @param {string | null} [cause] The same in every language.
   */
  constructor(sentence, status, cause) {
    super(sentence);
    this.status = status;
    this.cause = cause;
  }
}

/** The status of a request of which only a part arrived. */
const CUT_SHORT = 408;

let token = "";
/** @type {((route: string) => Promise<string>) | undefined} */
let standIn;

/** @param {(route: string) => Promise<string>} answer Takes the host's place, in an exported page. */
export function answerWith(answer) {
  standIn = answer;
}

/** @param {string} newToken */
export function useToken(newToken) {
  token = newToken;
}

/**
 * @param {string} route
 * @param {{body?: unknown, headers?: Record<string, string>, seconds?: number, stop?: AbortController}} [options]
 *   A body makes it a POST.
 */
export async function request(route, { body, headers, seconds = 10, stop = new AbortController() } = {}) {
  if (standIn) return { text: await standIn(route), headers: new Headers() };
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    const response = await fetch(`api/${route}`, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        ...headers,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "Content-Type": "application/json" }),
      },
      body: JSON.stringify(body),
      signal: stop.signal,
    });
    const text = await response.text();
    if (response.ok) return { text, headers: response.headers };
    // A proxy's own error page is not JSON, and so counts as not reaching the host.
    const { error } = JSON.parse(text);
    const isRefusal = typeof error === "string" && response.status !== CUT_SHORT;
    throw isRefusal
      ? new Refusal(error, response.status, response.headers.get("Gridsmith-Cause"))
      : new Error(response.statusText);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {unknown} error */
export function sentenceFor(error) {
  return error instanceof Refusal ? error.message : say("page-unreachable");
}

/**
 * The wait before another try, in milliseconds. It varies, so that a class does not come back all at once.
 * @param {number} failures
 */
export function backOff(failures) {
  return Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

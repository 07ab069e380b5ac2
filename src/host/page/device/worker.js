// Runs the player beside the page, so that a computer's thinking never holds up a frame or a tap.

/** @typedef {{player: string, design: string, emoji: string, catalogue: string}} Supplies All but the design is gzipped, and in base64. */
/** @typedef {{text: string} | {refusal: string} | {fault: string}} Reply */
/** @typedef {{answer: (request: string, millis: number) => string}} Player */
/** @typedef {((options: {module_or_path: ArrayBuffer}) => Promise<unknown>) & {Player: new (design: string, emoji: string, catalogue: string) => Player}} Bindings */

/** @param {string} base64 */
function unpack(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * The first message has the supplies. Each later one is a request, and gets one reply, in order.
 * @param {Bindings} bindings
 */
export function serve(bindings) {
  /** @param {Supplies} supplies */
  async function open({ player, design, emoji, catalogue }) {
    await bindings({ module_or_path: await unpack(player).arrayBuffer() });
    return new bindings.Player(design, await unpack(emoji).text(), await unpack(catalogue).text());
  }

  /** @type {Promise<Player> | undefined} */
  let opened;
  addEventListener("message", async ({ data }) => {
    if (!opened) return void (opened = open(data)).catch(() => {});
    try {
      postMessage({ text: (await opened).answer(data, performance.now()) });
    } catch (error) {
      // The player throws its sentences as strings.
      postMessage(typeof error === "string" ? { refusal: error } : { fault: String(error) });
    }
  });
}

// Measures each shipped design's exported page in Chromium, with the processor slowed four times:
// `GRIDSMITH=target/release/gridsmith node tests/browser/benchmark.js [NAME]...`. A miss is marked, but fails nothing.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Exported, seat, stopWaiting } from "./exported.js";
import { ROOT } from "./host.js";
import { ANIMATED, Phone, launch } from "./phone.js";

const SLOWER = 4;
const TAPS = 6;
const TARGETS = { MB: 2.5, "ready ms": 2000, "begun ms": 2000, "tap ms": 100, "slowest tap ms": 100 };

/** Chromium slows only a page's own thread, so the worker is made to wait for the rest after each answer. */
function slowTheWorker(slower) {
  const prelude = `{
    let began;
    addEventListener("message", () => (began ??= performance.now()));
    const post = postMessage;
    postMessage = (reply) => {
      const until = performance.now() + ${slower - 1} * (performance.now() - (began ?? performance.now()));
      while (performance.now() < until);
      began = undefined;
      post(reply);
    };
  }`;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [prelude, ...parts] : parts, options);
    }
  };
}

/** Notes when the board is first there, and how long each tap takes until its answer is in the document. */
function watch() {
  window.taps = [];
  let [tapped, isAnswered] = [0, true];
  const note = ({ timeStamp, target }) => ([tapped, isAnswered] = [timeStamp, !target.closest(".play")]);
  addEventListener("click", note, { capture: true });
  new MutationObserver(() => {
    const has = (selector) => document.querySelector(selector) !== null;
    if (has(".setup .preview[src]")) window.ready ??= performance.now();
    if (has(".ground[src]") && !has(".stage img.awaited")) window.begun ??= performance.now() - tapped;
    if (isAnswered || has(".busy")) return;
    window.taps.push(performance.now() - tapped);
    isAnswered = true;
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

async function opened(test, browser, page) {
  const phone = await Phone.open(test, browser, { offline: true, ...ANIMATED });
  await phone.context.addInitScript(slowTheWorker, SLOWER);
  await phone.context.addInitScript(watch);
  // A new window keeps the browser busy for a moment.
  await phone.page.waitForTimeout(2000);
  const session = await phone.context.newCDPSession(phone.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  await phone.page.goto(`${page.url}#seed=1`);
  await phone.page.waitForFunction(() => window.ready, null, { polling: 200 });
  return phone;
}

/** Something that moves the game on, whatever the game. */
async function move(phone) {
  await phone.page.locator(".my-turn:not(.busy), .pairs, .ended").waitFor();
  await phone.page.waitForTimeout(1200);
  if (await phone.page.locator(".pairs").count()) {
    await phone.press(/^Hint/);
    // A second Hint would change nothing, and so would seem to be answered only by the tap after it.
    await phone
      .button(/, hint$/)
      .first()
      .waitFor();
    for (const tile of await phone.button(/, hint$/).elementHandles()) await phone.ready().then(() => tile.tap());
    return;
  }
  const idle = /…|Notes|Your cards|back|again|See the/;
  for (const selector of ["dialog .body button", "button.answer", "button.move", ".dock .primary", ".dock .button"]) {
    const button = phone.page.locator(selector).filter({ hasNotText: idle }).first();
    if (await button.count()) return phone.tap(button);
  }
}

async function measure(test, browser, design) {
  const page = new Exported(test, design);
  const phone = await opened(test, browser, page);
  const seats = await phone.page.locator(".chairs li").count();
  await seat(phone, ...Array.from({ length: seats }, (_, place) => `Player ${place + 1}`));
  for (let taps = 0; taps < (design.game === "pairs" ? 2 : TAPS); taps++) await move(phone);
  await phone.ready();
  const { ready, begun, taps } = await phone.page.evaluate(() => ({
    ready: window.ready,
    begun: window.begun,
    taps: window.taps,
  }));
  taps.sort((one, other) => one - other);
  const [MB, tap] = [statSync(page.path).size / 1e6, taps[taps.length >> 1]];
  return { MB, "ready ms": ready, "begun ms": begun, "tap ms": tap, "slowest tap ms": taps.at(-1) };
}

/** The longest that the page's own thread is kept from a timer, while experts think without a break. */
async function longestFreeze(test, browser, design) {
  const phone = await opened(test, browser, new Exported(test, design));
  await seat(phone, "expert", "expert");
  await stopWaiting(phone);
  return phone.page.evaluate(async () => {
    let longest = 0;
    for (const end = performance.now() + 10_000; performance.now() < end;) {
      const before = performance.now();
      await new Promise((resume) => setTimeout(resume));
      longest = Math.max(longest, performance.now() - before);
    }
    return longest;
  });
}

async function withCleanUp(work) {
  const steps = [];
  try {
    return await work({ after: (step) => steps.unshift(step) });
  } finally {
    for (const step of steps) await step();
  }
}

const browser = await launch();
const wanted = process.argv.slice(2);
const shipped = (name) => JSON.parse(readFileSync(join(ROOT, "designs", name), "utf8"));
for (const name of readdirSync(join(ROOT, "designs"))) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const figures = await withCleanUp((test) => measure(test, browser, shipped(name)));
  const cell = ([what, value]) =>
    `${value.toFixed(what === "MB" ? 2 : 0)} ${what}${value > TARGETS[what] ? " MISSED" : ""}`;
  console.log(name.padEnd(28), Object.entries(figures).map(cell).join(", "));
}
const freeze = await withCleanUp((test) => longestFreeze(test, browser, shipped("ludo.json")));
console.log(`Two experts at Ludo hold up the page for ${freeze.toFixed(0)} ms at most.`);
await browser.close();

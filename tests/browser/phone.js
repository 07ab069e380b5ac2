// A phone in Chromium. Its test fails on any error in the console, or anything that the security policy stops.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** The page drops a tap that follows another at the same spot within 400 ms, or is on a control under 250 ms old. */
const BETWEEN_TAPS_MS = 420;
const NOTICING_MS = 270;

export const UPRIGHT = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
/** Other phones ask for no motion, since drawing it without a graphics card is most of a test's work. */
export const ANIMATED = { reducedMotion: "no-preference" };
export const MARKUP = `<img src=x onerror=alert(1)>&amp;`;

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Polls until `check` gives something. */
export async function eventually(what, check) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(40)) {
    const result = await check();
    if (result) return result;
  }
  assert.fail(`Timed out waiting until ${what}.`);
}

export class Phone {
  #complaints = [];
  #expected = [];

  /** `options` are those of a Playwright context. */
  static async open(test, browser, options = {}) {
    const phone = new Phone();
    phone.context = await browser.newContext({
      viewport: UPRIGHT,
      isMobile: true,
      hasTouch: true,
      reducedMotion: "reduce",
      ...options,
    });
    phone.context.setDefaultTimeout(30_000);
    await phone.context.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) => console.error(`Policy: ${event.violatedDirective}`));
      addEventListener("click", () => (window.lastTap = performance.now()), { capture: true });
    });
    phone.context.on("console", (message) => message.type() === "error" && phone.#complain(message.text()));
    phone.context.on("weberror", (error) => phone.#complain(error.error().stack));
    phone.context.on("dialog", (dialog) => phone.#complain(`A script opened a dialog: ${dialog.message()}`));
    phone.page = await phone.context.newPage();
    test.after(() => phone.context.close());
    return phone;
  }

  /** Scans the code, and gives a name. */
  static async join(test, browser, host, name, options) {
    const phone = await Phone.open(test, browser, options);
    await phone.page.goto(host.link);
    await phone.enterName(name);
    return phone;
  }

  async enterName(name) {
    await this.page.getByLabel("Your name").fill(name);
    const answer = this.page.waitForResponse((response) => response.url().endsWith("api/join"));
    await this.press("Join");
    ({ token: this.token, seat: this.seat } = await (await answer).json());
    await this.page.locator(".lobby, .play").waitFor();
  }

  /** Chromium logs each request that fails. These are the failures that the test brings about. */
  expectFailures(pattern) {
    this.#expected.push(pattern);
  }

  assertNoErrors() {
    assert.deepEqual(this.#complaints, []);
  }

  #complain(text) {
    const isExpected = text.startsWith("Failed to load resource") && this.#expected.some((it) => it.test(text));
    if (!isExpected) this.#complaints.push(text);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Waits for text to be in sight. What is only for a screen reader does not count. */
  sees(text) {
    return this.page.getByText(text).and(this.page.locator(":visible:not(.unseen *)")).first().waitFor();
  }

  /**
   * At a person's pace, by the page's own clock, so that a busy computer makes no tap too early. A control that leaves
   * meanwhile, as Roll does for another's turn, must be noticed afresh when it is back.
   */
  async ready(locator) {
    await eventually(`${locator} stays`, async () => {
      await locator?.waitFor();
      const control = await locator?.elementHandle();
      return this.page.evaluate(
        async ([control, noticing, between]) => {
          const wait = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
          for (let waited = 0; waited < 3000 && document.querySelector(".busy"); waited += 20) await wait(20);
          await wait(Math.max(noticing, (window.lastTap ?? 0) + between - performance.now()));
          return !control || control.isConnected;
        },
        [control, NOTICING_MS, BETWEEN_TAPS_MS],
      );
    });
  }

  async tap(locator) {
    await this.ready(locator);
    await locator.tap();
  }

  press(name) {
    return this.tap(this.button(name));
  }

  /** Where a box of the board has its centre on the screen. */
  async pointOf([x, y, width, height], [left, top, fullWidth, fullHeight]) {
    const world = await this.page.locator(".world").boundingBox();
    return [
      world.x + ((x + width / 2 - left) / fullWidth) * world.width,
      world.y + ((y + height / 2 - top) / fullHeight) * world.height,
    ];
  }

  async tapBoard(box, board) {
    await this.ready();
    await this.page.touchscreen.tap(...(await this.pointOf(box, board)));
  }

  /** Moves fingers in straight lines. Each is `[fromX, fromY, toX, toY]`. */
  async swipe(...fingers) {
    const session = await this.context.newCDPSession(this.page);
    const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (share) =>
      fingers.map(([x, y, toX, toY], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
    await touch("touchStart", at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(share));
    await sleep(100);
    await touch("touchEnd", []);
  }

  /** Holds up the next request that matches. What it gives waits for that request. */
  async holdNext(pattern) {
    let route;
    await this.page.route(pattern, (held) => (route = held), { times: 1 });
    return () => eventually(`${pattern} is asked for`, () => route);
  }

  /** Does something, and waits until the host has taken the action or wish that it sends. */
  async acts(deed) {
    const answered = this.page.waitForResponse((response) => /api\/(act|wish)$/.test(response.url()));
    // If the deed fails, its error says more.
    answered.catch(() => {});
    await deed();
    const response = await answered;
    assert.equal(response.status(), 200, response.request().postData());
    return response.json();
  }

  /** Every control has a name and room for a thumb, and nothing makes the page wider than the phone. */
  async assertFits() {
    const faults = await this.page.evaluate(() => {
      const controls = [...document.querySelectorAll("button:not(.tile), select, label")];
      const bad = controls.filter((control) => {
        const name = control.getAttribute("aria-label") ?? control.textContent.trim();
        return control.offsetParent && (!name || Math.min(control.offsetWidth, control.offsetHeight) < 44);
      });
      const wide = document.documentElement.scrollWidth > screen.width;
      return [...bad.map((control) => control.outerHTML), ...(wide ? ["The page is too wide."] : [])];
    });
    assert.deepEqual(faults, []);
  }
}

// In the stretched language of src/language/stretched.rs, no text bypasses the catalogues or outgrows a small phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { COTTAGE, EVERY_RULE, FORKED, TWO_STAGES } from "./designs.js";
import { Exported } from "./exported.js";
import { Host } from "./host.js";
import { Phone, eventually, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

/** With an accent on each vowel of the designer's words, which begin with a capital where keywords do not. */
function stretched(design) {
  const accented = (words) => words.replace(/[aeiou]/gi, "$&\u0301").normalize();
  const text = JSON.stringify(design).replace(/"[A-Z<](?=[^"]*[a-z])(?:[^"\\]|\\.)*"/g, accented);
  return { ...JSON.parse(text), version: 3, language: "en-XA" };
}

/** Runs in the page. */
function faultsOnShow() {
  const faults = [];
  // The browser joins lists and names months, and takes this language for English.
  const others = /Gridsmith|Twemoji|\band\b|\b[A-Z][a-z]{2}(?= \d+, \d{4})/g;
  const checkWords = (text) => {
    const words = text?.replace(others, "").match(/\p{L}{2,}/gu) ?? [];
    if (words.some((word) => /[aeiou]/i.test(word) && /[a-z]/.test(word))) faults.push(`plain: ${text}`);
  };
  const isCut = (text) => {
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    let scrolls = false;
    for (let holder = text.parentElement; holder !== document.body; holder = holder.parentElement) {
      const [box, { overflowX, overflowY }] = [holder.getBoundingClientRect(), getComputedStyle(holder)];
      if (holder.matches(".marks")) return false;
      const holds = holder.matches("button") || overflowX !== "visible";
      if (holds && (left < box.left - 1 || right > box.right + 1)) return true;
      scrolls ||= /auto|scroll/.test(overflowY);
      if (holds && !scrolls && (top < box.top - 3 || bottom > box.bottom + 3)) return true;
    }
    return left < 0 || right > screen.width;
  };
  checkWords(document.title);
  for (const element of document.querySelectorAll("body *:not(script, style, template)")) {
    for (const name of ["aria-label", "alt", "title", "placeholder"]) checkWords(element.getAttribute(name));
    const isSeen = element.checkVisibility() && !element.closest(".unseen, .world, .tucked, option");
    for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
      checkWords(text.data);
      if (isSeen && isCut(text)) faults.push(`cut: ${text.data}`);
    }
  }
  return faults;
}

/** Gathers the faults of all that some phones come to show. */
class Tour {
  faults = new Set();
  #tried = new Set();

  async look(phone) {
    await phone.ready();
    for (const fault of await phone.page.evaluate(faultsOnShow)) this.faults.add(fault);
  }

  /** Opens each of the page's sheets that has not been seen. */
  async lookAround(phone, ...messages) {
    await this.look(phone);
    for (const id of messages.filter((it) => !this.#tried.has(it))) {
      const button = phone.button(await said(phone, id)).first();
      if (!(await button.isVisible())) continue;
      this.#tried.add(id);
      await button.dispatchEvent("click");
      await this.look(phone);
      await phone.page.keyboard.press("Escape");
    }
  }

  assertNoFaults() {
    assert.deepEqual([...this.faults], []);
  }
}

const said = (phone, id) =>
  phone.page.evaluate((id) => JSON.parse(document.getElementById("words").textContent)[id].other, id);

async function join(t, host, tour, name) {
  const phone = await Phone.open(t, browser);
  await phone.page.goto(host.link);
  await phone.page.getByLabel(await said(phone, "page-your-name")).fill(name);
  await tour.look(phone);
  const answer = phone.page.waitForResponse((response) => response.url().endsWith("api/join"));
  await phone.press(await said(phone, "page-join"));
  ({ token: phone.token } = await (await answer).json());
  await phone.page.locator(".lobby").waitFor();
  return phone;
}

const GAMES = {
  "a race": [
    EVERY_RULE,
    ({ legal }) => legal.find((it) => /^buy/.test(it)) ?? legal.find((it) => !/^(sell|mortgage)/.test(it)),
  ],
  "a race with pawns and tokens": [FORKED, ({ legal }) => legal.at(-1)],
  pairs: [{ ...TWO_STAGES, stages: [{ layout: ["AA"] }] }, ({ legal }) => legal.includes("shuffle") && "match A1 B1"],
  "a mystery": [
    { ...COTTAGE, story: "The cake is gone.", rules: { players: 2, dice: 2 } },
    ({ legal, step }) => legal.find((it) => (step < 8 ? /^(enter|suggest)/ : /^accuse/).test(it)) ?? legal[0],
  ],
};

for (const [name, [design, choose]] of Object.entries(GAMES)) {
  test(`${name}, from joining to the result`, async (t) => {
    const [host, tour] = [await Host.serve(t, stretched(design)), new Tour()];
    const phones = [await join(t, host, tour, "Ánn"), await join(t, host, tour, "Bó")];
    const teacher = await Phone.open(t, browser);
    await teacher.page.goto(`${host.url}#host=${host.token}`);
    await teacher.sees(host.code);
    const lookAround = () =>
      Promise.all([
        tour.lookAround(phones[0], "page-rules-and-log", "page-notes"),
        tour.lookAround(teacher, "page-people"),
      ]);
    await lookAround();
    await host.startQuickly();
    const step = async () => {
      const views = await Promise.all(phones.map(({ token }) => host.call("view", undefined, token)));
      const seat = views.findIndex((view) => !view.over && choose(view));
      if (seat < 0) return views.every(({ over }) => over) && "over";
      return host.call("act", { step: views[seat].step, action: choose(views[seat]) }, phones[seat].token);
    };
    for (let steps = 0; (await eventually("someone can act", step)) !== "over"; steps++) {
      assert.ok(steps < 200, "the game ends");
      await lookAround();
    }
    await lookAround();
    await tour.lookAround(teacher, "page-results");
    tour.assertNoFaults();
  });
}

test("an exported page", async (t) => {
  const [phone, tour] = [await Phone.open(t, browser), new Tour()];
  await phone.page.goto(new Exported(t, stretched(EVERY_RULE)).url);
  await phone.page.locator(".chairs li").first().waitFor();
  await tour.look(phone);
  await phone.tap(phone.page.locator("button.primary"));
  await phone.page.locator(".play").waitFor();
  await tour.lookAround(phone, "page-menu", "page-rules-and-log");
  tour.assertNoFaults();
});

test("each kind of fault is found", async (t) => {
  const phone = await Phone.open(t, browser);
  await phone.page.setContent(`<meta name="viewport" content="width=device-width"><p>Roll</p><p>Fíínéé</p>
    <p style="position: fixed; left: 350px">Wíídéé</p><p style="width: 20px; overflow: hidden">Clííppééd</p>`);
  assert.deepEqual(await phone.page.evaluate(faultsOnShow), ["plain: Roll", "cut: Wíídéé", "cut: Clííppééd"]);
});

// A network that is slow, loses a reply, or falls silent.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { COTTAGE, MEMORY, SLIDING, SPRINT, TOWN } from "./designs.js";
import { Host } from "./host.js";
import { Phone, eventually, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

const NETWORKS = {
  "at a second's delay": (phone) =>
    phone.page.route(/api\/(act|wish)/, async (route) => {
      await sleep(1000);
      await route.continue();
    }),
  "when a reply is lost": (phone) => loseReply(phone, /api\/(act|wish)/),
};

/** The next such request reaches the host, and its answer does not come back. */
function loseReply(phone, pattern) {
  phone.expectFailures(/net::ERR_/);
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  return phone.page.route(pattern, lose, { times: 1 });
}

async function alone(t, design) {
  const host = await Host.serve(t, design);
  const ann = await Phone.join(t, browser, host, "Ann");
  await host.startQuickly();
  // These tests tap with no finger, which would also reach tiles that are not yet on show.
  await ann.page.locator(".play:not(.covered)").waitFor();
  await ann.ready();
  return [host, ann];
}

/** By what the tiles show, without waiting for the host. */
async function tapAll(phone, labels) {
  for (const label of labels) {
    await phone.page.locator(`.tile[aria-label$=", ${label}"][aria-pressed="false"]`).first().dispatchEvent("click");
    await sleep(420);
  }
}

for (const [how, spoil] of Object.entries(NETWORKS)) {
  test(`right pairs are all taken while tiles slide, ${how}`, async (t) => {
    const [, ann] = await alone(t, SLIDING);
    await spoil(ann);
    await ann.sees("12 tiles left");
    await tapAll(ann, "AABBCCDD");
    await ann.sees("4 tiles left");
    assert.equal(await ann.page.locator(".toast, .refused").count(), 0);
    ann.assertNoErrors();
  });

  test(`tiles are turned in the order of their taps, ${how}`, async (t) => {
    const [, ann] = await alone(t, MEMORY);
    await spoil(ann);
    for (const cell of ["A1", "C2", "B1", "B2"]) await ann.button(new RegExp(`^${cell},`)).dispatchEvent("click");
    await ann.sees("2 tiles left");
    await ann.sees("2 tries");
    ann.assertNoErrors();
  });

  test(`a move is made once, and not reported as failed, ${how}`, async (t) => {
    const [host, ann] = await alone(t, TOWN);
    await spoil(ann);
    await ann.press("Roll");
    await ann.button(/^Buy/).waitFor();
    await ann.page.locator(".busy").waitFor({ state: "detached" });
    await ann.sees("Round 1 of 5");
    assert.equal((await host.call("view")).log.filter((line) => line.includes("rolls")).length, 1);
    assert.equal(await ann.page.locator(".toast").count(), 0);
    ann.assertNoErrors();
  });

  test(`ticks arrive in order, ${how}`, async (t) => {
    const [host, ann] = await alone(t, COTTAGE);
    await ann.press("Notes");
    await spoil(ann);
    const box = ann.page.locator("dialog tbody input[type=checkbox]:enabled").first();
    const sent = [];
    ann.page.on(
      "response",
      (answer) => answer.url().endsWith("api/wish") && sent.push(answer.request().postDataJSON()),
    );
    for (let taps = 0; taps < 3; taps++) await ann.tap(box);
    await eventually("the last tick is sent", () => sent.length === 3);
    const { sheet } = (await host.call("view", undefined, ann.token)).page.screen.detective;
    assert.deepEqual(
      sent.map(({ wish }) => wish.tick.on),
      [true, false, true],
    );
    assert.equal(sheet.flatMap(({ cards }) => cards).filter(({ ticked }) => ticked).length, 1);
    ann.assertNoErrors();
  });
}

test("a join whose reply is lost makes one person", async (t) => {
  const host = await Host.serve(t, SPRINT);
  const ann = await Phone.open(t, browser);
  await ann.page.goto(host.link);
  await loseReply(ann, /api\/join/);
  await ann.enterName("Ann");
  assert.equal((await host.call("view")).page.host.people.length, 1);
  ann.assertNoErrors();
});

test("a network that falls silent is shown, and a clock waits for its tiles", async (t) => {
  const host = await Host.serve(t, SLIDING);
  const ann = await Phone.join(t, browser, host, "Ann");
  const held = await ann.holdNext(/api\/art\/tile/);
  await host.startQuickly();
  const picture = await held();
  await sleep(2000);
  await ann.sees("0:00");
  await picture.continue();
  await ann.sees(/^0:(0[1-9]|[1-5]\d)$/);

  await ann.page.route(/api\/view/, () => {});
  await ann.sees("Reconnecting…");
});

test("a browser that is too old is told so, and is offered no seat", async (t) => {
  const host = await Host.serve(t, SPRINT);
  const old = await Phone.open(t, browser);
  await old.page.addInitScript(() => delete Array.prototype.at);
  await old.page.goto(host.link);
  await old.sees(/needs iOS 15.4/);
  assert.equal(await old.page.getByLabel("Your name").count(), 0);
});

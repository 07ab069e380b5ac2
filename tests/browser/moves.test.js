import assert from "node:assert/strict";
import { after, test } from "node:test";
import { FORKED } from "./designs.js";
import { Host } from "./host.js";
import { ANIMATED, Phone, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

test("moves are shown and made by a tap, a button or a key, tokens fly, and all win together", async (t) => {
  const host = await Host.serve(t, FORKED);
  const ann = await Phone.join(t, browser, host, "Ann", ANIMATED);
  const bob = await Phone.join(t, browser, host, "Bob");
  await host.startQuickly();
  const roll = async (phone) => (await phone.acts(() => phone.press("Roll"))).page.screen;
  const pawns = (view) => view.state.players.map((player) => player.pawns.join());
  const tally = (name) => ann.page.getByRole("img", { name }).waitFor();
  await tally("Plums: 2");
  assert.equal(await ann.page.locator(".piece").count(), 6, "four pawns and two plums");

  await roll(ann);
  await tally("Key: 1");
  await roll(bob);

  const { targets, board } = await roll(ann);
  await ann.assertFits();
  assert.deepEqual([await ann.page.locator(".way").count(), await bob.page.locator(".way").count()], [3, 0]);
  await ann.button(/^From 2 to 6 .*Takes 1 from “Plums”.*win together/).focus();
  await ann.page.locator(".keys .pointed", { hasText: "B" }).waitFor();
  assert.deepEqual(pawns(await ann.acts(() => ann.tapBoard(targets[0].boxes[0], board.box))), ["1,3", "1,2"]);

  await roll(bob);
  await bob.ready(bob.button(/^From 1 to 2/));
  assert.deepEqual(pawns(await bob.acts(() => bob.page.keyboard.press("c"))), ["1,3", "2,2"]);

  await roll(ann);
  await host.call("order", { pace: 1 });
  await ann.ready(ann.button(/^From 1 to 2/));
  const flown = ann.page.waitForFunction(() => document.querySelector(".flying")?.getAnimations().length);
  await Promise.all([flown, ann.acts(() => ann.press(/^From 1 to 2/))]);
  await host.call("order", { pace: 0 });

  await roll(bob);
  await bob.acts(() => bob.press(/^Go to 6/));
  for (const phone of [ann, bob]) {
    await phone.page.getByRole("heading", { name: "You all win together!" }).waitFor();
    await phone.sees("Congratulations");
    assert.equal(await phone.page.locator(".piece").count(), 5);
    phone.assertNoErrors();
  }
});

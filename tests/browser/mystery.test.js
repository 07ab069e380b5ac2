import assert from "node:assert/strict";
import { after, test } from "node:test";
import { COTTAGE } from "./designs.js";
import { Host } from "./host.js";
import { MARKUP, Phone, SIDEWAYS, eventually, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

async function pick(phone, ...names) {
  for (const name of names) await phone.tap(phone.page.getByRole("radio", { name: new RegExp(`^${name}`) }));
}

test("a mystery is played to its end, through a reload and a restart", async (t) => {
  const host = await Host.serve(t, COTTAGE, { seed: 3 });
  const ann = await Phone.join(t, browser, host, "Ann");
  const bob = await Phone.join(t, browser, host, MARKUP, { viewport: SIDEWAYS });
  const cat = await Phone.join(t, browser, host, "قطة", { colorScheme: "dark" });
  const all = [ann, bob, cat];
  const viewOf = (phone) => host.call("view", undefined, phone.token);
  await ann.sees("The <i>cake</i> is gone.");
  await host.startQuickly();

  await ann.sees("Your turn");
  const hands = await Promise.all(all.map(async (phone) => (await viewOf(phone)).state.hand));
  await bob.page
    .locator(".hand img")
    .nth(hands[1].length - 1)
    .waitFor();
  const inHand = await bob.page.locator(".hand img").evaluateAll((cards) => cards.map(({ alt }) => alt));
  assert.deepEqual(inHand, hands[1]);
  for (const [seat, phone] of all.entries()) {
    await phone.page.locator(".kept").getByAltText(hands[seat][0]).waitFor();
    await phone.press("Got it");
  }
  const kinds = [COTTAGE.suspects, COTTAGE.weapons, COTTAGE.rooms].map((kind) => kind.map(({ name }) => name));
  const envelope = kinds.map((names) => names.find((name) => !hands.flat().includes(name)));

  // Ann taps a room on the board, and names a card of Bob's.
  const { screen } = (await ann.acts(() => ann.press("Roll"))).page;
  const room = screen.targets.find(({ action }) => action.startsWith("enter"));
  await ann.acts(() => ann.tapBoard(room.boxes[0], screen.board.box));
  const theory = kinds
    .slice(0, 2)
    .map((names, kind) => names.find((name) => hands[1].includes(name)) ?? envelope[kind]);
  const secret = theory.find((name) => hands[1].includes(name));
  await ann.press("Suggest…");
  await pick(ann, ...theory);
  await ann.assertFits();
  await ann.acts(() => ann.press("Suggest"));
  await bob.sees("Your answer");
  await bob.acts(() => bob.press(`Show ${secret}`));
  await ann.page.locator(".kept").getByAltText(secret).waitFor();
  await cat.sees(/shows Ann a card\.$/);
  assert.equal(await cat.page.locator(".kept").count(), 0);
  await ann.press("Got it");

  await ann.press("Notes");
  const box = (name) => ann.page.getByRole("checkbox", { name, exact: true });
  assert.ok(await box(secret).isChecked(), "a card that was shown ticks itself");
  await ann.acts(() => ann.tap(box(envelope[1])));
  await ann.tap(ann.page.getByRole("switch", { name: "Assistant" }));
  await ann.sees(/Exact/);
  await ann.assertFits();

  for (const phone of all) phone.expectFailures(/net::ERR_/);
  await host.kill();
  await ann.sees("Reconnecting…");
  await host.restart();
  await ann.page.reload();
  await ann.press("Notes");
  assert.ok(await box(envelope[1]).isChecked(), "her own tick is kept");
  await ann.press("Close");
  await ann.acts(() => ann.press("End turn"));

  // Bob walks by the list, and accuses wrongly.
  await bob.acts(() => bob.press("Roll"));
  await bob.press("List");
  const walked = await bob.acts(() => bob.tap(bob.button(/^Walk to/).first()));
  assert.match(walked.state.pawns[kinds[0][1]], /^[A-G]\d$/);

  // The line of the log that names his cell shows it, under its letter.
  const cell = walked.state.pawns[kinds[0][1]];
  await cat.press("Rules and log");
  await cat.press("Log");
  await cat.tap(cat.page.getByRole("dialog").getByRole("button", { name: cell }));
  const middle = async (locator) => locator.boundingBox().then(({ x, width }) => x + width / 2);
  const marks = [cat.page.locator(".asked"), cat.page.locator(".letters").getByText(cell[0])];
  await eventually("they line up", async () => Math.abs((await middle(marks[0])) - (await middle(marks[1]))) < 2);

  await bob.press("Accuse…");
  await pick(
    bob,
    kinds[0].find((name) => name !== envelope[0]),
    envelope[1],
    envelope[2],
  );
  await bob.press("Next");
  await bob.sees("Are you sure?");
  assert.equal((await viewOf(bob)).step, walked.step, "nothing is sent before it is confirmed");
  await bob.acts(() => bob.press("Accuse"));
  await bob.page.locator(".kept").getByAltText(envelope[0]).waitFor();
  await bob.press("Got it");

  await cat.press("Accuse…");
  await pick(cat, ...envelope);
  await cat.press("Next");
  assert.equal((await cat.acts(() => cat.press("Accuse"))).winner, 3);
  for (const phone of all) {
    await phone.page.getByRole("region", { name: "Result" }).getByAltText(envelope[2]).waitFor();
    phone.assertNoErrors();
  }
});

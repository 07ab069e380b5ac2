import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DECK_WALK, EVERY_RULE, LONG_TRACK, WORDY, wordy } from "./designs.js";
import { Host } from "./host.js";
import { ANIMATED, MARKUP, Phone, SIDEWAYS, eventually, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

test("a race with every kind of choice is played to its end, through a reload and a restart", async (t) => {
  const host = await Host.serve(t, EVERY_RULE);
  const ann = await Phone.join(t, browser, host, "Ann");
  const bob = await Phone.join(t, browser, host, MARKUP, { viewport: SIDEWAYS, colorScheme: "dark" });
  const both = [ann, bob];
  const does = (phone, name) => phone.acts(() => phone.press(name));
  await ann.sees(MARKUP);
  await host.startQuickly();

  await bob.sees("Ann’s turn");
  await does(ann, "Roll");
  await ann.assertFits();
  await does(ann, /^Buy/);
  await does(bob, "Roll");

  await ann.press("Deals…");
  await does(ann, /^Mortgage/);
  const lent = await does(bob, /^(Accept|Lend)/);
  assert.deepEqual(lent.state.cities, [{ name: "Cairo", owner: 1, lender: 2 }]);

  await does(ann, "Roll");
  await does(ann, "Ask the question");
  await bob.sees("<script>7 x 8?</script>");
  assert.equal(await bob.button("56").count(), 0, "only the player who is asked can answer");
  await ann.page.reload();
  await does(ann, "56");
  await ann.page.locator(".kept .verdict.right").waitFor();
  await ann.press("Got it");
  await does(bob, "Roll");
  await does(bob, "Ask the question");
  await bob.assertFits();
  await does(bob, "54");
  await bob.sees(/wrong.*56/);

  for (const phone of both) phone.expectFailures(/net::ERR_/);
  await host.kill();
  for (const phone of both) await phone.sees("Reconnecting…");
  await host.restart();
  await host.call("order", { pace: 0 });
  for (const phone of both) await phone.page.getByText("Reconnecting…").waitFor({ state: "detached" });

  await does(ann, "Roll");
  await does(ann, /^<b>Rest<\/b>/);
  await does(bob, "Roll");
  await does(bob, /^Pay/);
  for (const phone of both) for (const name of ["Roll", /^Draw/]) await does(phone, name);

  const { screen } = (await does(ann, "Roll")).page;
  await ann.acts(() => ann.tapBoard(screen.targets[0].boxes[0], screen.board.box));
  await does(bob, "Roll");
  await does(bob, /Ann/);

  for (const phone of both) {
    await does(phone, "Roll");
    await does(phone, "Ask the question");
    await phone.sees("What has keys and no locks?");
    assert.doesNotMatch(await phone.page.locator(".question").innerText(), /piano/);
    await does(phone, "Show the answer");
    for (const other of both) await other.sees("A piano");
    await does(phone, phone === ann ? "Right" : "Wrong");
  }

  const end = await does(ann, "Roll");
  // Ann: 200 - 100 + 15 + 70 + 20 + 7 + 1. Bob: 200 - 15 - 70 - 5 + 7. Their tolls cancel out.
  assert.deepEqual(
    end.state.players.map(({ coins }) => coins),
    [213, 117],
  );
  for (const phone of both) {
    await phone.page.getByRole("heading", { name: "Ann wins!" }).waitFor();
    await phone.page.getByRole("img", { name: "The race, round by round" }).waitFor();
    assert.equal(await phone.page.locator("img[src='x'], body script").count(), 0);
    phone.assertNoErrors();
  }
});

test("a drawn card is shown, the pawn walks, and the keyboard keeps its place", async (t) => {
  const host = await Host.serve(t, DECK_WALK);
  const ann = await Phone.join(t, browser, host, "Ann", ANIMATED);
  await host.call("order", { pace: 0.5 });
  await host.call("start", {});

  await ann.ready(ann.button(/^Draw/));
  await ann.button(/^Draw/).focus();
  const shown = [".note .card[alt='Stride']", ".piece.moving"].map((selector) =>
    ann.page.waitForFunction((it) => document.querySelector(it), selector),
  );
  await Promise.all([...shown, ann.acts(() => ann.page.keyboard.press("Enter"))]);

  await ann.ready(ann.button(/^Draw/));
  const announced = () => ann.page.locator("[aria-live]").innerText();
  await eventually("the move is announced", async () => /Ann moves[^]*Your turn\./.test(await announced()));
  await ann.acts(() => ann.page.keyboard.press("Enter"));
  await ann.page.getByRole("heading", { name: "Ann wins!" }).waitFor();
  ann.assertNoErrors();
});

test("a large board opens on the pawn, pans, pinches, and tells what a cell does", async (t) => {
  const host = await Host.serve(t, { ...LONG_TRACK, ladders: [{ from: 2, to: 40 }] });
  const ann = await Phone.join(t, browser, host, "Ann");
  await host.startQuickly();
  await ann.sees("Your turn");
  const world = () => ann.page.locator(".world").boundingBox();
  const [{ places }, { page }] = [await host.call("guide"), await host.call("view")];

  await ann.tapBoard(places[1].box, page.screen.board.box);
  await ann.sees("A ladder to 40.");
  await ann.press("Put away");

  const before = await world();
  await ann.swipe([300, 200, 200, 300]);
  const panned = await world();
  assert.deepEqual([panned.x - before.x, panned.y - before.y].map(Math.round), [-100, 100]);
  assert.equal(await ann.page.locator(".place").count(), 0, "a drag is not a tap");

  await ann.swipe([140, 250, 100, 250], [220, 250, 260, 250]);
  assert.equal(((await world()).width / before.width).toFixed(1), "2.0");
  await ann.press("Whole board");
  await eventually("the board fits", async () => (await world()).width <= 360);

  await ann.press("Rules and log");
  await ann.sees("Twemoji");
  ann.assertNoErrors();
});

test("long captions, cards, options, questions, answers and names are never cut", async (t) => {
  const host = await Host.serve(t, WORDY);
  const ann = await Phone.join(t, browser, host, "Maximiliana Wolfeschlegelstein-Hausen");
  await host.startQuickly();
  const reads = async (...ends) => {
    for (const end of ends) await ann.sees(wordy(end));
    await ann.assertFits();
    const clipped = await ann.page.evaluate(() =>
      [...document.querySelectorAll(".stage .note *, .cover *, .dock *, .bar *")]
        .filter((it) => getComputedStyle(it).overflowY === "hidden")
        .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
        .map((it) => it.className),
    );
    assert.deepEqual(clipped, []);
  };
  await ann.acts(() => ann.press("Roll"));
  await reads("caption");
  await ann.press("Got it");
  await ann.acts(() => ann.press("Roll"));
  await reads("card");
  await ann.press("Got it");
  await reads("option");
  await ann.acts(() => ann.press(/option/));
  await ann.acts(() => ann.press("Ask the question"));
  await reads("question", "right", "wrong");
  ann.assertNoErrors();
});

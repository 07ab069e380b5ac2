import assert from "node:assert/strict";
import { after, test } from "node:test";
import { TWO_STAGES, WIDE_TILES } from "./designs.js";
import { Host } from "./host.js";
import { ANIMATED, MARKUP, Phone, SIDEWAYS, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

const tile = (phone, cell) => phone.button(new RegExp(`^${cell},`));

/** Each move is two cells to match, or one to turn. */
async function play(phone, ...moves) {
  for (const move of moves) {
    await phone.acts(async () => {
      for (const cell of move.split(" ")) await phone.tap(tile(phone, cell));
    });
  }
}

test("everyone clears a board of their own, through a reload and a restart, and is ranked", async (t) => {
  const host = await Host.serve(t, TWO_STAGES);
  const ann = await Phone.join(t, browser, host, "Ann", ANIMATED);
  const bob = await Phone.join(t, browser, host, MARKUP, { viewport: SIDEWAYS });
  const teacher = await Phone.open(t, browser);
  const all = [ann, bob, teacher];
  await teacher.page.goto(`${host.url}#host=${host.token}`);
  await teacher.press("Start");

  await Promise.all([
    play(ann, "A1 B1", "B1 D2"),
    (async () => {
      bob.expectFailures(/403/);
      for (const cell of ["A1", "C1"]) await bob.tap(tile(bob, cell));
      await bob.page.locator(".toast").waitFor();
      await bob.acts(() => bob.press(/^Hint/));
      await bob
        .button(/, hint$/)
        .nth(1)
        .waitFor();
    })(),
  ]);
  await ann.sees("4 tiles left");
  await bob.sees("8 tiles left");
  await teacher.sees("stage 1, 4 tiles left");
  await bob.assertFits();

  for (const phone of all) phone.expectFailures(/net::ERR_/);
  await host.kill();
  await bob.sees("Reconnecting…");
  await host.restart();
  await ann.page.reload();
  await bob.page.getByText("Reconnecting…").waitFor({ state: "detached" });

  const rest = ["A1 B2", "A2 B2"];
  await Promise.all([play(ann, ...rest), play(bob, "A1 B1", "B1 D2", ...rest)]);
  await ann.button("A1, Face down").waitFor();
  await play(ann, "A1", "B1");
  await ann.page.locator(".tile.refused").nth(1).waitFor();
  await ann.button("A1, Face down").waitFor();
  await Promise.all([ann, bob].map((phone) => play(phone, "A1", "B2", "B1", "A2")));

  const { ranking } = (await host.call("view")).page;
  for (const phone of [ann, bob]) await phone.sees(ranking[0].seat === phone.seat ? "1st of 2" : "2nd of 2");
  await teacher.sees("2 finished");
  assert.deepEqual(
    await teacher.page.locator(".ranking .name").allInnerTexts(),
    ranking.map(({ name }) => name),
  );
  for (const phone of all) phone.assertNoErrors();
});

test("16 by 9 tiles are large enough to tap, and can be played by keyboard", async (t) => {
  const host = await Host.serve(t, WIDE_TILES);
  const ann = await Phone.join(t, browser, host, "Ann");
  await host.startQuickly();
  await ann.sees(/9:5\d left/);
  assert.ok((await tile(ann, "H5").boundingBox()).width >= 36);
  await play(ann, "E5 F5", "E4 F4", "G5 H5");

  await tile(ann, "M1").focus();
  await ann.acts(async () => {
    for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter"]) await ann.page.keyboard.press(key);
  });
  await ann.sees("136 tiles left");
  const focused = ann.page.locator(".tile:focus");
  assert.equal(await focused.getAttribute("data-cell"), "P2");
  const { x, width } = await focused.boundingBox();
  assert.ok(x + width <= 360, "the board follows the focus");
  ann.assertNoErrors();
});

// What is in front, and what is never lost or hidden.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { COTTAGE, TOWN, quiz } from "./designs.js";
import { Host } from "./host.js";
import { ANIMATED, Phone, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

test("a note that is not put away, and an open sheet, give way to the next question", async (t) => {
  const host = await Host.serve(t, quiz("Which is a bird?", ["Owl", "Bat"]));
  const [ann, bo] = [await Phone.join(t, browser, host, "Ann"), await Phone.join(t, browser, host, "Bo")];
  await host.startQuickly();
  for (const name of ["Roll", "Ask the question", "Owl"]) await ann.acts(() => ann.press(name));
  await ann.button("Got it").waitFor();
  await ann.press("Rules and log");
  for (const name of ["Roll", "Ask the question"]) await bo.acts(() => bo.press(name));
  await ann.page.locator("dialog").waitFor({ state: "detached" });
  await ann.page.getByRole("heading", { name: "Which is a bird?" }).tap({ trial: true });
  await ann.press("Got it");
  for (const phone of [ann, bo]) phone.assertNoErrors();
});

test("a half-made suggestion outlasts a pause, and the notes name everyone", async (t) => {
  const inRooms = COTTAGE.suspects.map((suspect, place) => ({ ...suspect, start: ["A1", "F1", "D4"][place] }));
  const host = await Host.serve(t, { ...COTTAGE, suspects: inRooms, passages: [["Kitchen", "Study"]] });
  const ann = await Phone.join(t, browser, host, "Ann");
  await host.startQuickly();
  await ann.press("Notes");
  assert.match(await ann.page.locator(".holders").innerText(), /Mrs\. White/);
  await ann.press("Close");
  await host.call("act", { step: (await host.call("view")).step, action: "passage Study" }, ann.token);
  await ann.press("Suggest…");
  await ann.tap(ann.page.locator("label.option", { hasText: "Spoon" }));
  await host.call("order", { pause: true });
  await ann.button(/Paused/).waitFor();
  await host.call("order", { pause: false });
  await ann.button("Suggest").waitFor();
  assert.match(await ann.page.locator(".option.chosen").innerText(), /Spoon/);
  ann.assertNoErrors();
});

test("the first tap on a cell tells of it, and a choice waits for the pawn", async (t) => {
  const host = await Host.serve(t, TOWN);
  const ann = await Phone.join(t, browser, host, "Ann", ANIMATED);
  await host.call("order", { pace: 2 });
  await host.call("start", {});
  await ann.button("Roll").waitFor();
  const [{ places }, { page }] = [await host.call("guide"), await host.call("view")];
  await ann.tapBoard(places[2].box, page.screen.board.box);
  await ann.sees(/Its price is 900/);

  // In the page, so that what is there when the die appears is seen however busy this computer is.
  const whileRolling = ann.page.evaluate(async () => {
    while (!document.querySelector(".thrown")) await new Promise(requestAnimationFrame);
    return document.querySelector(".controls").textContent;
  });
  await ann.press("Roll");
  assert.doesNotMatch(await whileRolling, /Buy/);
  await ann.button(/^Buy/).waitFor();
  ann.assertNoErrors();
});

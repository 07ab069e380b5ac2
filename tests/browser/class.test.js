import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { COTTAGE, MEMORY_FOR_TWO, SPRINT, quiz } from "./designs.js";
import { Host } from "./host.js";
import { MARKUP, Phone, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

async function bigScreen(t, host) {
  const screen = await Phone.open(t, browser, { viewport: { width: 1280, height: 720 }, isMobile: false });
  await screen.page.goto(`${host.url}#host=${host.token}`);
  return screen;
}

test("everyone answers, each sees their own score, and the host has the report", async (t) => {
  const design = quiz("Which is a bird?", ["Owl", "Bat", "Bee", "Ant"]);
  // The answers stay for as long as this takes to read.
  design.questions[0].explanation = "Owls have feathers. ".repeat(20);
  const host = await Host.serve(t, design);
  const teacher = await bigScreen(t, host);
  const pupils = [];
  for (const name of ["Ann", "Bo", MARKUP]) {
    pupils.push(await Phone.join(t, browser, host, name, { viewport: { width: 375, height: 548 } }));
  }
  const [ann, bo, cy] = pupils;
  await teacher.tap(teacher.page.getByLabel("Everyone answers each question"));
  await host.startQuickly();
  await ann.acts(() => ann.press("Roll"));
  await ann.acts(() => ann.press("Ask the question"));

  for (const answer of await cy.page.locator(".answer").all()) {
    const { y, height } = await answer.boundingBox();
    assert.ok(y + height <= 548, "every answer is in sight beside the picture");
  }
  await cy.acts(() => cy.press("Bat"));
  await cy.sees(/Your answer is in/);
  await teacher.sees("1 of 3");
  for (const pupil of [ann, bo]) await pupil.acts(() => pupil.press("Owl"));
  await ann.sees("You were right!");
  await cy.sees("0 of 1 right");
  await cy.assertFits();
  await teacher.press("Carry on");
  await bo.button("Roll").waitFor();

  await teacher.press("Results");
  await teacher.sees("3 pupils, 1 question, 67% right.");
  assert.match(await teacher.page.locator(".report option").textContent(), /^\w{3} \d+, \d{4}, .* · Corridor$/);
  assert.deepEqual(await teacher.page.locator(".marks tbody th").allInnerTexts(), [MARKUP, "Ann", "Bo"]);
  const download = teacher.page.waitForEvent("download");
  await teacher.press("Save as CSV");
  assert.match(
    readFileSync(await (await download).path(), "utf8").replaceAll('"', ""),
    /^\uFEFFName,Right.*\nAnn,1,1,1,100,right/s,
  );
  await teacher.press("Play what was missed");
  await teacher.press("Begin it");
  await teacher.sees(/what was missed/);
  for (const phone of [teacher, ...pupils]) phone.assertNoErrors();
});

test("a lost page gets its hand back once the host agrees, and a player mends their name and leaves", async (t) => {
  const host = await Host.serve(t, COTTAGE);
  const [teacher, ann] = [await bigScreen(t, host), await Phone.join(t, browser, host, "Ann")];
  await host.startQuickly();
  ann.expectFailures(/401/);
  const again = await Phone.open(t, browser);
  await again.page.goto(host.link);
  await again.page.getByLabel("Your name").fill("ann");
  await again.press("Join");
  await again.press("Yes, take me back");
  await again.sees(/Waiting for the host/);
  await teacher.press("Let them in");
  await again.sees("Your turn");
  await ann.sees(/open in another browser/);

  await again.press("You and your team");
  await again.page.goBack();
  await again.page.locator("dialog").waitFor({ state: "detached" });
  await again.press("You and your team");
  await again.page.getByLabel("Your name").fill("Anna");
  await again.press("Rename");
  await teacher.sees("Anna’s turn");
  again.expectFailures(/401/);
  await again.press("You and your team");
  await again.press("Leave the game");
  await again.press("Leave");
  await again.sees("You have left the game.");
  for (const phone of [teacher, ann, again]) phone.assertNoErrors();
});

test("teams are made in one step, and each phone names its own", async (t) => {
  const host = await Host.serve(t, SPRINT);
  const [teacher, ann] = [await bigScreen(t, host), await Phone.join(t, browser, host, "Ann")];
  for (const name of ["Bo", "Cy", "Di", "Ed", "Flo"]) await host.call("join", { code: host.code, name });
  await teacher.page.getByLabel("Make teams").selectOption("3 teams");
  await ann.sees("Team Green");
  assert.equal(await ann.page.locator(".team .fact").count(), 2);
  await teacher.assertFits();
  for (const phone of [teacher, ann]) phone.assertNoErrors();
});

test("two phones take turns at memory, and both see what was missed", async (t) => {
  const host = await Host.serve(t, MEMORY_FOR_TWO);
  const [ann, bo] = [await Phone.join(t, browser, host, "Ann"), await Phone.join(t, browser, host, "Bo")];
  await host.startQuickly();
  const turn = async (phone, cells) => {
    for (const cell of cells.split(" ")) await phone.acts(() => phone.press(new RegExp(`^${cell},`)));
  };
  await bo.sees("Ann’s turn");
  // In the page, since the tiles turn back however busy this computer is.
  const isShown = bo.page.waitForFunction(() => document.querySelector(".tile[aria-label='B1, B']"));
  await turn(ann, "A1 B1");
  await isShown;
  await bo.sees("Your turn");
  await turn(bo, "A1 C2 B1 B2 C1 A2");
  await ann.page.getByRole("heading", { name: "Bo wins!" }).waitFor();
  for (const phone of [ann, bo]) phone.assertNoErrors();
});

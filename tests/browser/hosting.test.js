import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { SPRINT } from "./designs.js";
import { Host, ROOT } from "./host.js";
import { MARKUP, Phone, eventually, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

test("the host seats people, and starts, pauses, undoes and begins again", async (t) => {
  const host = await Host.serve(t, SPRINT);
  const screen = await Phone.open(t, browser, { viewport: { width: 1280, height: 720 }, isMobile: false });
  await screen.page.clock.install();
  await screen.page.goto(`${host.url}#host=${host.token}`);
  await screen.sees(host.code);
  await screen.sees(`127.0.0.1:${host.port}`);
  assert.equal(screen.page.url(), `${host.url}#host`);
  await screen.page.getByAltText(/QR code/).evaluate((image) => image.decode());
  // On the loopback address the host's own browser counts as having come through, which it does on no other.
  await screen.page.route(/api\/invitation/, async (route) => {
    await route.fulfill({ json: { ...(await host.call("invitation")), advice: "Mind the firewall." } });
  });
  await screen.page.clock.fastForward(41_000);
  await screen.sees(/firewall/);
  await screen.page.unrouteAll();

  const ann = await Phone.join(t, browser, host, "Ann");
  const bob = await Phone.join(t, browser, host, MARKUP);
  const cat = await Phone.join(t, browser, host, "Cat");
  await cat.sees(/you will watch/);
  await screen.press("Put watchers in teams");
  await cat.sees("You play Red.");
  await screen.press("Add a seat");
  await screen.page.getByLabel("Seat of Cat").selectOption("Green");
  await cat.sees("You play Green.");

  bob.expectFailures(/401/);
  await screen.tap(screen.page.getByRole("checkbox", { name: MARKUP }));
  await screen.press("Remove 1");
  await bob.sees(/has removed you/);
  assert.equal(await bob.page.getByLabel("Your name").inputValue(), MARKUP);
  await screen.page.getByLabel("Who plays Blue").selectOption("Novice computer");
  await screen.page.getByLabel("Speed").selectOption("No waiting");
  await screen.assertFits();
  await screen.press(/^Start/);

  await ann.acts(() => ann.press("Roll"));
  await screen.sees("Cat’s turn");
  await screen.page.reload();
  await screen.press("Pause");
  await cat.sees("The host has paused the game");
  assert.equal(await cat.button("Roll").count(), 0);
  await screen.press("Resume");
  await cat.sees("Your turn");
  await screen.press("Undo");
  await ann.sees("Your turn");

  await screen.press("People");
  await screen.page.getByLabel("Who plays Green").selectOption("Skilled computer");
  await cat.sees("You are watching");
  await screen.press("Close");
  for (let turn = 0; turn < 3; turn++) await ann.acts(() => ann.press("Roll"));
  await screen.page.getByRole("heading", { name: "Ann wins!" }).waitFor();
  await screen.press("Play again");
  await ann.button("Roll").waitFor();
  for (const phone of [screen, ann, bob, cat]) phone.assertNoErrors();
});

test("one browser holds a host's tab and a player's, and a wrong code is told", async (t) => {
  const host = await Host.serve(t, SPRINT);
  const phone = await Phone.open(t, browser);
  const hostTab = await phone.context.newPage();
  await hostTab.goto(`${host.url}#host=${host.token}`);
  await phone.page.bringToFront();

  phone.expectFailures(/403/);
  await phone.page.goto(host.url);
  await phone.page.getByLabel("Code").fill("1234");
  await phone.page.getByLabel("Your name").fill("Ann");
  await phone.press("Join");
  await eventually("the code is refused", async () => /code/.test(await phone.page.getByRole("alert").innerText()));
  await phone.page.getByLabel("Code").fill(host.code.toLowerCase());
  await phone.enterName("Ann");

  for (const page of [hostTab, phone.page]) await page.reload();
  await phone.sees("You’re in, Ann!");
  await hostTab.getByLabel("Seat of Ann").waitFor();
  phone.assertNoErrors();
});

test("on a phone, the lobby's buttons keep their words on one line", async (t) => {
  const host = await Host.serve(t, JSON.parse(readFileSync(join(ROOT, "designs/quiz-safari.json"), "utf8")));
  const screen = await Phone.open(t, browser);
  await screen.page.goto(`${host.url}#host=${host.token}`);
  const [results, start] = [await screen.button("Results").boundingBox(), await screen.button(/^Start/).boundingBox()];
  assert.ok(results.height <= start.height);
  screen.assertNoErrors();
});

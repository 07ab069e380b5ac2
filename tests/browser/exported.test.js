// Each kind of game as one web page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { COTTAGE, EVERY_RULE, MEMORY_FOR_TWO, SPRINT, TWO_STAGES, quiz } from "./designs.js";
import { Exported, LAPTOP, savedGame, seat, stopWaiting } from "./exported.js";
import { ROOT } from "./host.js";
import { MARKUP, Phone, eventually, launch } from "./phone.js";

const browser = await launch();
after(() => browser.close());

const TITLE = `</script><!--${MARKUP}`;
const tile = (phone, cell) => phone.button(new RegExp(`^${cell},`));

async function pressAll(phone, ...names) {
  for (const name of names) await phone.press(name);
}

async function tapTiles(phone, cells) {
  for (const cell of cells.split(" ")) await phone.tap(tile(phone, cell));
}

function assertSelfContained(phone) {
  phone.assertNoErrors();
  assert.deepEqual(phone.requests, []);
}

test("a race with every rule is played to its end through a reload, and its result is handed in", async (t) => {
  const page = new Exported(t, { ...EVERY_RULE, title: TITLE });
  const phone = await page.open(t, browser);
  assert.equal(await phone.page.title(), TITLE);
  await phone.sees(TITLE);
  await phone.assertFits();
  await seat(phone, MARKUP);
  await pressAll(phone, "Roll", /^Buy/, "Roll", "Ask the question");
  await phone.sees("<script>7 x 8?</script>");
  await phone.page.reload();
  await pressAll(phone, "54", "Got it");
  await phone.assertFits();
  await pressAll(
    phone,
    "Roll",
    /^<b>Rest/,
    "Roll",
    /^Draw/,
    "Roll",
    "Roll",
    "Ask the question",
    "Show the answer",
    "Right",
    "Roll",
  );
  await phone.sees(`${MARKUP}: 1 of 2 right`);

  await phone.page.reload();
  await phone.press("Hand in…");
  await phone.page.getByLabel("Your name").fill("Ann");
  const field = phone.page.getByLabel("Your result", { exact: true });
  const text = await eventually(
    "the result has the name",
    async () => (await field.inputValue()).match(/^Ann: .*/s)?.[0],
  );
  assert.match(text, /^Ann: 1 of 2 right, in .*\n\[gridsmith-result 1 [\w+/]+\]\n$/);
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Save as a file")]);
  assert.equal(readFileSync(await download.path(), "utf8"), text);
  await phone.press("Copy");
  await phone.page.getByLabel("Your name").press("Control+V");
  assert.match(await phone.page.getByLabel("Your name").inputValue(), /Ann: 1 of 2/);
  assertSelfContained(phone);
});

test("pairs is cleared through a pause and a reload", async (t) => {
  const phone = await new Exported(t, { ...TWO_STAGES, title: TITLE }).open(t, browser);
  await seat(phone, "Ann");
  await tapTiles(phone, "A1 B1 B1 D2");
  await phone.sees("4 tiles left");
  await pressAll(phone, "Menu", "Pause");
  await phone.page.reload();
  await phone.press("Carry on");
  await phone.sees("4 tiles left");
  await tapTiles(phone, "A1 B2 A2 B2");
  await phone.sees(/Turn up/);
  await tapTiles(phone, "A1 B2 B1 A2");
  await phone.sees(/^Cleared in/);
  assert.equal(await phone.button("Hand in…").count(), 0);
  await pressAll(phone, "Play again", "Start a new game");
  await phone.sees("8 tiles left");
  assertSelfContained(phone);
});

test("two people take turns at memory", async (t) => {
  const phone = await new Exported(t, MEMORY_FOR_TWO).open(t, browser);
  await seat(phone, "Ann", "Bo");
  await tapTiles(phone, "A1 B1");
  await phone.sees("Bo’s turn");
  await tapTiles(phone, "C1 A2 B1 B2 A1 C2");
  await phone.sees("Bo wins!");
  assertSelfContained(phone);
});

test("a mystery that is passed round hides each hand, and is played to its end through a reload", async (t) => {
  const inRooms = COTTAGE.suspects.map((suspect, place) => ({ ...suspect, start: ["A1", "F1", "D4"][place] }));
  const page = new Exported(t, { ...COTTAGE, title: TITLE, suspects: inRooms, passages: [["Kitchen", "Study"]] });
  const { hands, envelope } = JSON.parse(page.run("replay", "design.json", "--seed", "3", "--json")).state;
  const phone = await page.open(t, browser, { seed: 3, ...LAPTOP });
  const cards = () => phone.page.locator("img.card").evaluateAll((all) => all.map(({ alt }) => alt));
  const shows = (wanted) => eventually(`the cards are ${wanted}`, async () => `${await cards()}` === `${wanted}`);
  async function put(...names) {
    for (const name of names) await phone.tap(phone.page.getByRole("radio", { name, exact: true }));
  }
  await seat(phone, "Ann", "Bo", "Cy");
  await phone.button(/^Your cards/).waitFor();
  assert.deepEqual(await cards(), []);
  await phone.page.keyboard.down("h");
  await shows(hands[0]);
  await phone.page.keyboard.up("h");
  await shows([]);
  await pressAll(phone, "Notes", "Only Cy is looking");
  await shows(hands[2]);
  await phone.press("Close");
  await shows([]);

  const kinds = [COTTAGE.suspects, COTTAGE.weapons].map((kind) => kind.map(({ name }) => name));
  const theory = kinds.map((names, kind) => names.find((name) => hands[1].includes(name)) ?? envelope[kind]);
  const secret = theory.find((name) => hands[1].includes(name));
  await pressAll(phone, /^Passage/, "Suggest…");
  await put(...theory);
  await phone.press("Suggest");
  await phone.sees("Pass the screen to Bo");
  await phone.press("Only I am looking");
  await phone.button(`Show ${secret}`).waitFor();
  await phone.page.reload();
  await phone.sees("Pass the screen to Bo");
  assert.deepEqual(await cards(), []);
  await pressAll(phone, "Only I am looking", `Show ${secret}`);
  await phone.button("Ann: hold to look").hover();
  assert.deepEqual(await cards(), []);
  await phone.page.mouse.down();
  await shows([secret]);
  await phone.page.mouse.up();
  await shows([]);
  await pressAll(phone, "Got it", "Accuse…");
  await put(...envelope);
  await pressAll(phone, "Next", "Accuse");
  await phone.sees("Ann wins!");
  assertSelfContained(phone);
});

for (const [name, level] of [
  ["nile-run", "skilled"],
  ["parrot-island", "expert"],
  ["blackwood-manor", "skilled"],
]) {
  test(`a seed gives the game that replay gives: ${name}`, async (t) => {
    const page = new Exported(t, JSON.parse(readFileSync(join(ROOT, `designs/${name}.json`), "utf8")));
    const phone = await page.open(t, browser, { seed: 11 });
    const { actions } = JSON.parse(
      page.run("replay", "design.json", "--seed", "11", "--finish", "--play", level, "--json"),
    );
    await seat(phone, ...Array(await phone.page.locator(".chairs li").count()).fill(level));
    await stopWaiting(phone);
    await phone.button("Play again").waitFor({ timeout: 300_000 });
    assert.deepEqual((await savedGame(phone)).actions, actions);
    assertSelfContained(phone);
  });
}

test("a quiz is played by keys alone, with sounds until they are turned off", async (t) => {
  const phone = await new Exported(t, quiz("Which is a bird?", ["Owl", "Bat"], { players: 1 })).open(
    t,
    browser,
    LAPTOP,
  );
  await phone.page.evaluate(() => {
    window.heard = 0;
    AudioBufferSourceNode.prototype.start = () => (window.heard += 1);
  });
  const heard = () => phone.page.evaluate(() => window.heard);
  async function key(name, awaited) {
    await phone.ready(phone.button(awaited));
    await phone.page.keyboard.press(name);
  }
  async function answer() {
    for (const awaited of ["Roll", "Ask the question"]) await key("Space", awaited);
    await phone.button("Owl").waitFor();
    const answers = await phone.page.locator("button.answer").allTextContents();
    await key(answers[0].includes("Owl") ? "a" : "b", "Owl");
    await key("Space", "Got it");
  }
  await key("Enter", "Start");
  await answer();
  await eventually("something is heard", heard);
  await key("m", "Roll");
  const before = await heard();
  await answer();
  await key("Space", "Roll");
  await phone.sees("2 of 2 right");
  assert.equal(await heard(), before);
  assertSelfContained(phone);
});

test("two games keep apart what they store", async (t) => {
  const [one, other] = ["One", "Other"].map((title) => new Exported(t, { ...SPRINT, title }));
  const phone = await one.open(t, browser);
  await seat(phone, "Ann", "Bo");
  await phone.press("Roll");
  await phone.sees("Bo’s turn");
  await phone.page.goto(other.url);
  assert.equal(await phone.page.getByLabel("Name of Red").inputValue(), "");
  await seat(phone, "Cy", "Di");
  await phone.page.goto(one.url);
  await phone.sees("Bo’s turn");
  phone.assertNoErrors();
});

test("it plays in a sandboxed frame of another site, which allows no storage", async (t) => {
  const game = readFileSync(new Exported(t, SPRINT).path);
  const frame = `<iframe sandbox="allow-scripts" src="/game" style="position:fixed;inset:0;width:100%;height:100%"></iframe>`;
  const server = createServer(({ url }, reply) =>
    reply.writeHead(200, { "Content-Type": "text/html" }).end(url === "/game" ? game : frame),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const phone = await Phone.open(t, browser, LAPTOP);
  await phone.page.goto(`http://127.0.0.1:${server.address().port}/`);
  phone.page = phone.page.frames()[1];
  await seat(phone, "Ann", "novice");
  await phone.sees(/cannot keep the game/);
  await pressAll(phone, "Rules and log", "Close", "Roll", "Roll", "Roll");
  await phone.sees("Ann wins!");
  phone.assertNoErrors();
});

test("its policy forbids the network, and a design with errors says so", async (t) => {
  const page = new Exported(t, { ...TWO_STAGES, stages: [{ layout: ["AAB"] }] });
  const phone = await Phone.open(t, browser);
  await phone.page.goto(page.url);
  await phone.sees(/This game has errors/);
  const stopped = await phone.page.evaluate(async () => {
    const violation = new Promise((resume) => addEventListener("securitypolicyviolation", resume));
    await fetch("game.html").catch(() => {});
    return (await violation).effectiveDirective;
  });
  assert.equal(stopped, "connect-src");
});

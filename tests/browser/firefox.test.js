// Playwright needs a Firefox of its own making, and Puppeteer drives the one that people have.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { SPRINT } from "./designs.js";
import { Exported } from "./exported.js";
import { Host } from "./host.js";

/** The page drops a tap that comes too soon after another, or after its button. */
const BETWEEN_TAPS_MS = 500;

/** A page at a phone's size, its errors, and a way to click at a person's pace. */
async function firefox(t) {
  const executablePath = execFileSync("sh", ["-c", "command -v firefox-esr"], { encoding: "utf8" }).trim();
  const HOME = mkdtempSync(join(tmpdir(), "gridsmith-firefox-"));
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, env: { ...process.env, HOME } });
  t.after(async () => {
    await browser.close();
    rmSync(HOME, { recursive: true, maxRetries: 5 });
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 375, height: 548 });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const click = async (selector) => {
    const button = await page.waitForSelector(selector);
    await sleep(BETWEEN_TAPS_MS);
    await button.click();
  };
  return { page, errors, click };
}

test("a race is played to its end in Firefox", async (t) => {
  const { page, errors, click } = await firefox(t);
  const host = await Host.serve(t, SPRINT);
  await page.goto(host.link);
  await (await page.waitForSelector("input[name=name]")).type("Ann");
  await click("button[type=submit]");
  await page.waitForSelector("h1::-p-text(Ann)");
  await host.startQuickly();
  await click("[aria-label='Rules and log']");
  await click("dialog [aria-label=Close]");
  for (let turn = 0; turn < 3; turn++) {
    const { step } = await host.call("view");
    await click(".play:not(.busy) .dock .primary");
    await host.call(`view?after=${step}`);
    await sleep(BETWEEN_TAPS_MS);
  }
  await page.waitForSelector("h2::-p-text(Ann wins!)");
  await page.$eval(".ground", (image) => image.decode());
  assert.deepEqual(errors, []);
});

test("an exported page is played to its end in Firefox, through a reload", async (t) => {
  const { page, errors, click } = await firefox(t);
  await page.goto(new Exported(t, SPRINT).url);
  await (await page.waitForSelector(".chairs input")).type("Ann");
  await click(".setup .primary");
  for (let turn = 0; turn < 3; turn++) {
    await click(".my-turn:not(.busy) .dock .primary");
    await sleep(BETWEEN_TAPS_MS);
    if (turn === 1) await page.reload();
  }
  await page.waitForSelector("h2::-p-text(Ann wins!)");
  await page.$eval(".ground", (image) => image.decode());
  assert.deepEqual(errors, []);
});

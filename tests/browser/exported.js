// A design exported as a web page, in a folder of its own, and opened from there with the network off.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PROGRAM } from "./host.js";
import { Phone } from "./phone.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 }, isMobile: false };

export class Exported {
  folder = mkdtempSync(join(tmpdir(), "gridsmith-page-"));
  path = join(this.folder, "game.html");
  url = pathToFileURL(this.path).href;

  /** `test.after` is given what removes it. */
  constructor(test, design) {
    test.after(() => rmSync(this.folder, { recursive: true }));
    writeFileSync(join(this.folder, "design.json"), JSON.stringify(design));
    this.run("convert", "design.json", "game.html");
  }

  run(...args) {
    const env = { ...process.env, HOME: this.folder, XDG_DATA_HOME: this.folder };
    return execFileSync(PROGRAM, args, { cwd: this.folder, env, encoding: "utf8" });
  }

  /** The phone's `requests` are all that the page asks for besides itself. */
  async open(test, browser, { seed = 1, ...options } = {}) {
    const phone = await Phone.open(test, browser, { offline: true, ...options });
    phone.requests = [];
    phone.context.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(this.url))
        phone.requests.push(request.url());
    });
    await phone.page.goto(`${this.url}#seed=${seed}`);
    await phone.page.getByRole("heading", { name: "Who is playing?" }).waitFor();
    return phone;
  }
}

/** Each is a person's name, or a computer's level in lower case. */
export async function seat(phone, ...players) {
  const rows = phone.page.locator(".chairs li");
  await rows.first().waitFor();
  while ((await rows.count()) > players.length) await phone.tap(phone.button(/^Remove/).last());
  while ((await rows.count()) < players.length) await phone.press("Add a player");
  for (const [place, player] of players.entries()) {
    const [row, isComputer] = [rows.nth(place), ["novice", "skilled", "expert"].includes(player)];
    if (await row.getByRole("combobox").count())
      await row.getByRole("combobox").selectOption(isComputer ? player : "person");
    if (!isComputer) await row.getByRole("textbox").fill(player);
  }
  await phone.press(/^Start/);
  await phone.page.locator(".play").waitFor();
}

export async function stopWaiting(phone) {
  await phone.press("Menu");
  await phone.page.getByLabel("Speed").selectOption("0");
  await phone.press("Close");
}

/** As the browser keeps it. */
export function savedGame(phone) {
  return phone.page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(" game"))[1]));
}

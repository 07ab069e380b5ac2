// Takes screenshots/phones.png: a race, a mystery and pairs, each on a phone.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Host, ROOT } from "./host.js";
import { Phone, eventually, launch } from "./phone.js";

const endings = [];
const run = { after: (ending) => endings.unshift(ending) };
const browser = await launch();

/** Mia's phone, once the game has reached a view that `isReady` likes. Computers play the other seats. */
async function playUntil(name, seed, colorScheme, isReady) {
  const host = await Host.serve(run, JSON.parse(readFileSync(join(ROOT, "designs", `${name}.json`))), { seed });
  const phone = await Phone.join(run, browser, host, "Mia", { colorScheme, deviceScaleFactor: 2 });
  await host.startQuickly();
  await eventually(`${name} is ready`, async () => {
    const view = await host.call("view", undefined, phone.token);
    if (isReady(view)) return true;
    const action = view.legal.find((it) => /^(roll|buy|enter|end)/.test(it)) ?? view.legal[0];
    if (action) await host.call("act", { step: view.step, action }, phone.token);
  });
  // What it would have put away by now, had it been played by hand.
  await phone.page.reload();
  return phone;
}

try {
  const race = await playUntil("nile-run", 4, "light", (view) => view.step > 40 && view.legal.includes("buy"));
  const mystery = await playUntil("blackwood-manor", 2, "dark", ({ legal }) => legal.some((it) => /^enter/.test(it)));
  const pairs = await playUntil("first-french", 1, "light", () => true);
  for (let match = 0; match < 3; match++) {
    await pairs.acts(() => pairs.press(/^Hint/));
    const hinted = pairs.page.locator(".hinted");
    await pairs.tap(hinted.first());
    if (match < 2) await pairs.acts(() => pairs.tap(hinted.last()));
  }
  await sleep(1500);

  const frame = "width: 360px; border: 10px solid #101114; border-radius: 30px; box-shadow: 0 8px 24px #0005";
  let images = "";
  for (const { page } of [race, mystery, pairs]) {
    images += `<img style="${frame}" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
  }
  const page = await browser.newPage({ viewport: { width: 1320, height: 740 } });
  const desk = "display: flex; align-items: center; justify-content: space-evenly; height: 100vh; margin: 0";
  await page.setContent(`<body style="${desk}; background: #e7e0d3">${images}</body>`);
  await page.screenshot({ path: join(ROOT, "screenshots/phones.png") });
} finally {
  for (const ending of endings) await ending();
  await browser.close();
}

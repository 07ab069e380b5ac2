import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { EVERY_RULE, SPRINT } from "./designs.js";
import { Host } from "./host.js";
import { Phone, launch } from "./phone.js";
import { serveBehindProxy } from "./proxy.js";

const browser = await launch();
after(() => browser.close());

test("a double tap acts once, though another button has come under the finger", async (t) => {
  const host = await Host.serve(t, EVERY_RULE);
  const ann = await Phone.join(t, browser, host, "Ann");
  await host.startQuickly();
  await ann.ready(ann.button("Roll"));
  const sent = [];
  ann.page.on("request", (request) => request.url().endsWith("api/act") && sent.push(request.postDataJSON().action));

  // In the page, so that the second tap comes as soon as the button does, however busy this computer is.
  await ann.button("Roll").evaluate(async (roll) => {
    const { x, bottom } = roll.getBoundingClientRect();
    const [clientX, clientY] = [x + 50, bottom - 20];
    const under = () => document.elementFromPoint(clientX, clientY);
    const tap = () => under().dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
    tap();
    tap();
    while (!under().textContent.startsWith("Buy")) await new Promise(requestAnimationFrame);
    tap();
  });
  await sleep(300);
  assert.deepEqual(sent, ["roll"]);
  await ann.acts(() => ann.press(/^Buy/));
  ann.assertNoErrors();
});

test("a phone comes back after a dropped network, a hung request and a closed tab", async (t) => {
  const host = await Host.serve(t, SPRINT);
  const ann = await Phone.join(t, browser, host, "Ann");
  ann.expectFailures(/net::ERR_/);
  await ann.context.setOffline(true);
  await ann.sees("Reconnecting…");
  await host.startQuickly();
  await ann.context.setOffline(false);
  await ann.acts(() => ann.press("Roll"));

  // The next wait is never answered, as on a phone that has been locked.
  await ann.button("Roll").waitFor();
  const hung = await ann.holdNext(/api\/view\?after/);
  await host.call("order", { pause: true });
  await hung();
  await host.call("order", { pause: false });
  await ann.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ann.button("Roll").waitFor({ timeout: 10_000 });

  await ann.page.close();
  ann.page = await ann.context.newPage();
  await ann.page.goto(host.url);
  assert.equal((await ann.acts(() => ann.press("Roll"))).seat, 1);
  ann.assertNoErrors();
});

test("a browser that stores nothing can play", async (t) => {
  const host = await Host.serve(t, SPRINT);
  const ann = await Phone.open(t, browser);
  await ann.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await ann.page.goto(host.link);
  await ann.enterName("Ann");
  await ann.sees("You’re in, Ann!");
  ann.assertNoErrors();
});

test("a game is played through an HTTPS proxy, under a path", async (t) => {
  const host = await serveBehindProxy(t, SPRINT);
  assert.match(host.link, /^https:\/\/127\.0\.0\.1:\d+\/game\/#code=/);
  const ann = await Phone.join(t, browser, host, "Ann", { ignoreHTTPSErrors: true });
  const bob = await Phone.join(t, browser, host, "Bob", { ignoreHTTPSErrors: true });
  await host.startQuickly();
  for (const phone of [ann, bob]) await phone.acts(() => phone.press("Roll"));

  for (const phone of [ann, bob]) phone.expectFailures(/502/);
  await host.kill();
  await ann.sees("Reconnecting…");
  await host.restart();
  for (const phone of [ann, bob, ann]) await phone.acts(() => phone.press("Roll"));
  for (const phone of [ann, bob]) {
    await phone.page.getByRole("heading", { name: "Ann wins!" }).waitFor();
    await phone.page.locator(".ground[src^='blob:https:']").evaluate((image) => image.decode());
    phone.assertNoErrors();
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { HEADLESS_SHELL } from "../browser/chromium.mjs";
import { scratch } from "../server/table.mjs";
import { hostSite } from "./web-host.mjs";

const KILLS = 50;
/** The game has twice as many in it. */
const MOST_ORDERS = 200;

/** Runs in the page, and lets the test use the page's own line to its worker. */
function tapWorker() {
  let [id, view] = [1e6, undefined];
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      const waiting = new Map();
      this.addEventListener("message", ({ data }) => {
        if (data.type !== "reply") return;
        const reply = JSON.parse(data.json);
        view = reply.answer.view ?? view;
        waiting.get(reply.id)?.({ ...reply.answer, view });
      });
      window.ask = (ask) => {
        this.postMessage({ type: "request", json: JSON.stringify({ id: ++id, ask }) });
        return new Promise((resolve) => waiting.set(id, resolve));
      };
    }
  };
  window.giveOrders = async () => {
    for (;;) {
      const { verb, choice, figures } = view.prompt.offers.find(({ main }) => main);
      const order = { prompt: view.prompt.id, side: view.prompt.side, verb, choice, figures };
      console.log((await window.ask({ type: "give_order", order })).type, view.orders);
    }
  };
}

test(`no acknowledged order is lost when the tab is killed in mid-game, ${KILLS} times`, async (t) => {
  const site = await hostSite(t);
  const context = await chromium.launchPersistentContext(scratch(), HEADLESS_SHELL);
  t.after(() => context.close());
  await context.addInitScript(tapWorker);

  let [match, acknowledged] = [undefined, 0];
  for (let kills = 0; kills <= KILLS; kills++) {
    const page = await context.newPage();
    const ask = (request) => page.evaluate((it) => window.ask(it), request);
    const session = await context.newCDPSession(page);
    await page.goto(`${site.address}#/rules/muskets`);
    await page.getByRole("heading", { name: "Fast Play Muskets" }).first().waitFor();
    if (match) {
      const { orders } = (await ask({ type: "open_match", match })).view;
      assert.ok(orders >= acknowledged, `${orders} of ${acknowledged} orders are left after ${kills} kills`);
    }
    if (!match || acknowledged > MOST_ORDERS) {
      const players = ["person", "person"];
      ({ match } = await ask({ type: "create_match", scenario: "the-ford", players, settings: ["rounds=200"] }));
      await ask({ type: "open_match", match });
    }

    page.on("console", (message) => {
      const [type, orders] = message.text().split(" ");
      if (type === "done") acknowledged = Number(orders);
    });
    const hasBegun = page.waitForEvent("console", (message) => message.text().startsWith("done"));
    await Promise.all([hasBegun, page.evaluate(() => void window.giveOrders())]);
    await setTimeout(kills % 17);
    // It is never answered.
    session.send("Page.crash").catch(() => undefined);
    await page.waitForEvent("crash");
    await page.close();
  }
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible } from "../browser/browser.mjs";
import { choose, textSavedBy } from "../browser/files.mjs";
import { folder, json, write } from "../cli/program.mjs";
import { logOf, visitSite } from "./site.mjs";

async function atTheFord(t, options) {
  const player = await visitSite(t, options);
  await player.start("the-ford");
  return player;
}

async function play(player, orders) {
  for (let given = 0; given < orders; given++) await player.pressMain();
}

const ordersIn = (save) => {
  write("site.json", save);
  return json("replay site.json --verify").orders;
};

async function inAnotherTab(t, player) {
  const other = await visitSite(t, { link: player.page.url(), beside: player });
  await other.asked();
  return other;
}

test("two tabs on one game keep one history, and the one that is behind catches up", async (t) => {
  const one = await atTheFord(t);
  const two = await inAnotherTab(t, one);
  await play(one, 3);
  // This answers a prompt that is long past.
  await two.pressMain();
  assert.equal(two.view.orders, 3);
  await play(two, 2);

  await one.page.evaluate(() => dispatchEvent(new Event("focus")));
  await one.until(() => one.view.orders === 5);
  for (let round = 0; round < 3; round++) {
    for (const tab of [one, two]) await tab.page.reload();
    await Promise.all([one.asked(), two.asked()]);
    const { orders } = one.view;
    await Promise.all([one.pressMain(), two.pressMain()]);
    assert.deepEqual([one.view.orders, two.view.orders], [orders + 1, orders + 1]);
  }
  assert.equal(await logOf(one), await logOf(two));
  await one.button("Save").first().click();
  assert.equal(ordersIn(await textSavedBy(one, "Save to play on elsewhere")), 8);
});

test("a game that is deleted in one tab does not come back through another", async (t) => {
  const one = await atTheFord(t);
  const two = await visitSite(t, { link: one.site.address, beside: one });
  await two.button("Delete The Ford").click();
  await two.button("Delete it").click();
  await two.link("Continue").waitFor({ state: "detached" });
  await one.page.locator(".command-bar .main").click();
  await one.page.getByText("it may have been deleted").first().waitFor();
});

test("where storage is denied it says so, plays on, and offers a save that the program opens", async (t) => {
  const workerPrelude = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }';
  const player = await atTheFord(t, { workerPrelude });
  await player.page.getByText("not letting Grapeshot store").waitFor();
  await play(player, 2);
  await assertAccessible(player.page);
  await player.link("Front page").click();
  await player.link("Continue").click();
  await player.asked();
  await play(player, 1);
  assert.equal(ordersIn(await textSavedBy(player, "Save as a file")), 3);
});

test("where storage is full it says so and plays on, and stores all of it once there is room", async (t) => {
  const player = await visitSite(t);
  const { page } = player;
  const { origin } = new URL(page.url());
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 5000 });
  await player.start("the-ford");
  await play(player, 4);
  const warning = page.getByText("storage is full");
  await warning.waitFor();
  assert.equal(ordersIn(await textSavedBy(player, "Save as a file")), 4);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  while (await warning.count()) await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.reload();
  await player.asked();
  assert.equal(player.view.orders, 4);
});

test("it asks for its storage to last when there is first something to keep", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      StorageManager.prototype.persist = async () => (window.hasAsked = true);
    });
  const player = await visitSite(t, { prepare });
  await player.play.waitFor();
  assert.equal(await player.page.evaluate(() => window.hasAsked), undefined);
  await player.start("the-ford");
  assert.ok(await player.page.evaluate(() => window.hasAsked));
});

test("the native program's saves open on the site, those of the first release too, and go back whole", async (t) => {
  const player = await visitSite(t);
  const { site } = player;
  for (const { name, game } of new Map(
    json("list")
      .scenarios.reverse()
      .map((it) => [it.game, it]),
  ).values()) {
    const { digest } = json(`play ${name} --seed 3 --save native.json`);
    const frozen = (kind) => new URL(`../saves/${game}-${kind}-v1-r1.json`, import.meta.url);
    for (const buffer of [frozen("real-table"), frozen("typed-dice"), join(folder, "native.json")].map((it) =>
      readFileSync(it),
    )) {
      await player.page.goto(`${site.address}#/`);
      await choose(player, "Open a downloaded game…", { name: "game.json", mimeType: "application/json", buffer });
      await player.page.getByText("Order 0 of").waitFor();
    }
    write("site.json", await textSavedBy(player, "Download"));
    assert.equal(json("replay site.json --verify").digest, digest);
  }
});

test("an update waits for the next visit, and the game goes with it", async (t) => {
  const player = await atTheFord(t);
  const { page, site } = player;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await player.asked();
  const newer = (name, bytes) => {
    if (name === "index.html") return String(bytes).replace("<body>", '<body data-version="2">');
    return name === "service-worker.js" ? String(bytes).replace(/(url:"index.html",revision:")/, "$1new") : bytes;
  };
  site.change = newer;
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await play(player, 2);
  assert.equal(await page.locator("[data-version]").count(), 0);

  site.stop();
  await player.link("Front page").click();
  await player.button("Use it now").click();
  await page.locator('[data-version="2"]').waitFor();
  await player.link("Continue").click();
  await player.asked();
  assert.equal(player.view.orders, 2);
});

test("the site can be installed", async (t) => {
  const { page } = await visitSite(t);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

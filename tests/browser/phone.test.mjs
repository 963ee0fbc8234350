// The table on a phone, either way up, by touch alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, ENDLESS, follow, PHONE, PHONE_ON_ITS_SIDE, visit } from "./browser.mjs";
import { Clerk } from "./clerk.mjs";

const still = (screen) => ({ screen: { ...screen, reducedMotion: "reduce" } });
const dock = ({ page }) => page.getByRole("region", { name: "Preview" });

/** Runs in the page. A rule's link in a sentence is text, and the tray scrolls. */
function awkwardButtons() {
  const buttons = document.querySelectorAll(".top-bar :is(a, button), :is(.guide, .play) button:not(.clause-link)");
  const isAwkward = (button) => {
    const { width, height, left, right, bottom } = button.getBoundingClientRect();
    const isOff = !button.closest(".tray") && (left < 0 || right > innerWidth || bottom > innerHeight);
    return width > 0 && (width < 43.9 || height < 43.9 || isOff);
  };
  return [...buttons].filter(isAwkward).map((button) => button.ariaLabel ?? button.textContent);
}

for (const [way, screen] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test(`on a phone ${way} every button is in view and fits a finger, and a preview leaves the table clear`, async (t) => {
    const player = await visit(t, still(screen));
    const { page } = player;
    await player.start();
    await player.untilMove();
    // A hint takes some of the table's height while it is there.
    await player.button("No more hints").waitFor();
    assert.deepEqual(await page.evaluate(awkwardButtons), []);
    await player.button("No more hints").tap();
    while (!player.offer("speak")) {
      if (!player.offer("move")) {
        await player.pressMain();
        continue;
      }
      assert.deepEqual(await page.evaluate(awkwardButtons), []);
      await player.button("Show the whole table").tap();
      // At this zoom a finger takes a figure that is some inches off.
      await player.tap(player.groundNear(player.enemies[0].at, 3));
      const [table, preview] = [await page.locator(".viewport").boundingBox(), await dock(player).boundingBox()];
      assert.ok(table.height > 340 && table.width >= 390, JSON.stringify(table));
      assert.ok(preview.y >= table.y + table.height - 1 || preview.x >= table.x + table.width - 1);
      await player.answer(() => dock(player).locator(".primary").tap());
    }
    await player.button("Pirate Fury").or(page.locator('.offer[data-verb="speak"]')).waitFor();
    assert.deepEqual(await page.evaluate(awkwardButtons), []);
    await assertAccessible(page);
  });
}

test("a finger reads a figure's details, lays a waypoint, and previews a rally before it is ordered", async (t) => {
  const rules = [ENDLESS, ...[0, 1, 2, 3, 4, 5].map((face) => `results.muskets[${face}]=suppressed`)];
  const player = await visit(t, { ...still(PHONE), rules });
  const { page } = player;
  await player.start("the-ford");
  const { id, at } = player.figure(player.offer("move").figures[0]);
  await player.button("Show the whole table").tap();
  await player.tap(at);
  await page.getByRole("button", { name: "Details" }).tap();
  await dock(player)
    .getByRole("heading", { name: player.figure(id).name })
    .waitFor();
  await player.button("Cancel").tap();

  const way = [player.groundNear([at[0] + 4, at[1]]), player.groundNear([at[0] + 4, at[1] + 5])];
  await player.tap(way[0]);
  await player.button("Via").tap();
  await player.tap(way[1]);
  await player.answer(() => dock(player).locator(".primary").tap());
  assert.deepEqual(player.orders.at(-1).via[0].map(Math.round), way[0]);

  while (!player.offer("rally")) {
    const [target] = player.offer("attack")?.targets ?? [];
    await page.keyboard.press("a");
    await player.answer(() => player.click(player.figure(target)?.at ?? player.groundNear(player.middle)));
  }
  const given = player.orders.length;
  await page.locator('.offer[data-verb="rally"]').tap();
  await dock(player).locator(".chance").first().waitFor();
  assert.equal(player.orders.length, given);
  await player.answer(() => dock(player).getByRole("button", { name: "Rally" }).tap());
  assert.equal(player.orders.at(-1).verb, "rally");
});

test("an arrow leads to a target that is out of view, and the eye shows what a figure sees", async (t) => {
  const player = await visit(t, still(PHONE));
  const { page } = player;
  await player.start();
  await player.button("Show the whole table").tap();
  await player.closeIn("shoot");
  const shooter = player.figure(player.offer("shoot").figures[0]);
  await player.button("Sight and range").tap();
  await player.tap(shooter.at);
  await page.getByRole("list", { name: "Reach" }).getByText("In sight").waitFor();
  assert.equal(await page.locator(".out-of-sight").count(), 1);
  await page.getByRole("button", { name: "Done" }).tap();

  const arrow = page.locator(".target-pointer").first();
  assert.equal(await arrow.count(), 0);
  await player.point(shooter.at);
  await page.mouse.wheel(0, -2000);
  await arrow.tap();
  await dock(player).locator(".chance").first().waitFor();
  await player.answer(() => dock(player).locator(".primary").tap());
  assert.ok(player.orders.at(-1).target >= 0);
});

test("the assistant goes to a phone by a link of its own, which plays every side", async (t) => {
  const host = await visit(t, { screen: PHONE });
  await new Clerk(host).start("the-ford");
  await host.button("On a phone").tap();
  const link = await host.page.getByRole("textbox", { name: "Link for The assistant" }).inputValue();
  await host.page.getByRole("img", { name: "QR code for The assistant" }).waitFor();
  const clerk = new Clerk(await follow(t, link, { screen: PHONE }));
  await clerk.ready();
  await clerk.typeRolls();
  const first = clerk.view.prompt.side;
  await clerk.goOn();
  await clerk.typeRolls();
  assert.equal(clerk.view.prompt.side, 1 - first);
});

test("a new game on a phone says what it is about, and the front page leads back to it", async (t) => {
  const player = await visit(t, still(PHONE));
  await player.start();
  const hint = player.page.getByRole("region", { name: "Hint" });
  assert.match(await hint.textContent(), /^Tavern Brawl\. Put enemies out: .* Hold the tavern: /);
  await player.button("Got it").tap();
  assert.doesNotMatch(await player.page.locator(".guide").textContent(), /Put enemies out/);

  const table = player.page.url();
  await player.link("Front page").tap();
  const back = player.link("Go back to your last game");
  assert.ok((await back.boundingBox()).y < PHONE.viewport.height / 2);
  await back.tap();
  await player.page.waitForURL(table);
});

test("on a phone the top bar has room for the round beside two teams' points", async (t) => {
  const player = await visit(t, { ...still(PHONE), rules: [] });
  await player.start("governors-daughter", 1);
  const spare = await player.page
    .locator(".round")
    .evaluate((round) => round.clientWidth - round.firstChild.scrollWidth);
  assert.ok(spare >= 0, `${spare}`);
});

for (const scenario of ["tavern-brawl", "the-ford", "ship-duel", "treasure-island", "wood-for-the-steamer"]) {
  test(`on a phone the top bar has the whole name of the phase in ${scenario}`, async (t) => {
    const player = await visit(t, { ...still(PHONE), rules: [] });
    await player.start(scenario, 1);
    await player.acceptPlaces();
    const phase = player.page.locator(".round span").first();
    assert.equal(await phase.textContent(), player.view.scene.phase);
    assert.ok(await phase.evaluate((span) => span.scrollWidth <= span.clientWidth));
    const [words, bar] = [await phase.boundingBox(), await player.page.locator(".top-bar").boundingBox()];
    assert.ok(words.y + words.height <= bar.height, JSON.stringify([words, bar]));
  });
}

// The veteran as a coach: a suggested move, and how a game was won.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, visit } from "./browser.mjs";

test("on a phone a beginner is chosen, and a move is suggested, shown and made", async (t) => {
  const player = await visit(t, { screen: PHONE });
  const { page } = player;
  await page.locator('[data-scenario="ship-duel"]').getByRole("button", { name: "Set up" }).click();
  await page.getByRole("radio", { name: "Beginner" }).nth(1).check();
  await player.button("Start the game").click();
  await player.asked();
  await player.button("Suggest a move").click();
  await page.getByRole("img", { name: /^On the table: / }).waitFor();
  assert.match(await page.locator(".advice-words span").innerText(), /^[A-Z].+\.$/);
  assert.match(await page.locator(".advised.move path").first().getAttribute("d"), /^M/);
  await assertAccessible(page);
  await player.answer(() => player.button("Do it").click());
  assert.deepEqual(
    player.orders.map(({ verb }) => verb),
    ["sail"],
  );
});

test("a finished game has a graph, and turning points that open on the table", async (t) => {
  const player = await visit(t, { rules: [], players: ["stand", "regular"] });
  const { page } = player;
  await player.start("ship-duel", 1);
  await player.button("How it was won").click();
  await page.getByRole("img", { name: /^The chance of winning.* to 100%/ }).waitFor();
  const points = page.getByRole("list", { name: "Turning points" }).getByRole("button");
  assert.equal(await points.count(), 3);
  await points.first().click();
  await page.getByRole("list", { name: "What happened" }).waitFor({ state: "attached" });
  await page.locator(".order-picture .figure").first().waitFor();
  await assertAccessible(page);
  await player.button("Close").click();
  await page.locator(".result").waitFor();
});

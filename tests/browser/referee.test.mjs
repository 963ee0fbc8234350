import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, visit } from "./browser.mjs";
import { LAPTOP, log } from "./multiplayer.mjs";
import { apart } from "./player.mjs";

test("the host referees by clicking the table, and can take it all back", async (t) => {
  const player = await visit(t);
  const { page } = player;
  await player.start();
  const [before, start] = [await player.drawn(), player.view];
  const { figures } = start.scene;
  const [mover, victim] = [figures[0], figures.at(-1)];
  const tool = (name) => page.getByRole("region", { name: "Referee’s tools" }).getByText(name, { exact: true }).click();
  const told = (words) => log(player).getByText(words).first().waitFor();
  const drawnCount = (count) =>
    page.waitForFunction((wanted) => document.querySelectorAll(".pieces .figure").length === wanted, count);

  await player.button("Referee").click();
  await assertAccessible(page);
  const place = player.groundNear(mover.at.map((inches) => inches + 2));
  await player.click(mover.at);
  await player.click(place);
  await told("The referee moves");
  assert.ok(apart(player.figure(mover.id).at, place) < 1);

  await tool("Add");
  await player.click(victim.at);
  await player.click(player.groundNear(victim.at));
  await drawnCount(figures.length + 1);

  await tool("Remove");
  await player.click(victim.at);
  await drawnCount(figures.length);
  assert.equal(player.figure(victim.id), undefined);

  // Nobody has been hurt or has fired, so these two reach the rules and are refused by them.
  for (const name of ["Heal", "Reload"]) {
    await tool(name);
    await player.click(player.figure(mover.id).at);
    await page.getByRole("alert").getByRole("button", { name: "Rule T19" }).waitFor();
    assert.deepEqual(player.rulings.at(-1), { kind: name.toLowerCase(), figure: mover.id, points: 0 });
    await page.getByRole("alert").getByRole("button", { name: "Dismiss" }).click();
  }

  const { points } = player.view.scene.scores[1];
  await tool("Score…");
  await page.getByRole("radio").nth(1).check();
  await page.getByLabel("Points", { exact: true }).last().fill("3");
  await player.button("Take away").click();
  await told("changes the score");
  assert.equal(player.view.scene.scores[1].points, points - 3);

  await tool("Dice…");
  await player.button("Roll").click();
  await told("A free roll by the referee");

  await tool("Skip…");
  await page.getByRole("dialog").getByRole("button", { name: "Skip" }).click();
  await told("skips the decision");
  assert.deepEqual(player.orders, []);

  await tool("Go back…");
  await page.getByText(`Order ${player.view.orders} of`).waitFor();
  await page.getByRole("slider").fill(`${start.orders}`);
  await player.button("Take the game back to here…").click();
  await player.button("Go back").click();
  await player.asked();
  await told("The referee takes the game back");
  assert.deepEqual(await player.drawn(), before);
  await player.pressMain();
});

test("somebody playing alone takes back a roll without asking anybody", async (t) => {
  const player = await visit(t);
  await player.play.click();
  await player.asked();
  let before;
  do {
    before = player.view.orders;
    await player.pressMain();
  } while (player.view.can_undo);
  await player.button("Undo").click();
  await player.button("Take it back").click();
  await log(player).getByText("the game goes back").waitFor();
  assert.equal(player.view.orders, before);
});

test("the referee moves a figure by keyboard alone", async (t) => {
  const player = await visit(t, { screen: LAPTOP });
  await player.start();
  const { page } = player;
  await player.button("Referee").press("Enter");
  await page.getByText("Pick any figure").waitFor();
  for (const key of ["t", "Enter"]) await page.keyboard.press(key);
  await page.getByText("Pick a place for").waitFor();
  // The cursor goes to the table's edge, where nobody stands.
  for (let step = 0; step < 2 * player.board.table.depth; step++) await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await log(player).getByText("The referee moves").waitFor();
  assert.deepEqual(player.orders, []);
});

test("the host's briefing waits until the links are put away, and leaves room for the referee's tools", async (t) => {
  const player = await visit(t, { screen: { ...LAPTOP, viewport: { width: 1440, height: 900 } } });
  const { page } = player;
  await page.locator('[data-scenario="governors-daughter"]').getByRole("button", { name: "Set up" }).click();
  await page.getByRole("radio", { name: "By link" }).nth(2).check();
  await player.button("Start the game").click();
  await page.locator(".qr-code:visible").first().waitFor();
  assert.equal(await page.locator(".briefing").count(), 0);
  await player.button("Close").click();
  await player.button("To the table").click();

  await player.button("Referee").click();
  for (const tool of ["Remove", "Heal", "Reload"]) {
    await player.button(tool).click();
    assert.equal(await player.button(tool).getAttribute("aria-pressed"), "true");
  }
});

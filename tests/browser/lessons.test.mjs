// A newcomer's way in: the one button, the guided battles, and the hints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, visit } from "./browser.mjs";
import { followLesson, stepShown } from "./learner.mjs";

const LAPTOP = { viewport: { width: 1440, height: 900 } };
const WELCOME = "New here? Learn by playing";

test("a newcomer's one button leads through a lesson to a whole battle, where hints take over", async (t) => {
  const player = await visit(t, { screen: LAPTOP, rules: [] });
  const { page } = player;
  await player.button(WELCOME).click();
  await player.asked();
  assert.equal(await stepShown(page), "Move");
  await page.locator(".lesson-mark").waitFor();
  await assertAccessible(page);

  await player.link("Front page").click();
  await player.link("Go on with your first battle").click();
  await player.asked();
  const steps = await followLesson(player);
  assert.ok(steps.includes("Take the chest"), steps.join());
  await page.getByRole("button", { name: /^Learn \w+/ }).waitFor();
  await assertAccessible(page);

  await page.getByRole("button", { name: /^Play Tavern Brawl/ }).click();
  await page.getByRole("heading", { name: "Tavern Brawl" }).waitFor();
  await player.asked();
  assert.equal(await page.getByRole("region", { name: "Lesson" }).count(), 0);
  // The lesson has taught these two.
  assert.ok(player.view.scene.hints.some(({ title }) => title === "Moving"));
  assert.equal(
    await page
      .getByRole("region", { name: "Hint" })
      .getByText(/^(Cards|Moving)\.$/)
      .count(),
    0,
  );

  await player.link("Front page").click();
  await player.button("Learn Trouble Ashore").waitFor();
  assert.equal(await page.getByRole("region", { name: "New here?" }).count(), 0);
});

test("on a phone a step can be read again, and outlasts a reload", async (t) => {
  const player = await visit(t, { screen: { ...PHONE, reducedMotion: "reduce" }, rules: [] });
  const { page } = player;
  await page.getByRole("button", { name: /^Learn Riverbluff/ }).tap();
  await player.asked();
  await followLesson(player, { until: "Fire a broadside" });
  await assertAccessible(page);
  await player.button("The step before").tap();
  assert.equal(await stepShown(page), "Sail");
  await page.reload();
  await player.asked();
  assert.equal(await stepShown(page), "Fire a broadside");
});

test("a rule is explained once, in the next game too, until the hints are asked for again", async (t) => {
  const player = await visit(t, { screen: LAPTOP });
  const { page } = player;
  const hint = page.getByRole("region", { name: "Hint" });
  const titleOf = () => hint.locator("b").innerText();
  await player.start("ship-duel", 1);
  assert.equal(await titleOf(), "The turn.");
  await player.button("Next hint").click();
  assert.equal(await titleOf(), "Sailing.");
  await assertAccessible(page);
  await player.pressMain();
  await hint.filter({ hasText: "Sailing." }).waitFor({ state: "detached" });

  await player.link("Front page").click();
  await player.start("ship-duel", 1);
  assert.ok(player.view.scene.hints.some(({ title }) => title === "Sailing"));
  assert.equal(await hint.getByText(/^(The turn|Sailing)\.$/).count(), 0);
  await player.button("Settings").click();
  await player.button("Show all the hints again").click();
  assert.equal(await titleOf(), "The turn.");
});

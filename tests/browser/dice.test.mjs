// Real dice in a game on the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, visit } from "./browser.mjs";

const pad = ({ page }) => page.locator(".roll-pad");
const entered = ({ page }) => page.locator(".entered .die").count();

/** Plays on until one of the player's own rolls is asked for. */
async function untilRoll(player) {
  for (;;) {
    await player.page.locator(".command-bar[data-prompt], .roll-pad").waitFor();
    if (await pad(player).isVisible()) return;
    const before = player.view;
    await player.page.locator(".command-bar .main, .offer").last().click();
    await player.until(() => player.view !== before);
  }
}

test("a seat chooses real dice at set-up, and enters them by keys through a refusal and a reload", async (t) => {
  const player = await visit(t);
  const { page } = player;
  await page.locator('[data-scenario="tavern-brawl"]').getByRole("button", { name: "Set up" }).click();
  await page.getByRole("group", { name: "Roll real dice" }).getByRole("checkbox").check();
  await player.button("Start the game").click();
  await untilRoll(player);
  while (player.view.rolling.roll.title !== "Movement") {
    const { id } = player.view.rolling;
    await page.keyboard.press("m");
    await page.locator(`[data-roll="${id}"]`).waitFor({ state: "detached" });
    await untilRoll(player);
  }
  assert.match(await pad(player).innerText(), /Movement\s+A5[\s\S]*roll 3D6/);
  const [card] = player.view.rolling.events.slice(-1);
  assert.equal(await page.locator(".log li > span").last().innerText(), card.text);

  for (const key of ["6", "2", "Backspace", "5", "7"]) await page.keyboard.press(key);
  await page.getByText("A D6 has no 7.").waitFor();
  assert.equal(await entered(player), 2);
  await assertAccessible(page);
  await page.reload();
  await pad(player).waitFor();
  assert.equal(await entered(player), 2);

  // The last die is mistyped twice, and corrected both ways.
  for (const key of ["3", "Backspace", "4", "1", "Enter"]) await page.keyboard.press(key);
  await player.asked();
  assert.deepEqual(player.view.scene.dice, [6, 5, 1]);
  const lines = await page.locator(".log li > span").allInnerTexts();
  assert.match(lines.at(-2), /^Typed in for .*\. Movement: 6, 5, 1\.$/);
  assert.equal(lines.at(-3), card.text);
  assert.notEqual(lines.at(-4), card.text);
});

test("a seat takes up real dice during play on a phone, and can have them rolled", async (t) => {
  const player = await visit(t, { screen: PHONE });
  const { page } = player;
  await player.start("ship-duel", 1);
  await player.button("Settings").tap();
  await page.getByRole("group", { name: "Roll real dice" }).getByRole("checkbox").tap();
  await player.until(() => player.view.typists.length > 0);
  await player.button("Close").tap();
  await untilRoll(player);
  await assertAccessible(page);
  const { id } = player.view.rolling;
  await page.getByRole("button", { name: /^Roll (it|them) for me/ }).tap();
  await player.until(() => player.view.rolling?.id !== id);
  assert.ok(!player.events.some(({ kind }) => kind === "typed_roll"));
});

test("a roll that is made before the last one is acknowledged is not lost", async (t) => {
  let held;
  const prepare = (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      socket.connectToServer().onMessage((message) => {
        if (held && JSON.parse(message).answer.type === "done") held.push(() => socket.send(message));
        else socket.send(message);
      });
    });
  const player = await visit(t, { prepare });
  const { page } = player;
  await page.locator('[data-scenario="ship-duel"]').getByRole("button", { name: "Set up" }).click();
  await page.getByRole("radio", { name: "Person" }).nth(1).check();
  for (const box of await page.getByRole("group", { name: "Roll real dice" }).getByRole("checkbox").all())
    await box.check();
  await player.button("Start the game").click();
  const press = async (face) => {
    const roll = await pad(player).getAttribute("data-roll");
    await player.button(face).click();
    await page.getByRole("button", { name: "That’s the roll" }).click();
    return page.locator(`[data-roll="${roll}"]`);
  };

  // Both sides roll for the initiative.
  await pad(player).waitFor();
  held = [];
  await (await press("6")).waitFor({ state: "detached" });
  await press("1");
  for (const release of held.splice(0)) release();
  held = undefined;
  await player.asked();
  assert.equal(await page.locator(".log li", { hasText: /Typed in for/ }).count(), 2);
});

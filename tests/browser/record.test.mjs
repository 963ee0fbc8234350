import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, follow, visit } from "./browser.mjs";
import { card, LAPTOP, linkOf, log } from "./multiplayer.mjs";

async function download(player) {
  const saving = player.page.waitForEvent("download");
  await player.button("Download").click();
  const saved = await saving;
  return { name: saved.suggestedFilename(), mimeType: "application/json", buffer: readFileSync(await saved.path()) };
}

async function open(player, file) {
  const choosing = player.page.waitForEvent("filechooser");
  await player.button("Open a downloaded game…").click();
  await (await choosing).setFiles(file);
}

test("a game is downloaded, and opened on another server", async (t) => {
  const player = await visit(t, { screen: LAPTOP, rules: ["rounds=3"] });
  const other = await visit(t, { screen: LAPTOP });
  await player.start();
  // Jokers can end so short a game at its first order. Then another is needed to get a position in mid-play.
  do {
    await player.untilMove();
    await player.playOneOrder();
  } while (player.view.outcome);
  const sealed = () => player.page.getByRole("dialog").locator(".seals dd").allTextContents();
  const assertReplays = async (file) => {
    await open(other, file);
    await other.page.getByText(`Order 0 of ${player.view.orders}.`).waitFor();
    await other.page.getByRole("slider").press("End");
    await log(other)
      .locator("li")
      .nth((await log(player).locator("li").count()) - 1)
      .waitFor();
    assert.equal(await log(other).textContent(), await log(player).textContent());
    assert.deepEqual(await other.drawn(), await player.drawn());
    await other.link("Front page").click();
  };

  await player.button("Save").click();
  const [hash, secret] = await sealed();
  assert.match(secret, /^Secret/);
  await assertAccessible(player.page);
  const midway = await download(player);
  await player.button("Close").click();
  await assertReplays(midway);

  while (!player.view.outcome) await player.pressMain();
  const [, seed] = await sealed();
  assert.equal(createHash("sha256").update(seed).digest("hex"), hash);
  assert.ok(!midway.buffer.includes(seed));
  const whole = await download(player);
  await assertReplays(whole);

  await t.test("a damaged file is refused by name", async () => {
    for (const [name, buffer] of [
      ["cut short.json", whole.buffer.subarray(0, 2000)],
      ["<b>photo.jpg", Buffer.from([0xff, 0xd8, 0xff])],
    ]) {
      await open(other, { ...whole, name, buffer });
      await other.page.getByRole("alert").getByText(`“${name}” was not opened`).waitFor();
    }
  });
});

test("a campaign goes on from the front page, and its guests follow", async (t) => {
  const host = await visit(t, { screen: LAPTOP, rules: ["rounds=2"] });
  await host.page.locator('[data-scenario="up-the-river"]').getByRole("button", { name: "Set up" }).click();
  await host.page.getByRole("radio", { name: "Regular" }).first().check();
  await host.button("Start the game").click();
  await host.page.locator(".result").waitFor();
  await host.button("Close").click();
  await host.button("Players").click();
  const guest = await follow(t, await linkOf(host, 0), { screen: LAPTOP });
  assert.ok(await guest.button("The host starts the next scenario").isDisabled());
  await host.button("To the table").click();

  await host.link("Front page").click();
  await card(host, "Games in progress").getByText("Up the River: scenario 1 of 3").waitFor();
  await host.button("Next scenario").click();
  await guest.button("Next scenario").click();
  for (const player of [host, guest]) {
    await player.until(() => player.board.campaign.leg === 2);
    await player.page.getByRole("heading", { level: 1, name: player.board.title }).waitFor();
  }
});

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, output, read, write } from "../cli/program.mjs";
import { assertAccessible, PHONE, visit } from "./browser.mjs";
import { choose, savedBy, textSavedBy } from "./files.mjs";
import { assertMapSaves, assertRecordHas, concede } from "./write-up.mjs";

const copied = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

test("a replay leads to the report that the command writes, whose maps save and whose text copies", async (t) => {
  output("play tavern-brawl --save brawl.json");
  output("report brawl.json --out brawl.html");
  const player = await visit(t, { screen: PHONE });
  const { page } = player;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose(player, "Open a downloaded game…", join(folder, "brawl.json"));
  await player.button("Battle report").click();
  await page.getByRole("img", { name: "Map: Round 1" }).waitFor();
  await page.reload();
  await assertMapSaves(player);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);
  await player.button("Copy Markdown").click();
  await page.getByText("Copied as Markdown.").waitFor();
  assert.equal(await copied(player), output("report brawl.json"));
  const saved = await textSavedBy(player, "Save as a file");
  assert.ok(saved === read("brawl.html"), "the page is not what `report` writes");

  write("saved.html", saved);
  const alone = await page.context().newPage();
  await alone.goto(pathToFileURL(join(folder, "saved.html")).href);
  const reader = { page: alone, button: (name) => alone.getByRole("button", { name, exact: true }) };
  await assertMapSaves(reader);
  await reader.button("Copy as BBCode").click();
  await reader.button("Copied as BBCode").waitFor();
  await page.bringToFront();
  assert.equal(await copied(player), output("report brawl.json --format bbcode"));
});

test("a result goes on the record, outlasts its game, suggests the next, and comes back from a backup", async (t) => {
  const player = await visit(t, { screen: PHONE, rules: [] });
  const { page } = player;
  await player.start("the-ford", 1);
  await concede(player);
  await player.link("Battle report").click();
  await page.getByRole("heading", { name: "The result" }).waitFor();
  await player.link("Front page").click();
  await player.button("Delete The Ford").click();
  await player.button("Delete it").click();
  await player.button("Delete The Ford").waitFor({ state: "hidden" });
  await assertRecordHas(player, /^The Ford1 lost $/);
  await assertAccessible(page);

  const backup = await savedBy(player, "Back up everything");
  await player.button("Close").click();
  await player.button("Clear the record…").click();
  await player.button("Clear it").click();
  await page.getByRole("region", { name: "Your record" }).waitFor({ state: "hidden" });
  for (const words of [/Put 1 result on your record\.$/, /0 scenarios\.$/]) {
    await choose(player, "Restore a backup…", backup);
    await page.getByRole("dialog").getByText(words).waitFor();
    await player.button("Close").click();
    await assertRecordHas(player, /^The Ford1 lost $/);
  }

  await player.button("Try it: The Ford").click();
  await player.asked();
  await concede(player);
  await player.link("Front page").last().click();
  await page.getByRole("columnheader", { name: "Recruit" }).waitFor();
});

test("the battle of the day follows the player's own date", async (t) => {
  const screen = { ...PHONE, timezoneId: "Pacific/Auckland" };
  const prepare = (page) => page.clock.setFixedTime("2027-01-01T20:00:00Z");
  const player = await visit(t, { screen, prepare });
  await player.button("Fight it").click();
  await player.asked();
  assert.equal(player.board.scenario, "daily-2027-01-02");
  await player.link("Front page").click();
  await player.link("Fight on").click();
  await player.asked();
  await concede(player);
  await player.link("Front page").last().click();
  await player.page.getByText("You lost it.").waitFor();
  await assertRecordHas(player, /^Battles of the day1 lost $/);
});

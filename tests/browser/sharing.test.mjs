// Links that carry their data, and backups. The site's page is the same, so most of this is tried only here.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { strToU8, unzipSync, zipSync } from "fflate";
import { folder, json, output, read, write } from "../cli/program.mjs";
import { assertAccessible, follow, PHONE, visit } from "./browser.mjs";
import { choose, savedBy } from "./files.mjs";

const packed = (text) => deflateSync(text).toString("base64url");
const goTo = ({ page }, fragment) => page.goto(new URL(fragment, page.url()).href);
const shows = ({ page }, text) => page.getByText(text).first().waitFor();
const asFile = (buffer) => ({ name: "mine.zip", mimeType: "application/zip", buffer: Buffer.from(buffer) });

async function atTheFrontPage(t, options) {
  const player = await visit(t, options);
  await player.play.waitFor();
  return player;
}

async function sharedLink(player) {
  await player.button("Share…").click();
  await assertAccessible(player.page);
  return player.page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function withAFinishedGame(t) {
  const player = await atTheFrontPage(t);
  const { orders } = json("play tavern-brawl --seed 4 --save brawl.json");
  await choose(player, "Open a downloaded game…", join(folder, "brawl.json"));
  await shows(player, `Order 0 of ${orders}.`);
  return { player, orders };
}

test("a finished game's link replays in another Grapeshot, though mail has broken it over lines", async (t) => {
  const { player, orders } = await withAFinishedGame(t);
  await goTo(player, new URL(player.page.url()).hash.replace("replay", "match"));
  const link = await sharedLink(player);

  const friend = await atTheFrontPage(t, { screen: PHONE });
  for (let times = 0; times < 2; times++) {
    await friend.button("Open a link…").click();
    await friend.page.getByRole("textbox").fill(`<${link.replace(/.{72}/g, "$&\n> ")}>`);
    await friend.button("Open it").click();
    await shows(friend, `Order 0 of ${orders}.`);
    await goTo(friend, "#/");
  }
  await friend.link("Replay").waitFor();
  assert.equal(await friend.link("Replay").count(), 1);
});

test("odds under an own scenario's house rules open for somebody with no link", async (t) => {
  const host = await atTheFrontPage(t);
  const text = `${output("export tavern-brawl")}\n[tables.weapons.musket]\nlong_range = 17\n`;
  await goTo(host, `#/shared/scenario/${packed(text)}`);
  await host.page.getByRole("link", { name: /^Edit/ }).click();
  await host.button("Odds").click();
  await host.button("Compare with the book").click();
  const charts = async ({ page }) => {
    await page.locator('.odds-question.paired[aria-busy="false"]').waitFor();
    return page.locator("main").innerText();
  };
  const shown = await charts(host);
  assert.match(shown, /house rules of[\s\S]*17/);
  assert.equal(await charts(await follow(t, await sharedLink(host))), shown);
});

test("a link that is cut, too large or not a scenario says so, and stores nothing", async (t) => {
  const player = await atTheFrontPage(t);
  for (const [link, reason] of [
    [`scenario/${packed(output("export the-ford")).slice(0, -9)}`, "cut short"],
    ["replay/%%%", "cut short"],
    [`scenario/${packed(Buffer.alloc(13e6, "#"))}`, "over the limit of 12 MB"],
    [`replay/${packed(Buffer.alloc(257e6, " "))}`, "over the limit of 256 MB"],
    [`replay/${packed("<img src=x onerror=alert(1)>")}`, /JSON|saved game/],
    [`scenario/${packed("[[[")}`, /TOML/],
    ["poem/abc", "not one that this Grapeshot knows"],
  ]) {
    await goTo(player, `#/shared/${link}`);
    await shows(player, reason);
    await player.link("Front page").click();
  }
  await player.play.waitFor();
  assert.equal(await player.page.locator(".stored, .own-scenarios").count(), 0);
});

test("a backup holds ordinary files, and restores games, scenarios and preferences but no token", async (t) => {
  const { player } = await withAFinishedGame(t);
  await goTo(player, `#/shared/scenario/${packed(output("export the-ford"))}`);
  await player.link("Front page").click();
  await player.page.evaluate(() => localStorage.setItem("grapeshot.hints", "off"));
  const backup = await savedBy(player, "Back up everything");
  await shows(player, "1 game and 1 scenario");
  const files = unzipSync(readFileSync(backup));
  const token = await player.page.evaluate(() => localStorage["grapeshot.host"]);
  for (const [name, bytes] of Object.entries(files)) {
    write("unzipped", bytes);
    assert.ok(!read("unzipped").includes(token));
    if (name !== "backup.json") assert.deepEqual(json("validate unzipped").problems, []);
  }

  const other = await atTheFrontPage(t, { screen: PHONE });
  await choose(other, "Restore a backup…", backup);
  await shows(other, "Added 1 game and 1 scenario.");
  await assertAccessible(other.page);
  await other.button("Close").click();
  await other.link("Replay").waitFor();
  await other.link("Edit The Ford").waitFor();
  assert.equal(await other.page.evaluate(() => localStorage["grapeshot.hints"]), "off");

  // Zipped again by hand, with its game spoilt.
  const spoilt = Object.entries(files).map(([name, bytes]) => [
    `copy/${name}`,
    name.startsWith("games/") ? bytes.slice(0, 99) : bytes,
  ]);
  await choose(other, "Restore a backup…", asFile(zipSync(Object.fromEntries(spoilt))));
  await shows(other, "1 was here already.");
  await shows(other, "Tavern Brawl: ");
});

test("what is no backup, or a newer one, is refused by name", async (t) => {
  const player = await atTheFrontPage(t);
  const listing = (list) =>
    zipSync({ "backup.json": strToU8(JSON.stringify({ format: "grapeshot-backup", ...list })) });
  for (const [bytes, reason] of [
    [strToU8("hello"), "“mine.zip” was not restored: it is not a Grapeshot backup"],
    [listing({ version: 2 }), "a newer Grapeshot made it"],
    [listing({ version: 1, matches: [null], scenarios: [] }), "its backup.json is damaged"],
  ]) {
    await choose(player, "Restore a backup…", asFile(bytes));
    await shows(player, reason);
  }
});

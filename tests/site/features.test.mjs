// What a server offers one screen, on the site.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, PHONE, visit } from "../browser/browser.mjs";
import { choose, savedBy, textSavedBy } from "../browser/files.mjs";
import { Organiser } from "../browser/organiser.mjs";
import { folder, json, read } from "../cli/program.mjs";
import { logOf, visitSite } from "./site.mjs";
import { SINGLE_FILE } from "./web-host.mjs";

const verdict = ({ page }) => page.locator(".lab-verdict strong").first().textContent();

async function inTheLab(t, scenario, games) {
  const player = await visitSite(t);
  await player.page.goto(`${player.site.address}#/lab/${scenario}`);
  await player.page.getByLabel("Games", { exact: true }).fill(String(games));
  return player;
}

test("the Lab plays on every core, and its files are the command line's", async (t) => {
  const player = await inTheLab(t, "tavern-brawl", 60);
  const { page } = player;
  await player.button("Play-test").click();
  const report = json("playtest tavern-brawl --games 60 --html a.html --csv a.csv");
  assert.equal(await verdict(player), report.verdict.headline);
  assert.equal(page.workers().length, 1 + (await page.evaluate(() => Math.min(60, navigator.hardwareConcurrency))));
  assert.equal(await textSavedBy(player, "Download CSV"), read("a.csv"));
  assert.equal(await textSavedBy(player, "Download HTML"), read("a.html"));

  await page.getByRole("button", { name: "Watch the replay. Most lopsided" }).click();
  await page.getByText(`Order 0 of ${json(report.notable[2].command.replace("grapeshot ", "")).orders}.`).waitFor();
});

test("a trial that is cancelled reports the games so far, and the next one runs", async (t) => {
  const player = await inTheLab(t, "the-ford", 200_000);
  await player.button("Play-test").click();
  await player.page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await player.page.getByRole("button", { name: /Cancel|Stop/ }).click();
  const csv = await textSavedBy(player, "Download CSV");
  json(`playtest the-ford --games ${csv.trim().split("\n").length - 1} --csv a.csv`);
  assert.equal(csv, read("a.csv"));

  await player.page.getByLabel("Games", { exact: true }).fill("7");
  await player.button("Play-test").click();
  await player.page.getByText(json("playtest the-ford --games 7").verdict.headline).first().waitFor();
});

test("the veteran plays, a seat changes hands, and one sentence stands for club night", async (t) => {
  const player = await visitSite(t, { screen: PHONE });
  await player.page.locator('[data-scenario="the-ford"]').getByRole("button", { name: "Set up" }).click();
  await player.page.getByText("For a club night").waitFor();
  assert.equal(await player.page.getByText(/By link|A phone for every side/).count(), 0);
  await player.page.getByRole("radio", { name: "Veteran" }).nth(1).check();
  await player.button("Start the game").click();
  await player.until(() => player.view);
  await player.page.setViewportSize({ width: 1280, height: 800 });
  while (player.view.prompt) {
    const { id } = player.view.prompt;
    await player.page.locator(`.command-bar[data-prompt="${id}"] .main`).click();
    await player.until(() => player.view.prompt?.id !== id);
  }
  const { orders } = player.view;
  await player.until(() => player.view.orders > orders);

  await player.button("Players").first().click();
  await assertAccessible(player.page);
  await player.page
    .getByRole("combobox", { name: /^Who plays/ })
    .nth(1)
    .selectOption("Person");
  await player.button("Close").click();
  await player.asked();
});

test("a roster in Windows-1252 is read, and its scenario is shared by a link that the host never sees", async (t) => {
  const organiser = new Organiser(await visitSite(t));
  const { player } = organiser;
  await organiser.begin("Fast Play Muskets", "The Ford");
  await organiser.tab("Forces");
  await organiser.page.getByRole("button", { name: /roster/i }).click();
  const buffer = Buffer.from("Name;Count\r\nRen\xe9 l\x92A\xeen\xe9;2\r\n", "latin1");
  await organiser.page
    .locator('dialog input[type="file"]')
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await organiser.page.getByText("2 × René l'Aîné").waitFor();
  await organiser.page.getByRole("dialog").getByRole("button", { name: /^Add/ }).click();
  await organiser.settled();
  const text = await organiser.download();
  await player.button("Share…").click();
  const link = await organiser.page.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await visitSite(t, { link });
  await friend.page.getByRole("link", { name: /^Edit/ }).click();
  assert.equal(await new Organiser(friend).download(), text);
  assert.ok(player.site.asked.every((url) => url.length < 80));
});

test("a backup goes from the site to a server and into the single file, and the game goes on", async (t) => {
  const phone = await visitSite(t);
  await phone.start("the-ford");
  await phone.pressMain();
  const log = await logOf(phone);
  await phone.link("Front page").click();
  let backup = await savedBy(phone, "Back up everything");

  for (const next of [await visit(t), await visitSite(t, { link: SINGLE_FILE })]) {
    await choose(next, "Restore a backup…", backup);
    await next.page.getByText("Added 1 game and 0 scenarios.").waitFor();
    await next.button("Close").click();
    await next.link("Continue").click();
    await next.asked();
    assert.ok((await logOf(next)).startsWith(log));
    await next.pressMain();
    await next.link("Front page").click();
    backup = await savedBy(next, "Back up everything");
  }

  await phone.button("Close").click();
  await choose(phone, "Restore a backup…", backup);
  await phone.page.getByText("Brought 1 game up to date.").waitFor();
  await phone.button("Close").click();
  await phone.link("Continue").click();
  await phone.asked();
  assert.equal(phone.view.orders, 3);
});

test("the single file answers odds, saves handouts with their fonts, and runs a real table", async (t) => {
  const player = await visitSite(t, { link: `${SINGLE_FILE}#/odds/ashore/brawl`, screen: PHONE });
  const { page } = player;
  await page.locator('.odds-question[aria-busy="false"] .odds-charts > *').first().waitFor();

  await page.goto(`${SINGLE_FILE}#/handouts/tavern-brawl`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /^Save/ }).click(),
  ]);
  const html = readFileSync(await download.path(), "utf8");
  assert.equal(html.match(/url\(data:font\/woff2;base64,d09GMg/g).length, 3);

  await page.goto(`${SINGLE_FILE}#/assistant/the-ford`);
  await player.button("Start the game").click();
  await player.button("Pass the turn").click();
  await player.until(() => player.view?.orders > 0);
});

test("a game that is asked for before the engine has arrived starts when it does", async (t) => {
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  const prepare = (page) => page.route("**/engine-*.bin", (route) => arrival.then(() => route.continue()));
  const player = await visitSite(t, { prepare, waitUntil: "commit" });
  await player.play.click();
  await player.page.getByText("will start in a moment").waitFor();
  arrive();
  await player.asked();
});

test("a campaign goes on to its next scenario", async (t) => {
  const player = await visitSite(t);
  json("play up-the-river --save leg.json");
  await choose(player, "Open a downloaded game…", join(folder, "leg.json"));
  await player.page.getByText("Order 0 of").waitFor();
  await player.page.goto(`${player.site.address}#/`);
  await player.button("Next scenario").click();
  await player.until(() => player.board.campaign.leg === 2);
});

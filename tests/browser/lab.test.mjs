import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import "../cli/lab.mjs";
import { json, read } from "../cli/program.mjs";
import { Client, serveSeeded } from "../server/table.mjs";
import { assertAccessible, follow, PHONE, visit } from "./browser.mjs";

async function openLab(t, scenario, options) {
  const { page } = await visit(t, options);
  await page.getByRole("heading", { name: "Grapeshot" }).waitFor();
  await page.goto(new URL(`#/lab/${scenario}`, page.url()).href);
  return page;
}

const press = (page, name) => page.getByRole("button", { name }).click();
const verdict = (page) => page.locator(".lab-verdict strong").first().textContent();

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

test("a play-test gives the whole report, its files, and games to watch", async (t) => {
  const page = await openLab(t, "the-ford");
  await page.getByRole("combobox", { name: "Scenario" }).selectOption("tavern-brawl");
  await page.getByText("Bots, options and dice").click();
  await page.getByRole("combobox", { name: "The Blue Herrings" }).selectOption("Random");
  await page.getByLabel("The bots change seats").check();
  await page.getByLabel("Seed").fill("5");
  await page.getByLabel("Games", { exact: true }).fill("60");
  await press(page, "Play-test");

  const report = json(
    "playtest tavern-brawl --games 60 --seed 5 --bots regular,random --rotate --html a.html --csv a.csv",
  );
  assert.equal(await verdict(page), report.verdict.headline);
  assert.deepEqual(await page.locator(".chart h3").allTextContents(), [
    "Wins",
    "Bots",
    "Scores by objective",
    "Events and stunts",
    "Game length",
    "Losses by unit",
    "Losses by weapon",
    "Where figures fell",
    "Games to watch",
    "Rules that never came up",
    "Rules that came up",
  ]);
  const widthOf = async (selector) => (await page.locator(selector).first().boundingBox()).width;
  const drawn = (await widthOf(".chart-fill")) / (await widthOf(".chart-track"));
  assert.ok(Math.abs(drawn - report.sides[0].wins / 60) < 0.01, `the bar is ${drawn} of its track`);
  await page.getByRole("radio", { name: "The Red Gulls" }).check();
  assert.equal(await page.locator(".fallen-dots circle").count(), report.losses[0].squares.length);
  await assertAccessible(page);
  assert.equal(await downloaded(page, "Download HTML"), read("a.html"));
  assert.equal(await downloaded(page, "Download CSV"), read("a.csv"));

  const { orders } = json(report.notable[2].command.replace("grapeshot ", ""));
  await press(page, "Watch the replay. Most lopsided");
  await page.getByText(`Order 0 of ${orders}.`).waitFor();
  await page.getByRole("link", { name: "Back to the Lab" }).click();
  assert.equal(await verdict(page), report.verdict.headline);
  assert.equal(await page.getByLabel("Games", { exact: true }).inputValue(), "60");
});

test("a trial shows its progress, outlasts a reload, and can be cancelled", async (t) => {
  const page = await openLab(t, "ship-duel");
  await page.getByLabel("Games", { exact: true }).fill("200000");
  await page.getByLabel("Stop once the answer is clear").uncheck();
  await press(page, "Play-test");
  await page.getByRole("progressbar").waitFor();
  await page.reload();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  assert.ok(await page.getByRole("button", { name: "Play-test" }).isDisabled());
  await assertAccessible(page);
  await press(page, "Cancel");
  const [, games] = (await page.getByText("stopped short of 200,000").textContent()).match(/^([\d,]+) games?/);
  assert.equal(await verdict(page), json(`playtest ship-duel --games ${games.replace(",", "")}`).verdict.headline);
});

test("a phone compares values and searches for balance, and is told of a bad value", async (t) => {
  const page = await openLab(t, "tavern-brawl", { screen: PHONE });
  await page.getByRole("radio", { name: "What if" }).check();
  await page.getByLabel("Find a setting").fill("gulls sailor");
  await page.getByLabel("Games for each value").fill("20");
  const name = await page.getByLabel("What to vary").inputValue();
  assert.match(name, /^crews\[0\]\.dogs\[\d\]\.count$/);
  await page.getByLabel("Values").fill("2, many");
  await press(page, "Compare");
  assert.match(await page.getByRole("alert").filter({ hasText: "not played" }).textContent(), /count=many: /);

  await page.getByLabel("Values").fill("2, 9");
  await press(page, "Compare");
  const { sweep } = json(`playtest tavern-brawl --games 20 --sweep ${name}=2,9`);
  assert.equal(await verdict(page), sweep.verdict.headline);
  await page.getByLabel("In full").selectOption({ index: 1 });
  assert.equal(await page.locator(".lab-verdict strong").last().textContent(), sweep.reports[1].verdict.headline);
  await assertAccessible(page);

  await page.getByRole("radio", { name: "Best value" }).check();
  await page.getByLabel("From", { exact: true }).fill("2");
  await page.getByLabel("To", { exact: true }).fill("5");
  await press(page, "Search");
  await page.getByText(json(`balance tavern-brawl --games 20 --vary ${name}=2..5`).verdict.headline).waitFor();
  await assertAccessible(page);
});

test("a verdict is checked with the veteran", async (t) => {
  const page = await openLab(t, "the-ford");
  await page.getByLabel("Games", { exact: true }).fill("2");
  await press(page, "Play-test");
  await press(page, "Check with the veteran");
  await page.getByText(json("playtest the-ford --games 2 --second-opinion").second_opinion.text).waitFor();
  assert.equal(await page.getByRole("button", { name: "Check with the veteran" }).count(), 0);
});

test("the veteran is offered at the table, and plays", async (t) => {
  const { page } = await visit(t);
  await page.getByRole("button", { name: "Set up" }).first().click();
  for (const veteran of await page.getByRole("radio", { name: "Veteran" }).all()) await veteran.check();
  await press(page, "Start the game");
  await page.getByText("Veteran").first().waitFor();
  await page
    .getByText(/crew (moves|charges)/)
    .first()
    .waitFor();
});

test("markup in an own scenario's names stays text", async (t) => {
  const [name, title] = ["<b>Tom</b> & 'Co'", "<img src=x><hr>"];
  const toml = read("mirror.toml").replaceAll('"West"', `"${name}"`).replace('"Mirror"', `"${title}"`);
  const server = await serveSeeded({ name: t.name, after });
  await (await Client.of(server)).ask("create_scenario", { bytes: Buffer.from(toml).toString("hex") });
  const { page } = await follow(t, server.hostLink);
  await page.getByRole("link", { name: "Lab" }).first().click();
  await page.getByRole("combobox", { name: "Scenario" }).selectOption({ label: title });
  await page.getByRole("radio", { name: "What if" }).check();
  assert.ok((await page.getByLabel("What to vary").textContent()).includes(name));
  await page.getByLabel("Games for each value").fill("10");
  await press(page, "Compare");
  await page.getByRole("heading", { name: `Report on ${title}` }).waitFor();
  assert.equal(await page.getByRole("rowheader", { name, exact: true }).first().textContent(), name);
  assert.equal(await page.locator(".lab :is(b, img, hr)").count(), 0);
  assert.ok((await downloaded(page, "Download CSV")).includes(`"'${name}"`));
  assert.doesNotMatch(await downloaded(page, "Download HTML"), /<img|<b>Tom/);
});

test("a writer is told what is wrong, watches it, and applies a change that evens the scenario", async (t) => {
  const dawn = '[[events]]\nname = "the dawn"\nwhen = { losses = 90, side = "West" }\nthen = [{ say = "Day." }]';
  const server = await serveSeeded({ name: t.name, after });
  const text = `${read("mirror.toml").replace("count = 4", "count = 9")}\n${dawn}`;
  const { name: scenario } = await (await Client.of(server)).ask("import_scenario", { text });
  const { page } = await follow(t, server.hostLink, { screen: PHONE });
  await page.getByRole("heading", { name: "Grapeshot" }).waitFor();
  await page.goto(`${server.address}#/lab/${scenario}`);
  await press(page, "Play-test");
  await page.getByText("stopped once the answer was clear").waitFor();
  await assertAccessible(page);
  await press(page, "Watch a game. The event “the dawn” never happens.");
  await page.getByRole("link", { name: "Back to the Lab" }).click();

  await page.getByRole("radio", { name: "Even it up" }).check();
  await page.getByLabel("Games for each value").fill("200");
  await press(page, "Search");
  await page
    .getByRole("button", { name: /^Apply\. .* › How many/ })
    .first()
    .click();
  await page.waitForURL(/#\/editor\//);
  const counts = () =>
    page.locator('input[data-field$=".count"]:visible').evaluateAll((all) => all.map((one) => one.value));
  await page.getByRole("button", { name: "Undo", disabled: false }).waitFor();
  const applied = await counts();
  await press(page, "Undo");
  assert.notDeepEqual(await counts(), applied);
  await press(page, "Redo");
  await page.goBack();
  await page.getByText("The scenario has changed since this report was made.").waitFor();
  assert.equal(await page.getByRole("button", { name: /^Apply/ }).count(), 0);
});

test("a random battle is played from the front page, and another is opened in the editor", async (t) => {
  const { page } = await visit(t, { screen: PHONE, rules: [] });
  await press(page, "Random battle…");
  await page.getByRole("radio", { name: "Fast Play Muskets" }).check();
  await assertAccessible(page);
  await press(page, "Play it");
  await page.locator(".match .figure").first().waitFor();

  await page.goto(new URL("#/", page.url()).href);
  await page.getByRole("link", { name: "Make a scenario" }).click();
  await page.getByRole("button", { name: "A random battle…" }).first().click();
  await press(page, "Make it");
  await page.getByRole("navigation", { name: "Parts of the scenario" }).waitFor();
});

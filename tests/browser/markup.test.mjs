// Every name, label, line and briefing of a scenario is given markup, and then it is shown everywhere that it can be.
import assert from "node:assert/strict";
import { test } from "node:test";
import { json, output, read, write } from "../cli/program.mjs";
import { Client, serveSeeded } from "../server/table.mjs";
import { follow } from "./browser.mjs";
import { LAPTOP } from "./multiplayer.mjs";
import { Organiser } from "./organiser.mjs";

const MARKUP = `"'></title></style><u/data-injected>&amp;**{0}**`;

function marked(field, value) {
  if (field.kind === "list") return value.map((item) => marked(field.parts[0], item));
  if (field.kind === "record") {
    const partOf = (key) => field.parts.find((part) => part.key === key);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, marked(partOf(key), part)]));
  }
  return ["text", "prose"].includes(field.kind) && field.choices.length === 0 ? value + MARKUP : value;
}

/** Gives the name of the copy, and its file. */
async function markedCopy(host, like) {
  const { scenario } = await host.ask("create_scenario", { like });
  const { edition, form, document: plain } = await host.ask("open_scenario", { scenario });
  const tables = form.scenario.parts.find(({ key }) => key === "tables").parts.filter(({ kind }) => kind === "list");
  const lists = Object.fromEntries(tables.map(({ key, usual }) => [key, usual]));
  const document = marked(form.scenario, { ...plain, rounds: 2, tables: lists });
  await host.ask("save_scenario", { scenario, edition, document });
  return [scenario, (await host.ask("download_scenario", { document })).text];
}

async function assertText(page, where, within = page.locator("body")) {
  await within.getByText(MARKUP).first().waitFor({ state: "attached" });
  assert.equal(await page.locator("[data-injected]").count(), 0, where);
}

const SCENARIOS = ["buried-gold", "ship-duel", "river-ambush", "treasure-island", "wood-for-the-steamer"];

test("markup in any name or briefing is text on every page, report and handout", async (t) => {
  const endings = [];
  const server = await serveSeeded({ name: t.name, after: (end) => endings.push(end) });
  const host = await Client.of(server);
  const organiser = new Organiser(await follow(t, server.hostLink, { screen: LAPTOP }));
  t.after(() => Promise.all(endings.map((end) => end())));
  const { page } = organiser;
  const sheet = await page.context().newPage();
  const show = async (route, selector) => {
    await page.goto(`${server.address}#/${route}`);
    await assertText(page, route, page.locator(selector));
  };

  for (const shipped of SCENARIOS) {
    const [scenario, toml] = await markedCopy(host, shipped);
    await show(`editor/${scenario}`, ".editor-bar");
    for (const tab of ["Forces", "Objectives", "Story"]) {
      await organiser.tab(tab);
      await organiser.settled();
      await assertText(page, tab, page.locator(".editor"));
    }
    await organiser.button("Set up…").click();
    await assertText(page, "set-up", page.getByRole("dialog"));
    await organiser.button("Start the game").click();
    await assertText(page, "the table", page.locator(".match"));

    write("marked.toml", toml);
    const players = json("show marked.toml").sides.map(() => "regular");
    // Jokers can end every round before a card is turned, and then the log names nobody.
    let match;
    do {
      match = await host.start(scenario, players);
      await host.until((view) => view?.outcome);
    } while (host.view.orders === 0);
    await show(`match/${match}`, ".result");
    await assertText(page, "the log", page.getByRole("log", { includeHidden: true }));
    await show(`replay/${match}`, ".match");
    await show(`odds/?scenario=${scenario}`, "main");
    await show(`assistant/${scenario}`, "dialog");
    await organiser.button("Start the game").click();
    await page.waitForURL(/match/);
    await assertText(page, "the assistant");
    await show(`handouts/${scenario}`, "[data-part]");
    await show(`lab/${scenario}`, "main");
    await page.getByLabel("Games", { exact: true }).fill("2");
    await organiser.button("Play-test").click();
    await assertText(page, "the Lab's report", page.locator(".chart"));
    await show("", `[data-scenario="${scenario}"]`);

    for (const command of ["print marked.toml --out", "playtest marked.toml --games 2 --json --html"]) {
      output(`${command} marked.html`);
      await sheet.setContent(read("marked.html"));
      await assertText(sheet, command);
    }
  }
});

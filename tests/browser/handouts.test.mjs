import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, json, output, write } from "../cli/program.mjs";
import { browser } from "./browser.mjs";
import { assertNothingClipped, assertNothingSpills, printed, squeezed } from "./paper.mjs";

const { scenarios } = json("list");
const PRIVATE = "PrivateForthisplayeralone";
const UMPIRE = "the umpire";

/** A file that `print` wrote. It may fetch nothing, and run nothing. */
async function openFile(t, file) {
  const page = await browser.newPage();
  t.after(() => page.close());
  const [address, fetched, faults] = [pathToFileURL(join(folder, file)).href, [], []];
  page.on("request", (request) => fetched.push(request.url()));
  page.on("console", (message) => faults.push(message.text()));
  await page.goto(address);
  const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status));
  assert.deepEqual({ fetched, faults, fonts }, { fetched: [address], faults: [], fonts: Array(3).fill("loaded") });
  return page;
}

/** The page for everybody, and the private one if there is any. */
async function open(t, words) {
  const files = ["handouts.html", "handouts-private.html"];
  for (const file of files) rmSync(join(folder, file), { force: true });
  output(["print", ...words, "--out", files[0]]);
  return Promise.all(files.filter((file) => existsSync(join(folder, file))).map((file) => openFile(t, file)));
}

/** The pages of all those files, on each kind of paper. */
async function printWhole(files) {
  for (const file of files) await assertNothingSpills(file);
  const papers = [];
  for (const format of ["A4", "Letter"]) {
    const pages = [];
    for (const file of files) {
      const own = await printed(file, format);
      await assertNothingClipped(file, own);
      pages.push(...own);
    }
    assert.match(
      pages[0].text,
      /Quickreference.*therulebook’sclauses\./,
      `the reference is not on one ${format} sheet`,
    );
    papers.push(pages);
  }
  return papers;
}

/** By side, from the scenario's own text and not from the handouts. */
function secretsOf(name) {
  const toml = output(["export", name]);
  const secrets = new Map();
  const keep = (side, text) => secrets.set(side, [...(secrets.get(side) ?? []), squeezed(text)]);
  for (const [, side, long, short] of toml.matchAll(
    /\[\[sides\]\]\nname = "(.+)"\n(?:\w+ = .*\n)*?briefing = (?:"""([\s\S]*?)"""|"(.*)")/g,
  )) {
    for (const paragraph of (long ?? short).replaceAll("\\\n", "").split("\n\n")) keep(side, paragraph);
  }
  for (const [, side, label] of toml.matchAll(/side = "(.+)"\n(?:\w+ = .*\n)*?label = "(.+)"\nsecret = true/g))
    keep(side, label);
  for (const [, text] of toml.split("[[stunts]]")[0].matchAll(/\{ say = "([^"]+)"/g)) keep(UMPIRE, text);
  for (const [, side, label] of toml.matchAll(/\[\[aims\]\]\nside = "(.+)"\nkind.*\nlabel = "(.+)"/g))
    keep(side, label);
  for (const hidden of ["Lt von Strickland", "Feldwbl I C Nutting", "he two strangers"]) {
    if (toml.includes(hidden)) keep("the High Priest", hidden);
  }
  return secrets;
}

/** Whose each page is. A private sheet starts a page, and runs until the next one does. */
function owned(pages, readers) {
  let owner;
  return pages.map(({ text }) => {
    const heads = (reader) => text.toLowerCase().startsWith(squeezed(`${reader}Private`).toLowerCase());
    owner = readers.find(heads) ?? owner;
    return { owner, text };
  });
}

function assertSecretsKept(pages, secrets, sides) {
  const sheets = owned(pages, [...sides, UMPIRE]);
  for (const [side, texts] of secrets) {
    for (const secret of texts) {
      // Two sides may happen to have the same aim, or one that is the start of another's.
      const knowers = [...secrets].filter(([, theirs]) => theirs.some((text) => text.includes(secret)));
      const told = new Set(sheets.filter(({ text }) => text.includes(secret)).map(({ owner }) => owner));
      assert.deepEqual(told, new Set([...knowers.map(([knower]) => knower), UMPIRE]), secret);
      assert.ok(told.has(side));
    }
  }
}

const WITH_SECRETS = [
  "governors-daughter",
  "break-the-boom",
  "the-last-bridge",
  "dead-mans-parrot",
  "three-bearings",
  "the-sugar-mill",
  "teagues-hoard",
];

for (const { name, game, seats } of scenarios) {
  test(`${name} prints whole on A4 and Letter, and keeps its secrets`, async (t) => {
    const secrets = secretsOf(name);
    const sides = json(`show ${name}`).sides.map((side) => side.name);
    const briefed = sides.filter((side) => secrets.has(side));
    assert.equal(briefed.length, game === "morvalistan" || WITH_SECRETS.includes(name) ? seats : 0);
    const files = await open(t, [name]);
    assert.equal(files.length, secrets.size > 0 ? 2 : 1);
    const shared = squeezed(await files[0].locator("html").textContent());
    for (const secret of [PRIVATE, ...secrets.values()].flat()) assert.ok(!shared.includes(secret), secret);
    for (const pages of await printWhole(files)) assertSecretsKept(pages, secrets, sides);
  });
}

const MARKUP = "<b id=x>&amp;</b></style><script>{{title}}url(icon.svg)";
const LONG = `${"W".repeat(45)} of the Most Honourable and Ancient Company of Merchant Adventurers`;

/** A shipped scenario in which every name and briefing is long, and full of markup. */
function unruly(name) {
  let toml = output(["export", name]);
  const names = [...toml.matchAll(/\b(?:name|title|blurb|label|leader) = "([^"]+)"/g)].map(([, text]) => text);
  const rosterRows = [...toml.matchAll(/^rows = .*/gm)].join("");
  for (const text of new Set(names)) {
    if (text !== name && !rosterRows.includes(`"${text}"`))
      toml = toml.replaceAll(`"${text}"`, `"${text} ${MARKUP} ${LONG}"`);
  }
  return toml.replaceAll('briefing = """', `briefing = """${MARKUP}\n\n${`${LONG}\n\n`.repeat(20)}`);
}

const CROWDS = {
  "tavern-brawl": ["crews.0.dogs.0.count=45", "cards=6", "rounds=200"],
  "the-ford": ["squads.0.figures.1.count=40", "period=ww2", "to_hit=printed"],
  "ship-duel": ["vessels.medium.hull=99", "vessels.medium.sails=12"],
  "treasure-island": ["unit_models=8", "players=3"],
  "wood-for-the-steamer": ["forces.3.rows.3.count=100", "anarchist=true", "firearms.adams.shots=20"],
};

for (const [name, settings] of Object.entries(CROWDS)) {
  test(`${name} prints whole with long names and big forces, and markup stays text`, async (t) => {
    write("unruly.toml", unruly(name));
    const files = await open(t, ["unruly.toml", ...settings.flatMap((setting) => ["--set", setting])]);
    for (const page of files) {
      assert.equal(await page.locator("#x, script").count(), 0);
      assert.ok((await page.title()).includes(MARKUP));
      for (const part of await page
        .locator(".sheet:not([data-part=reference], [data-part=cut-outs])")
        .allTextContents()) {
        assert.ok(part.includes(MARKUP));
      }
    }
    await printWhole(files);
  });
}

for (const game of new Set(scenarios.map(({ game }) => game))) {
  test(`the reference of ${game} stays on one sheet when every value is marked`, async (t) => {
    const [page] = await open(t, [scenarios.find((scenario) => scenario.game === game).name, "--set", "rounds=7"]);
    await page.locator("[data-part=reference] .columns").evaluate((columns) => {
      for (const element of columns.querySelectorAll("p, li, td, th")) {
        for (const text of [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
          const pieces = text.data.split(/(\d+)/);
          text.replaceWith(
            ...pieces.map((piece, i) =>
              i % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece,
            ),
          );
        }
      }
    });
    const [first] = await printed(page, "Letter");
    assert.match(first.text, /therulebook’sclauses\./);
  });
}

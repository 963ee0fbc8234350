import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertRefused, json, output, read, write } from "./program.mjs";

const frozen = (name) => fileURLToPath(new URL(`../saves/${name}`, import.meta.url));
const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const storyIn = (markdown) => markdown.match(/^## The battle\n\n(.*?)\n\n## /ms)[1];
const mapsIn = (page) => page.match(/<svg class="map".*?<figcaption>/g);
const pageOf = (file) => output(["report", file, "--format", "html"]);

/** No blank is left unfilled, and every paragraph is whole sentences. */
function assertReads(story) {
  assert.doesNotMatch(story, /[{}]| {2}| [,.]|\.\.(?!\.)|somebody|the others|none strong|[a-z,] The /);
  for (const paragraph of story.split("\n\n")) assert.match(paragraph, /^[A-Z].*[.!?”]$/);
}

for (const scenario of ["learn-ashore", "ship-duel", "the-ford", "treasure-island", "wood-for-the-steamer"]) {
  test(`a report of ${scenario} has a map for each round, the story and the result`, () => {
    const { rounds } = json(`play ${scenario} --save game.json`);
    assert.equal(output("report game.json --out game.html"), "");
    const page = read("game.html");
    assert.equal(mapsIn(page).length, rounds + 1);
    assert.match(page, /class="arrow \w+"/);
    assert.doesNotMatch(page, /\b(src|href)="[^#]|url\(|@import/);

    const markdown = output("report game.json");
    const story = storyIn(markdown);
    assertReads(story);
    assert.ok(count(story, /\n\n/g) >= 1 && count(story, /\n\n/g) <= 4, story);
    assert.ok(markdown.includes(output("replay game.json").match(/^ *[A-Z]\d+ +(.*)\n\n/m)[1]), "the verdict");
    assert.equal(pageOf("game.json"), page);
  });
}

test("the maps have a cross for each figure that the log puts out, in the round that it fell", () => {
  const log = output("play ship-duel --seed 3 --save game.json");
  const fallenIn = (round) =>
    [...round.matchAll(/^ *\w+ +(.*) of the [\w ]+ (?:is|are) killed\.$/gm)].flatMap(([, who]) =>
      who.split(/, | and /),
    );
  const fallen = log.split(/Round \d+ of \d+\./).map((round) => fallenIn(round).length);
  const crosses = mapsIn(pageOf("game.json")).map((map) =>
    count(map.replace(/<g class="earlier">(<g.*?<\/g>)*<\/g>/, ""), /class="loss /g),
  );
  assert.ok(Math.max(...fallen) > 0);
  assert.deepEqual(crosses, fallen);
});

test("a leader who falls off the table, or as he comes back to it, is in the story", () => {
  for (const [seed, leader] of [
    [30, "Widow Teague"],
    [50, "Tarry Nan"],
  ]) {
    const log = output(`play dead-mans-parrot --seed ${seed} --bots regular,recruit --save game.json`);
    assert.match(log, new RegExp(`${leader} leaves the table for a turn.*${leader} is (dead|out of the game)`, "s"));
    assert.match(output("report game.json"), new RegExp(`${leader} (fell|was hit)|(end to|claimed) ${leader}`));
  }
});

test("a map names a place once, though its area has an article and its terrain none", () => {
  output("play dead-mans-parrot --save game.json");
  assert.equal(count(mapsIn(pageOf("game.json"))[0], />(the )?chapel</gi), 1);
});

test("the story of the last release's finished ship game follows its log", () => {
  const story = storyIn(output(["report", frozen("riverbluff-finished-v1-r1.json")]));
  const inOrder = [
    "The Red Brethren, 20 strong under Captain Harrow, took the field against the Privateers",
    "the guns of the Red Brethren drew first blood",
    "the Red Brethren came off worse, losing three to one",
    "Captain Lisle fell",
    "Kestrel grappled the Sea Hag",
    "the Red Brethren had the worst of it, losing four to one",
    "the day belonged to the Privateers",
  ];
  assert.match(story, new RegExp(inOrder.join(".*"), "s"));
});

test("every incident that a story can tell is an event of its game", () => {
  const data = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8");
  const games = new Set(json("list").scenarios.map(({ game }) => game));
  for (const [story, wording] of [["report", "."], ...[...games].map((game) => [game, game])]) {
    for (const [, kind] of data(`${story}/story.toml`).matchAll(/^kind = "(.*)"/gm)) {
      assert.ok(data(`${wording}/wording.toml`).includes(`\n${kind} = `), `${story} has no event ${kind}`);
    }
  }
});

test("every kind of old save and recording has a report, and a real table's has no figures on its map", () => {
  for (const name of readdirSync(frozen("")).filter((file) => /(finished|recording|real-table)-v1/.test(file))) {
    const page = pageOf(frozen(name));
    assertReads(page.match(/<h2>The battle<\/h2><p>(.*?)<\/p><\/section>/)[1].replaceAll("</p><p>", "\n\n"));
    assert.equal(page.includes("The game is not over."), !name.includes("finished"), name);
    if (!name.includes("real-table")) continue;
    assert.equal(mapsIn(page).length, 1, name);
    assert.doesNotMatch(page, /class="(arrow|loss|leader)\b/);
    assert.match(page, /<dt>(Round|Turn) 1<\/dt><dd>/);
  }
});

test("a scenario's words stay text in the page, in Markdown and in BBCode", () => {
  const odd = "</textarea><script>x</script> [url=a]*b*[/url] {by}";
  const scenario = output("export tavern-brawl")
    .replaceAll("the Red Gulls", odd)
    .replaceAll("Captain Scuttle", odd)
    .replace(/^title = .*/m, `title = "${odd}"`)
    .replace(/^blurb = ("""[\s\S]*?"""|.*)/m, 'blurb = "1. Not a list"');
  write("odd.toml", scenario);
  output("play odd.toml --save odd.json");
  const page = pageOf("odd.json");
  assert.deepEqual([count(page, /<script/g), count(page, /<\/textarea/g)], [1, 2]);
  output("report odd.json --out odd.md");
  assert.match(read("odd.md"), /^# \\<\/textarea\\>.* \\\[url=a\\\]\\\*b\\\*.*^1\\\. Not a list$/ms);
  assert.doesNotMatch(read("odd.md"), /[^\\][<[]/);
  const tags = output("report odd.json --format bbcode").match(/(?<=\[\/?)[^\]/]+/g);
  assert.deepEqual([...new Set(tags)].sort(), ["*", "b", "i", "list", "u"]);
});

test("bad arguments and files are refused, and the save is never overwritten", () => {
  const save = readFileSync(frozen("muskets-finished-v1-r1.json"), "utf8");
  write("old.json", save);
  write("cut.json", save.slice(0, 1000));
  assertRefused("report old.json --out old.json", /old\.json/);
  assertRefused("report old.json --format bbcod", /--format.*did you mean "bbcode"/);
  assertRefused("report old.json --out nowhere/report.html", /nowhere/);
  assertRefused("report cut.json --out cut.html", /cut\.json/);
  assert.equal(read("old.json"), save);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, json, output, read, write } from "./program.mjs";

function handouts(line) {
  assert.equal(output(`print ${line} --out page.html`), "");
  return read("page.html");
}

test("a seed gives the map and the crews that `play` has with it", () => {
  const third = handouts("uncharted-isles --seed 3");
  assert.ok(third === handouts("uncharted-isles --seed 3"));
  output("play uncharted-isles --seed 3 --stop-after 0 --save game.json");
  const [island] = JSON.parse(read("game.json")).match.origin.scenario.table.features;
  const outline = `points="${island.points.map((point) => `${point} `).join("")}"`;
  assert.ok(third.includes(outline));
  assert.ok(!handouts("uncharted-isles --seed 4").includes(outline));

  const rolled = "tavern-brawl --set rolled_crews=true --seed";
  const forces = [1, 2, 3, 4].map((seed) =>
    handouts(`${rolled} ${seed}`)
      .match(/<small>\d+ figures/g)
      .join(),
  );
  assert.ok(new Set(forces).size > 1);
  assert.match(read("page.html"), /seed 4/);
  assert.doesNotMatch(handouts("tavern-brawl --seed 4"), /seed 4/);
});

test("a campaign prints as its first scenario", () => {
  const [{ name }] = json("list").campaigns;
  assert.match(handouts(name), /<h1>Wood for the Steamer/);
});

test("bad input is refused, and the old file is kept", () => {
  write("page.html", "old");
  assertRefused("print tavern-brawl", /--out is required/);
  assertRefused("print tavern-brawn --out page.html", /did you mean "tavern-brawl"/);
  assertRefused("print tavern-brawl --set cards=0 --out page.html", /cards/);
  assertRefused("print tavern-brawl --out nowhere/page.html", /nowhere/);
  assert.equal(read("page.html"), "old");
});

test("the handouts do not replace their scenario", () => {
  const scenario = output("export tavern-brawl");
  write("mine.toml", scenario);
  assertRefused("print mine.toml --out ./mine.toml", /would replace mine\.toml/);
  assert.equal(read("mine.toml"), scenario);
});

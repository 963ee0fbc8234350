import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertRefused, folder, json, output, read, shell, write } from "./program.mjs";

function handouts(line) {
  output(`print ${line} --out page.html`);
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
  const { name } = json("list").campaigns.find(({ game }) => game === "morvalistan");
  assert.match(handouts(name), /<h1>Wood for the Steamer/);
});

test("secrets go to a file of their own, and only where there are any", () => {
  for (const [out, secret] of [
    ["wood.html", "wood-private.html"],
    ["bare", "bare-private.html"],
  ]) {
    assert.match(output(`print wood-for-the-steamer --out ${out}`), new RegExp(`umpire’s sheets are in ${secret}`));
    assert.doesNotMatch(read(out), /your grandfathers|data-part="briefings"/);
    assert.match(read(secret), /your grandfathers/);
    assert.doesNotMatch(read(secret), /Quick reference/);
  }
  assert.equal(shell('"$0" print wood-for-the-steamer --out /dev/stdout > sent.html').status, 0);
  assert.ok(read("sent.html") === read("wood.html") && read("sent-private.html") === read("wood-private.html"));

  assert.equal(output("print tavern-brawl --out brawl.html"), "");
  assert.ok(!existsSync(join(folder, "brawl-private.html")));
});

test("nothing is written unless the private file can be", () => {
  write("kept.html", "old");
  mkdirSync(join(folder, "kept-private.html"));
  assertRefused("print the-rescue --out kept.html", /kept-private\.html: cannot save here/);
  assert.equal(read("kept.html"), "old");
  write("own-private.toml", output("export the-rescue"));
  assertRefused("print own-private.toml --out own.toml", /would replace own-private\.toml/);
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

test("a scenario's own weapon is marked, but for the footnote that it never had", () => {
  assert.match(handouts("governors-daughter"), /<th>Blunderbuss<\/th><td><mark>2<\/mark>/);
});

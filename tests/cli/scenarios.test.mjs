import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, json, output, shell, write } from "./program.mjs";

const brawl = output("export tavern-brawl");

test("list gives each scenario's game, seats and figures", () => {
  const { scenarios, campaigns } = json("list");
  const { title, ...first } = scenarios[0];
  assert.deepEqual(first, { name: "tavern-brawl", game: "ashore", seats: 2, figures: 20 });
  assert.deepEqual(
    campaigns.map((campaign) => [campaign.name, campaign.game, campaign.scenarios]),
    [
      ["dead-mans-parrot", "ashore", ["dead-mans-parrot", "the-sugar-mill", "three-bearings", "teagues-hoard"]],
      ["up-the-river", "morvalistan", ["wood-for-the-steamer", "the-rescue", "down-the-river"]],
    ],
  );
  assert.match(output("list"), new RegExp(`tavern-brawl +ashore +2 +20 +${title}`));
});

test("show agrees with list, and accounts for every figure", () => {
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  for (const { name, game, seats, figures } of json("list").scenarios) {
    const shown = json(`show ${name}`);
    assert.deepEqual([shown.name, shown.game, shown.sides.length], [name, game, seats]);
    assert.equal(sum(shown.sides.map((side) => side.figures)), figures);
    const text = output(`show ${name}`);
    for (const side of shown.sides) {
      assert.equal(sum(side.groups.flatMap((group) => group.troops.map((some) => some.count))), side.figures);
      for (const words of [side.name, ...side.objectives]) assert.ok(text.includes(words), words);
    }
  }
});

test("--set is repeatable, and may come before the scenario", () => {
  const shown = json("show --set rounds=3 --set advantages_stack=true tavern-brawl");
  assert.equal(shown.rounds, 3);
  assert.equal(shown.options.find((option) => option.name === "advantages_stack").value, "true");
});

test("an exported scenario plays as the shipped one, from a file or a pipe", () => {
  const shipped = json("play tavern-brawl");
  write("mine.toml", brawl);
  write("windows", `\ufeff${brawl.replaceAll("\n", "\r\n")}`);
  assert.deepEqual(json("play mine.toml"), shipped);
  assert.deepEqual(json("play windows"), shipped);
  assert.deepEqual(JSON.parse(shell('cat mine.toml | "$0" play /dev/stdin --json').stdout), shipped);
});

test("a malformed scenario is refused with its file, line and field", () => {
  write("broken.toml", 'format = 1\ngame = "ashor"\n');
  assertRefused("show broken.toml", /broken\.toml:2:\d+: game: unknown game "ashor"; did you mean "ashore"\?/);
  write("broken.toml", "format = 1\ngame = \n");
  assertRefused("show broken.toml", /broken\.toml:2:\d+: this is not valid TOML/);
});

test("a file that is missing, a folder, too large or a save is refused as such", () => {
  write("harbour.toml", brawl);
  assertRefused("show harbor.toml", /did you mean "harbour.toml"\?/);
  assertRefused("show nowhere/harbour.toml", /nowhere\/harbour\.toml: there is no such file/);
  assertRefused("show ./", /cannot read this file \(Is a directory\)/);
  write("huge.toml", "#".repeat(4_000_001));
  assertRefused("show huge.toml", /over the limit of 4 MB/);
  output("play tavern-brawl --stop-after 0 --save game.json");
  assertRefused("play game.json", /a saved game is for `resume`/);
});

test("a scenario's names cannot drive the terminal, and reach JSON whole", () => {
  const { name } = json("show tavern-brawl").sides[0];
  write("odd.toml", brawl.replaceAll(`"${name}"`, '"Sk\\u00e5l\\u009b2J\\u202e"'));
  for (const command of ["show odd.toml", "play odd.toml", "playtest odd.toml --games 1", "show odd.toml --json"]) {
    const text = output(command);
    assert.ok(text.includes("Skål\\u009b2J\\u202e"), command);
    assert.doesNotMatch(text, /[\u009b\u202e]/);
  }
  assert.equal(json("show odd.toml").sides[0].name, "Skål\u009b2J\u202e");
});

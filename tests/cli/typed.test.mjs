// Numbers and names as people and their programs type them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, json, output, write } from "./program.mjs";

const shipped = json("list").scenarios.map(({ name }) => name);
const digestOf = (scenario) => json(`play ${scenario} --stop-after 20`).digest;

test("a whole number may have a point in every shipped scenario, and a fraction is still refused", () => {
  for (const name of shipped) {
    write("points.toml", output(`export ${name}`).replace(/(?<=\w = )(-?\d+)(?=[,\n]| })/g, "$1.0"));
    assert.equal(digestOf("points.toml"), digestOf(name), name);
  }
  write("points.toml", output("export the-ford").replace("format = 1", "format = 2.0"));
  assertRefused("show points.toml", /needs a newer Grapeshot/);
  write("points.toml", output("export the-ford").replace("count = 4", "count = 3.5"));
  assertRefused("show points.toml", /expected a whole number, but found 3.5/);
});

test("a whole number may have a point in a flag, a setting, a range or an odds question", () => {
  assert.equal(json("show the-ford --set rounds=6.0").rounds, 6);
  assert.equal(digestOf("the-ford --seed 7.0"), digestOf("the-ford --seed 7"));
  assert.equal(output("odds ashore brawl a=8.0 b=6"), output("odds ashore brawl a=8 b=6"));
  const tried = (range) => json(`balance the-ford --games 2 --vary ${range}`).tried.map(({ setting }) => setting);
  assert.deepEqual(tried("rounds=1.0..3.0"), ["rounds=1", "rounds=2", "rounds=3"]);
  assert.ok(tried("squads.0.at.0=6.0..7.0").includes("squads.0.at.0=6.5"));
  assert.match(output("playtest the-ford --games 2.0 --sweep rounds=1.0,2.0"), /rounds=2/);
});

test("a number or a range is refused for its own fault", () => {
  for (const [words, reason] of [
    ["balance the-ford --vary rounds=1..2000000000", /2000000000 is too large/],
    ["balance the-ford --vary rounds=1..many", /"many" is not one/],
    ["balance the-ford --vary rounds=1-5", /with two dots/],
    ["balance the-ford --vary rounds=1..1.0001", /too close/],
    ["balance the-ford --vary rounds=1..3.5", /expected a whole number, but found 3.5/],
    ["playtest the-ford --sweep rounds=3,,4", /no value left empty/],
    ["playtest the-ford --sweep rounds=3,3.0", /"3.0" is listed twice/],
    ["playtest the-ford --games 1.000", /expected a whole number/],
    ["show the-ford --set rounds=99999999999999999999", /expected a number from/],
  ])
    assertRefused(words, reason);
});

test("a reference finds its name whatever its quotes, dashes and spaces, in every shipped scenario", () => {
  for (const name of shipped) {
    const respelt = output(`export ${name}`).replace(
      /\b(side|area|thing|figure|vessel|boat) = "(.*?)"/g,
      (_, key, text) => `${key} = "${text.replaceAll("’", "'").replaceAll(" ", "\u00a0").replaceAll("-", "–")}"`,
    );
    write("respelt.toml", respelt);
    assert.deepEqual(json("validate respelt.toml").problems, [], name);
    assert.equal(digestOf("respelt.toml"), digestOf(name), name);
  }
});

test("so does a setting, and its numbers may have a typeset minus", () => {
  const shown = (setting) => JSON.parse(output(["show", "the-ford", "--json", "--set", setting]));
  for (const side of ["the King's Fusiliers", "“the King’s\u00a0Fusiliers”"]) {
    assert.deepEqual(
      shown(`squads.2.side=${side}`).sides.map(({ figures }) => figures),
      [15, 5],
    );
  }
  assert.deepEqual(shown("objectives.0.points=−1"), shown("objectives.0.points=-1"));
});

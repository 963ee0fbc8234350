import assert from "node:assert/strict";
import { test } from "node:test";
import { json } from "./program.mjs";

const SCENARIOS = [
  "tavern-brawl",
  "ship-duel",
  "the-ford",
  "treasure-island --set players=2",
  "harbour-raid",
  "wood-for-the-steamer",
];

for (const scenario of SCENARIOS) {
  test(`stand and rush finish ${scenario} with no order refused`, () => {
    const [standing, rushing] = ["stand", "rush"].map((bot) => json(`playtest ${scenario} --games 4 --bots ${bot}`));
    for (const report of [standing, rushing]) assert.deepEqual([report.unfinished, report.refused_orders], [0, 0]);
    assert.notEqual(standing.digest, rushing.digest);
  });
}

test("two sides that stand out of range never move or fight, and two that rush do", () => {
  const clausesOf = (bot) => json(`playtest the-ford --games 4 --bots ${bot}`).clauses;
  const [standing, rushing] = [clausesOf("stand"), clausesOf("rush")];
  assert.deepEqual([standing.M3, standing.M6], [undefined, undefined]);
  assert.ok(rushing.M3 > 0 && rushing.M6 > 0);
});

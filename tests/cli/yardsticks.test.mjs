import assert from "node:assert/strict";
import { test } from "node:test";
import { json, output } from "./program.mjs";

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

// The second side in these has only to defend.
const ATTACKERS_STAND = {
  "sack-of-the-port": "stand,regular",
  "break-the-boom": "stand,regular",
  "the-sugar-mill": "stand,regular",
};
const TEAMS_STAND = { "governors-daughter": ["stand,stand,regular,regular", "regular,regular,stand,stand"] };

for (const { name, seats } of json("list").scenarios) {
  test(`stand wins under a tenth of its games of ${name} against regular`, () => {
    const rotating = `${["stand", ...Array(seats - 1).fill("regular")]} --rotate`;
    for (const bots of TEAMS_STAND[name] ?? [ATTACKERS_STAND[name] ?? rotating]) {
      const { stand } = json(`playtest ${name} --games 24 --bots ${bots}`).bots;
      assert.ok(stand.seats >= 24 && stand.wins < stand.seats / 10, `${stand.wins} wins in ${stand.seats} seats`);
    }
  });
}

test("the Expedition lands in every game of river-ambush", () => {
  for (let seed = 1; seed <= 30; seed++)
    assert.match(output(`play river-ambush --seed ${seed}`), /(Valdés|Ibarra|Swordsman \d|Musketeer \d) lands/);
});

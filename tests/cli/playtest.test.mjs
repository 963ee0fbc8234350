import assert from "node:assert/strict";
import { test } from "node:test";
import { json, output } from "./program.mjs";

const batch = "playtest tavern-brawl --games 20 --seed 3 --bots regular,random";

function timeless(line) {
  const { seconds, ...rest } = json(line);
  assert.ok(seconds > 0);
  return rest;
}

const report = timeless(`${batch} --rotate --threads 1`);

test("a play-test's figures add up", () => {
  const { games, draws, sides, bots } = report;
  assert.deepEqual([games, report.unfinished, report.refused_orders], [20, 0, 0]);
  assert.equal(sides[0].wins + sides[1].wins + draws, games);
  assert.equal(bots.regular.wins + bots.random.wins + draws, games);
  assert.deepEqual([bots.regular.seats, bots.random.seats], [20, 20]);
  assert.deepEqual(
    sides.map((side) => side.name),
    json("show tavern-brawl").sides.map((side) => side.name),
  );
  for (const { wins, low, high, mean_score } of sides) {
    assert.ok(low <= wins / games && wins / games <= high && mean_score > 0);
  }
  assert.ok(report.orders > games && report.clauses.A1 > games);
});

test("the threads make no difference, but the seed and --rotate do", () => {
  assert.deepEqual(timeless(`${batch} --rotate --threads 3`), report);
  assert.notEqual(json(batch).digest, report.digest);
  assert.notEqual(json(`${batch.replace("--seed 3", "--seed 4")} --rotate`).digest, report.digest);
});

test("the readable report has the same figures", () => {
  const text = output(`${batch} --rotate`);
  for (const { name, wins } of report.sides) assert.match(text, new RegExp(`${name} +${wins} +${wins * 5}\\.0%`));
  assert.ok(text.includes(report.digest));
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { timeless } from "./lab.mjs";
import { assertRefused, json, output, program, read, write } from "./program.mjs";

const batch = "playtest tavern-brawl --games 4 --bots veteran,regular --rotate --nodes 300";

test("a veteran plays the same games on any number of threads, and others with another budget", () => {
  const report = timeless(json(`${batch} --threads 1`));
  assert.deepEqual(timeless(json(`${batch} --threads 3`)), report);
  assert.deepEqual([report.nodes, report.bots.veteran.seats, report.unfinished], [300, 4, 0]);
  assert.notEqual(json(batch.replace("300", "200")).digest, report.digest);
});

test("a notable game's command has the budget, and plays that game", () => {
  const { command, winner, rounds } = json(batch).notable[0];
  assert.match(command, / --nodes 300 /);
  const game = json(command.replace("grapeshot ", ""));
  assert.deepEqual([game.winners[0], game.rounds], [winner, rounds]);
});

test("a veteran's game is resumed as it would have gone on", () => {
  const play = "play tavern-brawl --bots veteran --nodes 200";
  output(`${play} --stop-after 5 --save half.json`);
  assert.equal(json("resume half.json --nodes 200").digest, json(play).digest);
});

test("shards merge only if they had the same budget", () => {
  for (const part of [1, 2]) write(`${part}.json`, output(`${batch} --shard ${part}/2 --json`));
  assert.deepEqual(timeless(json("merge 1.json 2.json")), timeless(json(batch)));
  write("other.json", output(`${batch.replace("300", "100")} --shard 2/2 --json`));
  assertRefused("merge 1.json other.json", /--nodes is 100 here and 300 there/);
});

test("balance takes a budget, and writes a page", () => {
  const { check } = json("balance mirror.toml --vary rounds=1..2 --games 2 --bots veteran --nodes 50 --html even.html");
  assert.equal(check.nodes, 50);
  assert.match(read("even.html"), /50 nodes.*The evenest value tried is rounds=.* on fresh seeds in full/s);
});

test("a budget of nothing is refused", () => {
  assertRefused("play the-ford --nodes 0", /--nodes: expected a whole number from 1 to 1000000/);
});

test("the veteran beats the regular", () => {
  const { bots } = json("playtest ship-duel --games 16 --bots veteran,regular --rotate --nodes 400");
  assert.ok(bots.veteran.wins > bots.regular.wins, JSON.stringify(bots));
});

test("each easier level loses to the one above it", () => {
  for (const [better, worse] of [
    ["regular", "recruit"],
    ["recruit", "beginner"],
  ]) {
    const { bots, unfinished } = json(`playtest the-ford --games 200 --bots ${better},${worse} --rotate`);
    assert.ok(bots[better].wins >= 120 && unfinished === 0, JSON.stringify(bots));
  }
});

test("a second opinion is that of the same games between veterans, and says whether they agree", () => {
  const line = "playtest mirror.toml --games 6 --nodes 40";
  const { second_opinion: opinion, verdict, digest } = json(`${line} --second-opinion`);
  assert.deepEqual(
    opinion.wins,
    json(`${line} --bots veteran`).sides.map(({ wins }) => wins),
  );
  assert.equal(digest, json(line).digest);
  assert.match(verdict.comment, /With a veteran in every seat, .* The two bots agree/);
  assertRefused(`${line} --second-opinion --shard 1/2`, /is for a plain play-test/);
});

test("the trainer repeats from its seed, and gives weights that the veteran can read", () => {
  const train = (seed) =>
    execFileSync(join(dirname(program), "train-veteran"), [seed, "2", "muskets"], { stdio: "pipe" });
  const weights = String(train("7"));
  assert.equal(String(train("7")), weights);
  assert.notEqual(String(train("9")).split("[muskets]")[1], weights.split("[muskets]")[1]);
  assert.match(weights, /^\[muskets\]$.*^fighters = \[\d+, \d+, \d+\]$.*^scored = /ms);
});

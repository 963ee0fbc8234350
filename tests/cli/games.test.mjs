import assert from "node:assert/strict";
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertRefused, folder, json, output, read, shell, write } from "./program.mjs";

const game = "play tavern-brawl --seed 4 --bots random,regular";
const whole = json(`${game} --save whole.json`);

test("play reports a finished game", () => {
  assert.equal(whole.finished, true);
  assert.ok(whole.winners.length <= 1 && whole.winners.every((side) => side === 0 || side === 1));
  assert.deepEqual(whole.scores.map(Number.isInteger), [true, true]);
  assert.ok(whole.rounds >= 1 && whole.orders >= 1);
  assert.match(whole.digest, /^[0-9a-f]{16}$/);
});

test("a game follows from its seed and bots, however they are spelt", () => {
  assert.deepEqual(json("play tavern-brawl --seed=04 --bots random regular"), whole);
  assert.deepEqual(json("play --bots random regular tavern-brawl --seed 4"), whole);
  assert.notEqual(json("play tavern-brawl --seed 5 --bots random,regular").digest, whole.digest);
  assert.deepEqual(json("play tavern-brawl --bots regular"), json("play tavern-brawl"));
});

test("replay prints the log that play printed", () => {
  const log = output(game);
  assert.match(log, /^ +A1 {2}\S/m);
  assert.ok(log.includes(whole.digest));
  assert.equal(output("replay whole.json"), log);
  assert.deepEqual(json("replay whole.json --verify"), { ...whole, verified: true, typed_rolls: 0 });
});

test("a game stopped, saved and resumed keeps its bots and ends the same", () => {
  for (const orders of [0, 1, whole.orders >> 1, whole.orders - 1]) {
    const stopped = json(`${game} --stop-after ${orders} --save part.json`);
    assert.deepEqual([stopped.finished, stopped.orders, stopped.winners], [false, orders, []]);
    assert.deepEqual(json("replay part.json --verify"), { ...stopped, verified: true, typed_rolls: 0 });
    assert.deepEqual(json("resume part.json --save part.json"), whole);
    assert.equal(read("part.json"), read("whole.json"));
  }
  assert.deepEqual(json("resume whole.json"), whole);
});

test("the largest seed survives a save", () => {
  const large = "play tavern-brawl --seed 9223372036854775807";
  output(`${large} --stop-after 2 --save large.json`);
  assert.deepEqual(json("resume large.json"), json(large));
});

test("resume seats other bots when asked, and leaves its file alone", () => {
  output(`${game} --stop-after 3 --save part.json`);
  const before = read("part.json");
  const resumed = json("resume part.json --bots regular --save other.json");
  assert.deepEqual([resumed.finished, resumed.players], [true, ["regular", "regular"]]);
  assert.equal(json("replay other.json --verify").digest, resumed.digest);
  assert.equal(read("part.json"), before);
});

test("a damaged save is refused by name", () => {
  write("cut.json", read("whole.json").slice(0, 500));
  assertRefused("resume cut.json", /cut\.json:1:\d+: this is not valid JSON/);
  write("list.json", "[]");
  assertRefused("replay list.json", /list\.json: /);
  write("forged.json", read("whole.json").replaceAll(whole.digest, "0123456789abcdef"));
  assertRefused("replay forged.json", /forged\.json: this saved game is damaged/);
  assertRefused("replay whloe.json", /did you mean "whole.json"\?/);
});

test("a save that could not be written is refused before play", () => {
  assertRefused(`${game} --save nowhere/game.json`, /nowhere\/game\.json: cannot save here; make its folder first/);
  assertRefused(`${game} --save .`, /give the name of an ordinary file/);
  const scenario = output("export tavern-brawl");
  write("mine.toml", scenario);
  assertRefused("play mine.toml --save ./mine.toml", /would replace mine\.toml/);
  assert.equal(read("mine.toml"), scenario);
});

test("a save that fails midway leaves the old file and nothing else", () => {
  write("kept.json", "precious");
  const before = readdirSync(folder);
  const { status, stderr } = shell(`trap '' XFSZ; ulimit -f 1; "$0" ${game} --save kept.json`);
  assert.equal(status, 1);
  assert.match(stderr, /kept\.json: the save failed, and the file is as it was/);
  assert.equal(read("kept.json"), "precious");
  assert.deepEqual(readdirSync(folder), before);
});

test("a save goes through a link and keeps the file's permissions", () => {
  write("private.json", "");
  chmodSync(join(folder, "private.json"), 0o600);
  symlinkSync("private.json", join(folder, "link.json"));
  output(`${game} --save link.json`);
  assert.ok(lstatSync(join(folder, "link.json")).isSymbolicLink());
  assert.equal(read("private.json"), read("whole.json"));
  assert.equal(statSync(join(folder, "private.json")).mode & 0o777, 0o600);
});

test("a game calls its rounds what its rulebook does", () => {
  const log = output("play wood-for-the-steamer --set rounds=2");
  assert.match(log, /Turn 2 of 2\..*Turn 2 was the last\..*\nTurn 2, \d+ orders/s);
  assert.doesNotMatch(log, /Round \d/);
  assert.match(output("show wood-for-the-steamer --set rounds=2"), /at most 2 turns\./);
  const report = output("playtest wood-for-the-steamer --set rounds=2 --games 4");
  assert.match(report, /A game took 2\.0 turns .*\n +turns +games.*(in|after) 2 turns/s);
  assert.match(output("play the-ford --set rounds=1"), /Round 1 of 1\..*\nRound 1, \d+ orders/s);
});

test("the computer does not order its stragglers, one by one, to stand fast", () => {
  const log = [1, 2, 3].map((seed) => output(`play sack-of-the-port --seed ${seed}`)).join("");
  assert.match(log, /moves 1 figure/);
  assert.doesNotMatch(log, /stands fast\.\n.*stands fast/);
});

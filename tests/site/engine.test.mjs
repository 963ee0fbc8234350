// The WebAssembly engine against the native one, and the size of what is built round it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { engine } from "../../web/load-engine.mjs";
import { json, output } from "../cli/program.mjs";
import { SINGLE_FILE, SITE } from "./web-host.mjs";

function assertPlaysAlike(flags) {
  const { scenario, recipe, totals } = json(`playtest ${flags} --shard 1/1`).shard;
  const player = new engine.ShardPlayer(JSON.stringify({ scenario, recipe }));
  assert.equal(totals[0].games, recipe.games);
  assert.deepEqual(JSON.parse(player.play(0, recipe.games)).totals, totals);
  player.delete();
}

const { scenarios } = json("list");

for (const { name } of scenarios) {
  test(`${name} has the native program's digests, on 20 seeds`, () => assertPlaysAlike(`${name} --games 20`));
}

for (const [game, name] of new Map([...scenarios].reverse().map(({ game, name }) => [game, name]))) {
  test(`random and veteran play ${game} as they do natively`, () => {
    assertPlaysAlike(`${name} --games 3 --bots random`);
    assertPlaysAlike(`${name} --games 1 --bots veteran --nodes 20`);
  });
}

test("a random battle is the native program's", () => {
  const replies = [];
  const send = (text) => replies.push(JSON.parse(text));
  const host = new engine.BrowserHost({ token: "test", storage: { matches: () => [] }, send });
  host.receive(JSON.stringify({ id: 1, ask: { type: "sign_in", token: "test" } }));
  host.receive(JSON.stringify({ id: 2, ask: { type: "generate_scenario", game: "morvalistan", seed: 3 } }));
  while (host.jobs() > 0) host.runJob();
  assert.equal(replies.at(-1).answer.text, output("generate morvalistan --seed 3"));
});

test("the whole site is within 3 MB compressed, and the single file within 6 MB", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 3e6);
  assert.ok(statSync(new URL(SINGLE_FILE)).size <= 6e6);
});

test("the site and the single file carry the notices of what they bundle", () => {
  const single = decodeURIComponent(readFileSync(new URL(SINGLE_FILE), "utf8").match(/rel="license" href="(.*?)"/)[1]);
  const site = readFileSync(join(SITE, "licences.txt"), "utf8");
  for (const name of ["preact", "idb", "@noble/hashes", "@fontsource/source-sans-3", "Boost", "toml++", "musl"]) {
    for (const notices of [single, site]) assert.ok(notices.includes(`=\n${name}\n=`), name);
  }
  assert.match(site, /workbox-precaching/);
  assert.match(single, /Boost Software License[\s\S]*Permission is hereby granted/);
});

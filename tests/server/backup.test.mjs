// The requests that a backup is made and restored with.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { json, output, read } from "../cli/program.mjs";
import { Client, scratch, serveSeeded } from "./table.mjs";

const hostOf = async (t, options) => Client.of(await serveSeeded(t, options));
const stored = async (client) => (await client.ask("get_front_page")).matches;

async function exported(client, match) {
  const { text, details } = await client.ask("export_match", { match });
  return { match, text, details };
}

/** It leaves the game closed. */
async function playOn(server, match, change = (client) => client.pressMainButton()) {
  const client = await Client.of(server);
  await client.ask("open_match", { match });
  await change(client);
  await client.ask("sign_in", { token: server.token });
  return exported(client, match);
}

async function twoHosts(t) {
  const [here, there] = [await serveSeeded(t), await serveSeeded(t)];
  const creation = { scenario: "the-ford", players: ["person", "person"], settings: ["rounds=5"] };
  const { match } = await (await Client.of(here)).ask("create_match", creation);
  return { here, there, match, restore: async (server, game) => (await Client.of(server)).ask("import_match", game) };
}

test("every game of the first release's database goes to another server as it was", async (t) => {
  const data = scratch();
  copyFileSync(new URL("../saves/database-v3-release.sqlite", import.meta.url), join(data, "games.sqlite"));
  const [from, to] = [await hostOf(t, { flags: ["--no-browser", "--data", data] }), await hostOf(t)];
  const matches = await stored(from);
  for (const { match, last_played } of [...matches].reverse()) {
    const game = await exported(from, match);
    assert.equal((await to.ask("import_match", { ...game, last_played })).result, "added");
    const [before, after] = [game, await exported(to, match)].map((one) => [
      JSON.parse(one.text).match.history,
      one.details,
    ]);
    assert.deepEqual(after, before);
  }
  assert.deepEqual(await stored(to), matches);
  assert.equal(matches.find(({ finished }) => finished).result, "Won by the Constabulary");
});

test("an import brings a game forward, and never takes it back", async (t) => {
  const { here, there, match, restore } = await twoHosts(t);
  const early = await playOn(here, match);
  await restore(there, early);
  const late = await playOn(there, match);
  assert.deepEqual(await restore(here, late), { type: "imported", name: match, result: "updated" });
  for (const game of [early, late]) assert.equal((await restore(here, game)).result, "present");
  assert.equal((await playOn(here, match, () => {})).text, late.text);
});

test("a game that has gone two ways is kept both ways, however often it is imported", async (t) => {
  const { here, there, match, restore } = await twoHosts(t);
  await restore(there, await playOn(here, match));
  const ours = await playOn(here, match, (client) => client.ask("say", { side: 0, text: "Here" }));
  const theirs = await playOn(there, match);
  const { name, result } = await restore(here, theirs);
  assert.deepEqual([result, (await restore(here, theirs)).result], ["added", "present"]);
  assert.equal((await playOn(here, match, () => {})).text, ours.text);
  assert.equal((await playOn(here, name, () => {})).text, theirs.text);
});

test("a game that somebody has open is not changed under them", async (t) => {
  const { here, there, match, restore } = await twoHosts(t);
  await restore(there, await playOn(here, match));
  const player = await Client.of(here);
  await player.ask("open_match", { match });
  assert.notEqual((await restore(here, await playOn(there, match))).name, match);
  await player.pressMainButton();
});

test("an import that is damaged or misnamed is refused, and stores nothing", async (t) => {
  const client = await hostOf(t);
  json("play tavern-brawl --save brawl.json");
  const text = read("brawl.json");
  for (const [game, reason] of [
    [{ text: text.replace('"seed":"1"', '"seed":"2"') }, /damaged/],
    [{ text, match: "../etc" }, /16 hexadecimal/],
    [{ text, last_played: 1e15 }, /not a date/],
    [{ text, details: { names: ["x".repeat(31)] } }, /30/],
  ])
    assert.match((await client.request("import_match", game)).problem.message, reason);
  assert.deepEqual(await stored(client), []);
});

test("an imported scenario keeps its text and its name, and displaces none", async (t) => {
  const client = await hostOf(t);
  const text = `# Mine\n${output("export the-ford")}`;
  const scenario = "own-muskets-abc123";
  assert.equal((await client.ask("import_scenario", { text, scenario })).name, scenario);
  assert.deepEqual(await client.ask("import_scenario", { text }), {
    type: "imported",
    name: scenario,
    result: "present",
  });
  const other = await client.ask("import_scenario", { text: `${text}# Changed\n`, scenario });
  assert.notEqual(other.name, scenario);
  assert.equal((await client.ask("open_scenario", { scenario })).text, text);
  assert.match((await client.ask("import_scenario", { text: `${text}\n`, scenario: "the-ford" })).name, /^own-/);
  assert.equal((await client.request("import_scenario", { text: "game = " })).type, "refused");
});

test("somebody with no link gets odds, but not those of the host's own scenarios", async (t) => {
  const server = await serveSeeded(t);
  const { scenario } = await (await Client.of(server)).ask("create_scenario", { like: "the-ford" });
  const stranger = await Client.of(server, { token: null });
  assert.equal((await stranger.ask("get_odds_questions", { scenario: "the-ford" })).house.title, "The Ford");
  assert.ok((await stranger.ask("get_odds", { game: "ashore", question: "brawl", given: ["a=2", "b=2"] })).answer);
  for (const [type, more] of [["get_odds_questions"], ["get_odds", { game: "muskets", question: "attack" }]])
    assert.match((await stranger.request(type, { scenario, ...more })).problem.message, /host's own/);
});

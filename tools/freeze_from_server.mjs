// Adds to tests/saves what only a server writes: a recording of each game, and a database. It replaces no file.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "../tests/cli/program.mjs";
import { Client, scratch, serve } from "../tests/server/table.mjs";

const ORDERS = 6;
/** The database's games in play. Between them they have a campaign, a lesson and all of the scenario language. */
const IN_PLAY = ["dead-mans-parrot", "learn-muskets", "governors-daughter", "break-the-boom", "the-last-bridge"];
const USER_VERSION_OFFSET = 60;

function freeze(name, contents) {
  const file = new URL(`../tests/saves/${name}`, import.meta.url);
  if (!existsSync(file)) writeFileSync(file, contents);
}

async function withServer(use) {
  const data = scratch();
  const server = await serve({ after() {} }, { flags: ["--no-browser", "--data", data] });
  try {
    await use(await Client.of(server));
  } finally {
    await server.stop("SIGTERM");
  }
  return data;
}

/** It stops where the first seat is asked, so that no bot plays on when the game is opened. */
async function playAWhile(host, scenario) {
  const players = json(`show ${scenario}`).sides.map((_, side) => (side === 0 ? "person" : "regular"));
  await host.start(scenario, players);
  for (let orders = 0; ; orders++) {
    await host.until(({ prompt, outcome }) => prompt || outcome);
    if (orders === ORDERS || host.view.outcome) return;
    await host.pressMainButton();
  }
}

await withServer(async (host) => {
  const { scenarios } = json("list");
  for (const { game, name } of scenarios.filter((it, i) => it.game !== scenarios[i - 1]?.game)) {
    await playAWhile(host, name);
    const { text } = await host.ask("download");
    const { revision } = json(`playtest ${name} --games 1 --shard 1/1`).shard;
    freeze(`${game}-recording-v${JSON.parse(text).version}-r${revision}.json`, text);
  }
});

const data = await withServer(async (host) => {
  for (const scenario of IN_PLAY) await playAWhile(host, scenario);
  await playAWhile(host, "ship-duel");
  await host.ask("overrule", { ruling: { kind: "concede", side: 0, points: 0 } });
  await host.start("the-ford", ["person", "person"], { real_table: true });
  await host.ask("create_scenario", { like: "governors-daughter" });
});
const database = readFileSync(join(data, "games.sqlite"));
freeze(`database-v${database.readUInt32BE(USER_VERSION_OFFSET)}.sqlite`, database);

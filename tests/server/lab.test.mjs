import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { getPriority } from "node:os";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { json, output, read } from "../cli/program.mjs";
import { Client, serve } from "./table.mjs";

const brawl = { scenario: "tavern-brawl", bots: ["regular"], games: 30 };
const endless = { ...brawl, games: 200_000, settings: ["rounds=50"] };

async function until(host, holds) {
  for (;;) {
    const state = await host.ask("get_trial");
    if (holds(state)) return state;
    await pause(30);
  }
}

const ended = (host) => until(host, ({ report, failure }) => report || failure);

async function run(host, asked) {
  await host.ask("start_trial", asked);
  return ended(host);
}

async function csvOf(host, { trial, report }) {
  let text = "";
  for (let csv_part = 0; csv_part < report.csv_parts; csv_part++) {
    text += (await host.ask("download_trial", { trial, csv_part })).text;
  }
  return text;
}

const refusal = async (client, type, fields) => (await client.request(type, fields)).problem?.message;

test("the Lab's report, page and CSV are the command line's", async (t) => {
  const host = await Client.of(await serve(t));
  const state = await run(host, {
    ...brawl,
    scenario: "the-ford",
    games: 3000,
    seed: 7,
    settings: ["period=ww2"],
    sweep: "rounds=1,2",
  });
  const flags = "--games 3000 --seed 7 --set period=ww2 --sweep rounds=1,2 --html a.html --csv a.csv";
  const { sweep } = json(`playtest the-ford ${flags}`);
  assert.deepEqual(state.report.verdict, sweep.verdict);
  assert.deepEqual(
    state.report.chapters.map(({ verdict }) => verdict),
    sweep.reports.map(({ verdict }) => verdict),
  );
  assert.equal((await host.ask("download_trial", { trial: state.trial })).text, read("a.html"));
  assert.ok(state.report.csv_parts > 1);
  assert.ok((await csvOf(host, state)) === read("a.csv"));
});

test("a game to watch is the one that was played, by a veteran and on the balance's fresh seeds too", async (t) => {
  const host = await Client.of(await serve(t));
  const asked = { ...brawl, games: 3, bots: ["veteran", "regular"], rotate: true, nodes: 150, vary: "rounds=3..4" };
  const { trial, report } = await run(host, asked);
  const { check } = json(
    "balance tavern-brawl --games 3 --bots veteran,regular --rotate --nodes 150 --vary rounds=3..4",
  );
  assert.equal(report.chapters[0].title, `${check.setting} on fresh seeds`);
  for (const [i, { index }] of report.chapters[0].games.entries()) {
    const { text } = await host.ask("watch_trial_game", { trial, chapter: 0, index });
    const { view } = await host.ask(
      "open_match",
      await host.ask("open_file", { text }).then(({ match }) => ({ match })),
    );
    const { scores, orders } = json(check.notable[i].command.replace("grapeshot ", ""));
    assert.deepEqual([view.scene.scores.map(({ points }) => points), view.orders], [scores, orders]);
  }
  assert.deepEqual((await host.ask("get_front_page")).matches, []);
});

test("a trial yields to games in play, and once cancelled reports the games so far", async (t) => {
  const server = await serve(t);
  const host = await Client.of(server);
  const { trial } = await host.ask("start_trial", endless);
  await until(host, ({ played }) => played > 0);
  const priorities = readdirSync(`/proc/${server.pid}/task`).map((thread) => getPriority(Number(thread)));
  assert.deepEqual(new Set(priorities), new Set([getPriority(server.pid), 19]));
  assert.match(await refusal(host, "start_trial", brawl), /the Lab is busy/);
  assert.match(await refusal(host, "download_trial", { trial }), /no report/);

  const player = await Client.of(server);
  await player.start("tavern-brawl", ["regular", "regular"]);
  await player.until((view) => view.outcome);

  await host.ask("cancel_trial", { trial });
  const state = await ended(host);
  assert.ok(state.report.circumstances.includes("stopped short of 200,000"));
  assert.deepEqual(state.report.verdict, json(`playtest tavern-brawl --set rounds=50 --games ${state.played}`).verdict);
  assert.equal((await csvOf(host, state)).split("\r\n").length, state.played + 2);
});

test("the server stops in the middle of a trial", async (t) => {
  const server = await serve(t);
  await (await Client.of(server)).ask("start_trial", { ...endless, bots: ["veteran"], nodes: 1_000_000 });
  assert.deepEqual(await server.stop("SIGINT"), [0, null]);
});

test("a trial that cannot be played says why", async (t) => {
  const host = await Client.of(await serve(t));
  assert.match(await refusal(host, "start_trial", { ...brawl, scenario: "tavern" }), /tavern-brawl/);
  for (const [change, why] of [
    [{ games: 0 }, /at least one game/],
    [{ games: 100_001, sweep: "rounds=1,2" }, /at most 200,000 games in all/],
    [{ seed: -1 }, /negative/],
    [{ nodes: 0 }, /from 1 to 1,000,000 nodes/],
    [{ bots: [] }, /takes 2 bots/],
    [{ bots: ["person", "regular"] }, /only bots/],
    [{ sweep: "rounds=3" }, /two values or more/],
    [{ sweep: "rounds=3,0" }, /^rounds=0: /],
    [{ vary: "round=3..5" }, /rounds/],
    [{ vary: "rounds=3..5", sweep: "rounds=3,5" }, /not both/],
  ]) {
    assert.match((await run(host, { ...brawl, ...change })).failure, why);
  }
  const { trial } = await run(host, brawl);
  assert.match(await refusal(host, "download_trial", { trial: trial - 1 }), /that trial is gone/);
  assert.match(await refusal(host, "download_trial", { trial, csv_part: 1 }), /no such part/);
  for (const game of [{ chapter: 1 }, { chapter: -1 }, { index: 30 }, { index: -1 }]) {
    assert.match(await refusal(host, "watch_trial_game", { trial, ...game }), /no such game/);
  }
});

test("the Lab is the host's alone", async (t) => {
  const server = await serve(t);
  const host = await Client.of(server);
  const { trial } = await run(host, brawl);
  await host.start("tavern-brawl", ["person", "person"]);
  for (const { token } of (await host.ask("get_links")).links) {
    const guest = await Client.of(server, { token });
    for (const [type, fields] of Object.entries({
      get_settings: { scenario: "tavern-brawl" },
      start_trial: brawl,
      get_trial: {},
      cancel_trial: { trial },
      download_trial: { trial },
      watch_trial_game: { trial },
    })) {
      assert.equal(await refusal(guest, type, fields), "only the host may do that", type);
    }
  }
});

test("a remedy is applied to an own scenario, and the report then says that it is stale", async (t) => {
  const host = await Client.of(await serve(t));
  const text = `# Mine.\n${output("export tavern-brawl").replace(/count = \d+/, "count = 12")}`;
  const { name: scenario } = await host.ask("import_scenario", { text });
  const { report, is_stale } = await run(host, { scenario, bots: ["regular"], games: 100, even_up: true });
  assert.ok(!is_stale);
  const [name, value] = report.remedies[0].setting.split("=");
  assert.equal((await host.ask("apply_setting", { scenario, setting: `${name}=${value}` })).scenario, scenario);
  const { settings } = await host.ask("get_settings", { scenario });
  const plain = (key) => key.replace(/\[(\d+)\]/g, ".$1");
  assert.equal(settings.find((setting) => plain(setting.name) === plain(name)).value, Number(value));
  assert.match((await host.ask("open_scenario", { scenario })).text, /^# Mine\./);
  assert.ok((await host.ask("get_trial")).is_stale);
  assert.match(await refusal(host, "apply_setting", { scenario, setting: "rounds=many" }), /expected a whole number/);
});

test("the server generates the command line's battle, and stops a clear play-test where it does", async (t) => {
  const host = await Client.of(await serve(t));
  const { text } = await host.ask("generate_scenario", { game: "muskets", seed: 3 });
  assert.equal(text, output("generate muskets --seed 3"));
  const { report, played } = await run(host, { ...brawl, bots: ["regular", "stand"], games: 900, until_clear: true });
  const { verdict, games } = json("playtest tavern-brawl --bots regular,stand --games 900 --until-clear");
  assert.deepEqual([report.verdict, played], [verdict, games]);
});

// The files beside this one were written by earlier builds, and must open for ever: with this program, and with one
// whose rules have all changed. docs/saves.md says how to add to them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { folder, json, output, program, read, write } from "../cli/program.mjs";
import { Client, scratch, serve } from "../server/table.mjs";
import { framesOf, ordersIn } from "./frames.mjs";

const here = new URL(".", import.meta.url);
const text = (name) => readFileSync(new URL(name, here), "utf8");
const frozenFrames = (name) => text(`frames/${name.replace(/\.\w+$/, ".txt")}`);
const files = readdirSync(here).filter((name) => name.endsWith(".json"));
const databases = readdirSync(here).filter((name) => name.endsWith(".sqlite"));
/** Each game, with its first scenario. */
const games = new Map(
  json("list")
    .scenarios.reverse()
    .map(({ game, name }) => [game, name]),
);
const revisions = new Map(
  [...games].map(([game, scenario]) => [game, json(`playtest ${scenario} --games 1 --shard 1/1`).shard.revision]),
);
const laterProgram = `${program}-later`;

function runWith(build, line) {
  return spawnSync(build, line.split(" "), { cwd: folder, encoding: "utf8", maxBuffer: 1 << 26 });
}

function outputOf(build, line) {
  const { status, stdout, stderr } = runWith(build, line);
  assert.equal(status, 0, stderr);
  return stdout;
}

const jsonOf = (build, line) => JSON.parse(outputOf(build, `${line} --json`));
const eventsIn = ({ match }) => match.log ?? match.history.flatMap(({ events }) => events);

test("every release left a save of every kind and a recording of every game, and a database", () => {
  for (const name of games.keys()) {
    for (const kind of ["mid-play", "finished", "real-table", "typed-dice", "recording"])
      for (const release of ["v1-r1", "v2-r2"])
        assert.ok(files.includes(`${name}-${kind}-${release}.json`), `${name} ${kind} ${release}`);
  }
  for (const version of [3, 4]) assert.ok(databases.includes(`database-v${version}.sqlite`), `database ${version}`);
});

for (const build of [program, laterProgram]) {
  describe(build === program ? "today's program" : "a program with later rules", () => {
    for (const name of files) {
      test(`${name} is told as it was and plays on, on the command line`, () => {
        const file = JSON.parse(text(name));
        write("frozen.json", text(name));
        const told = outputOf(build, "replay frozen.json");
        for (const event of eventsIn(file)) assert.ok(event.only_for !== undefined || told.includes(event.text));
        assert.deepEqual(jsonOf(build, "validate frozen.json").problems, []);
        if (file.format === "grapeshot-recording") return;

        const verified = runWith(build, "replay frozen.json --verify");
        const { game, revision } = file.match.origin;
        if (build === program && revision === revisions.get(game)) assert.equal(verified.status, 0, verified.stderr);
        else assert.match(verified.stderr, /began under revision \d+ of the rules/);
        const summary = jsonOf(build, "replay frozen.json");
        const end = eventsIn(file).find(({ kind }) => kind === "game_over")?.facts;
        assert.equal(summary.finished, end !== undefined);
        if (end) assert.deepEqual([summary.scores, summary.winners[0]], [end.points, end.side]);
        if (file.match.history[0].act.real_table) return;
        const resumed = jsonOf(build, "resume frozen.json --save resumed.json");
        assert.ok(resumed.finished);
        assert.deepEqual(jsonOf(build, "replay resumed.json").scores, resumed.scores);
      });

      test(`${name} is stepped through as it was, on a server`, async (t) => {
        const file = JSON.parse(text(name));
        const server = await serve(t, { build });
        const { match } = await (await Client.of(server)).ask("open_file", { text: text(name) });
        assert.equal(await framesOf(server, match, ordersIn(file)), frozenFrames(name));
      });
    }

    for (const name of databases) {
      test(`${name} opens whole: its games replay and go on, and its own scenarios play`, async (t) => {
        const data = scratch();
        copyFileSync(new URL(name, here), join(data, "games.sqlite"));
        const server = await serve(t, { build, flags: ["--no-browser", "--data", data] });
        const client = await Client.of(server);

        const { matches } = await client.ask("get_front_page");
        for (const kind of ["finished", "campaign", "real_table"])
          assert.ok(
            matches.some((stored) => stored[kind]),
            kind,
          );
        for (const { match, title, round, finished } of matches) {
          const { board, view, log } = await client.ask("open_match", { match });
          assert.deepEqual([board.title, view.scene.round, Boolean(view.outcome)], [title, round, finished]);
          assert.ok(log.length > 0 || view.rolling);
          if (finished) {
            write("frozen.json", (await client.ask("download")).text);
            assert.deepEqual(jsonOf(build, "replay frozen.json").winners, view.outcome.winners);
          } else if (view.rolling) {
            await client.ask("type_dice", { roll: view.rolling.id });
          } else {
            await client.pressMainButton();
          }
        }

        const { scenarios } = await client.ask("list_scenarios");
        assert.notDeepEqual(scenarios, []);
        for (const { scenario } of scenarios) {
          const { document } = await client.ask("open_scenario", { scenario });
          write("frozen.toml", (await client.ask("download_scenario", { document })).text);
          assert.ok(jsonOf(build, "play frozen.toml").finished);
        }
      });

      test(`${name} has each game's frames as they were`, async (t) => {
        const data = scratch();
        copyFileSync(new URL(name, here), join(data, "games.sqlite"));
        const server = await serve(t, { build, flags: ["--no-browser", "--data", data] });
        let frames = "";
        for (const { match } of (await (await Client.of(server)).ask("get_front_page")).matches)
          frames += await framesOf(server, match);
        assert.equal(frames, frozenFrames(name));
      });
    }
  });
}

test("a save that awaits typed dice still awaits them under later rules", async (t) => {
  const data = scratch();
  copyFileSync(new URL("database-v3-release.sqlite", here), join(data, "games.sqlite"));
  const client = await Client.of(await serve(t, { build: laterProgram, flags: ["--no-browser", "--data", data] }));
  const { match } = (await client.ask("get_front_page")).matches[0];
  assert.ok((await client.ask("open_match", { match })).view.rolling);
});

async function wholeReplay(client, save) {
  const { match } = await client.ask("open_file", { text: save });
  const { view, log } = await client.ask("open_match", { match });
  const frames = [];
  for (let orders = 0; orders <= view.orders; orders++) frames.push(await client.ask("get_frame", { orders }));
  return { outcome: view.outcome, scores: view.scene.scores, log, frames };
}

for (const [name, scenario] of games) {
  test(`a game of ${name} that is saved today replays under later rules exactly as it does today`, async (t) => {
    const play = `play ${scenario} --seed 2`;
    const today = json(`${play} --save today.json`);
    assert.notEqual(jsonOf(laterProgram, play).digest, today.digest, "the rules should differ");
    assert.equal(outputOf(laterProgram, "replay today.json"), output("replay today.json"));
    assert.match(runWith(laterProgram, "replay today.json --verify").stderr, /not verified or taken back/);

    const [now, later] = await Promise.all(
      [program, laterProgram].map(async (build) => Client.of(await serve(t, { build }))),
    );
    assert.deepEqual(await wholeReplay(later, read("today.json")), await wholeReplay(now, read("today.json")));
    assert.match((await later.request("go_back", { orders: 1 })).problem.message, /not verified or taken back/);
    const [passedOn, { match }] = [
      JSON.parse((await later.ask("download")).text).match,
      JSON.parse(read("today.json")),
    ];
    assert.deepEqual(
      [passedOn.origin.revision, passedOn.progress.outcome, passedOn.history],
      [match.origin.revision, match.progress.outcome, match.history],
    );
  });
}

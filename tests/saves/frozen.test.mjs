// The databases beside this file were written by earlier builds, and must open for ever.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { json, write } from "../cli/program.mjs";
import { Client, scratch, serve } from "../server/table.mjs";

const here = new URL(".", import.meta.url);
const databases = readdirSync(here).filter((name) => name.endsWith(".sqlite"));
assert.notDeepEqual(databases, []);

for (const name of databases) {
  test(`${name} opens whole: its games go on, and its own scenarios play`, async (t) => {
    const data = scratch();
    copyFileSync(new URL(name, here), join(data, "games.sqlite"));
    const client = await Client.of(await serve(t, { flags: ["--no-browser", "--data", data] }));

    const { matches } = await client.ask("get_front_page");
    for (const kind of ["finished", "campaign", "real_table"])
      assert.ok(
        matches.some((stored) => stored[kind]),
        kind,
      );
    for (const { match, title, round, finished } of matches) {
      const { board, view, log } = await client.ask("open_match", { match });
      assert.deepEqual([board.title, view.scene.round, Boolean(view.outcome)], [title, round, finished]);
      assert.notDeepEqual(log, []);
      if (finished) {
        write("frozen.json", (await client.ask("download")).text);
        assert.deepEqual(json("replay frozen.json").winners, view.outcome.winners);
      } else {
        await client.pressMainButton();
      }
    }

    const { scenarios } = await client.ask("list_scenarios");
    assert.notDeepEqual(scenarios, []);
    for (const { scenario } of scenarios) {
      const { document } = await client.ask("open_scenario", { scenario });
      write("frozen.toml", (await client.ask("download_scenario", { document })).text);
      assert.ok(json("play frozen.toml").finished);
    }
  });
}

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { assertRefused, folder, output, program, shell } from "./program.mjs";

test("help names every command, and each command's help its flags", () => {
  const help = output("--help");
  for (const command of "serve list show settings export generate play resume replay odds playtest merge balance engine".split(
    " ",
  )) {
    assert.match(help, new RegExp(`^ +${command} `, "m"));
    assert.match(output(`${command} --help`), new RegExp(`Usage: grapeshot ${command} `));
  }
  assert.match(output("help playtest"), /--rotate/);
});

for (const [words, message] of [
  ["playtset tavern-brawl", /unknown command "playtset"; did you mean "playtest"\?/],
  ["play tavern-brawl --seeed 3", /unknown flag "--seeed"; did you mean "--seed"\?/],
  ["play --jsno", /unknown flag "--jsno"; did you mean "--json"\?/],
  ["--no-browsr", /did you mean "--no-browser"\?/],
  ["play tavern-brawl buried-gold", /unexpected word "buried-gold"/],
  ["play", /SCENARIO is required; see `grapeshot play --help`/],
  ["play tavern-brawl --seed", /--seed/],
  ["play tavern-brawl --seed -1", /--seed: expected a whole number from 0 .* not "-1"/],
  ["playtest tavern-brawl --games 1,000", /--games: expected a whole number/],
  ["playtest tavern-brawl --games 0", /--games: expected a whole number from 1/],
  ["playtest tavern-brawl --threads 0", /--threads: expected a whole number from 1/],
  ["playtest tavern-brawl --sweep rounds=3", /--sweep: .* two values or more/],
  ["playtest tavern-brawl --sweep rounds=3,,4", /--sweep: .* should be NAME=A,B/],
  ["playtest tavern-brawl --sweep rounds=3,3", /--sweep: "3" is listed twice/],
  ["playtest tavern-brawl --sweep round=3,4", /--sweep: .*did you mean "rounds"\?/],
  ["playtest tavern-brawl --sweep rounds=3,many", /--sweep: rounds=many: .*whole number/],
  ["playtest tavern-brawl --shard 0/4", /--shard: expected K\/N, with K from 1 to N/],
  ["playtest tavern-brawl --shard 5/4", /--shard: expected K\/N/],
  ["playtest tavern-brawl --shard 2", /--shard: expected K\/N/],
  ["playtest tavern-brawl --games 3 --shard 1/4", /--shard: 3 games cannot make 4 shards/],
  ["playtest tavern-brawl --html nowhere/report.html", /make its folder first/],
  ["playtest tavern-brawl --html out --csv ./out", /would replace \.\/out/],
  ["merge", /FILE is required/],
  ["playtest tavern-brawl --until-clear --shard 1/2", /--until-clear is for a plain play-test/],
  ["balance tavern-brawl --vary rounds=9..3", /--vary: .* with LOW below HIGH/],
  ["balance tavern-brawl --vary rounds=0..3", /--vary: rounds=0: /],
  ["settings tavern-brawl muskit", /unknown setting "muskit"/],
  ["serve --port 65536", /--port: expected a whole number from 0 to 65535/],
  ["show tavern-brawll --json", /unknown scenario "tavern-brawll"; did you mean "tavern-brawl"\?/],
  ["export burried-gold", /did you mean "buried-gold"\?/],
  ["play tavern-brawl --bots regular,randm", /--bots: unknown bot "randm"; did you mean "random"\?/],
  ["play tavern-brawl --bots person", /unknown bot "person"/],
  ["playtest buried-gold --bots regular,random", /has 4 seats, not 2; name one bot for each, or one for all/],
  ["play tavern-brawl --set chits_replace=false", /did you mean "chits_replaced"\?/],
  ["play tavern-brawl --set rounds", /NAME=VALUE/],
]) {
  test(`refuses: ${words}`, () => assertRefused(words, message));
}

test("a message spells out control characters and mends broken text", () => {
  assertRefused(["show", "\x1b[2J\n\u009b\u202eé"], /"\\u001b\[2J\\u000a\\u009b\\u202eé"/);
  assert.match(shell(`"$0" show "$(printf 'a\\233b')" 2>&1 | od -An -tx1 | tr -d '\n'`).stdout, /61 ef bf bd 62/);
});

test("output that cannot be written is a failure", () => {
  const { status, stderr } = shell('"$0" list >/dev/full');
  assert.equal(status, 1);
  assert.match(stderr, /cannot write/);
});

test("with no command it serves the table", { timeout: 60_000 }, async (t) => {
  const server = spawn(program, ["--port", "0", "--no-browser", "--data", "data"], { cwd: folder });
  t.after(() => server.kill("SIGKILL"));
  const [printed] = await once(server.stdout, "data");
  const page = await fetch(String(printed).match(/http:\/\/\S+/)[0]);
  assert.match(await page.text(), /<html/);
  server.kill("SIGTERM");
  assert.deepEqual(await once(server, "exit"), [0, null]);
});

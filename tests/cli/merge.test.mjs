import assert from "node:assert/strict";
import { test } from "node:test";
import { example, interrupt, timeless } from "./lab.mjs";
import { assertRefused, json, output, read, shell, write } from "./program.mjs";

const batch = "playtest mirror.toml --games 20 --seed 3 --bots regular,random --rotate";
const whole = timeless(json(`${batch} --html whole.html`));
for (const k of [1, 2, 3]) write(`${k}.json`, output(`${batch} --shard ${k}/3 --json`));

test("shards merge to exactly the unsharded result, in any order", () => {
  assert.deepEqual(timeless(json("merge 3.json 1.json 2.json --html merged.html")), whole);
  assert.equal(read("merged.html"), read("whole.html"));
  assert.equal(JSON.parse(read("1.json")).games, 6);
});

test("so do a sweep's", () => {
  const sweep = `${batch} --sweep rounds=2,5`;
  for (const k of [1, 2]) write(`sweep-${k}.json`, output(`${sweep} --shard ${k}/2 --json`));
  assert.deepEqual(timeless(json("merge sweep-1.json sweep-2.json")), timeless(json(sweep)));
});

test("GNU parallel plays the shards", () => {
  const { stdout, stderr } = shell(
    `PARALLEL_HOME=. parallel "$0" ${batch} --threads 1 --shard {}/4 --json ::: $(seq 4) >shards.json &&
     "$0" merge shards.json --json`,
  );
  assert.deepEqual(timeless(JSON.parse(stdout || assert.fail(stderr))), whole);
});

test("the script for Slurm plays the shard that its variables name", () => {
  const variables = 'GRAPESHOT="$0" SLURM_ARRAY_TASK_ID=2 SLURM_ARRAY_TASK_COUNT=3';
  assert.equal(shell(`${variables} bash '${example("playtest.sbatch")}' ${batch.replace("playtest", "")}`).status, 0);
  assert.deepEqual(timeless(json("merge 1.json shard-2.json 3.json")), whole);
});

test("a shard may be reformatted, and its scenario may have had another path", () => {
  const shard = JSON.parse(output(`${batch.replace("mirror", "./mirror")} --shard 2/3 --json`));
  write("pretty.json", `\uFEFF${JSON.stringify(shard, null, 2).replaceAll("\n", "\r\n")}`);
  assert.deepEqual(timeless(json("merge 1.json pretty.json 3.json")), whole);
});

test("a file may hold a list of shards", () => {
  write("list.json", `[${read("1.json")}, ${read("3.json")}]`);
  assert.deepEqual(timeless(json("merge list.json 2.json")), whole);
  assertRefused("merge list.json 3.json", /this overlaps list\.json\[1\]/);
});

test("shards that overlap or are missing are refused", () => {
  assertRefused("merge 1.json 2.json 3.json ./2.json", /\.\/2\.json: this overlaps 2\.json: both are shard 2\/3/);
  assertRefused("merge 2.json", /2 shards are missing: 1\/3 and 3\/3/);
  write("twice.json", read("1.json") + read("1.json"));
  assertRefused("merge twice.json", /twice\.json:2:1: this overlaps twice\.json:1/);
});

write("edited.toml", read("mirror.toml").replace("count = 4", "count = 5"));
for (const [from, to, message] of [
  ["--seed 3", "--seed 4", /--seed is 4 here and 3 there/],
  ["--games 20", "--games 21", /--games is 21 here and 20 there/],
  ["regular,random", "random,regular", /--bots is/],
  [" --rotate", "", /--rotate is false here/],
  ["--rotate", "--rotate --set rounds=2", /--set is \["rounds=2"\] here and \[\] there/],
  ["--rotate", "--rotate --sweep rounds=2,3", /--sweep is/],
  ["3/3", "3/4", /the number of shards is 4 here and 3 there/],
  ["mirror.toml", "tavern-brawl", /the scenario is "tavern-brawl" here/],
  ["mirror.toml", "edited.toml", /the scenario’s file is not the same/],
]) {
  test(`a shard from a run with "${to}" for "${from}" is refused`, () => {
    write("other.json", output(`${batch} --shard 3/3 --json`.replace(from, to)));
    assertRefused("merge 1.json 2.json other.json", new RegExp(`different run than 1\\.json: ${message.source}`));
  });
}

test("what is not a whole shard is refused", () => {
  for (const [text, message] of [
    ["\n", /this file is empty/],
    [read("1.json").slice(0, 500), /not valid JSON/],
    [output(`${batch} --shard 1/3`), /a shard is all that `playtest --shard K\/N --json` prints/],
    [JSON.stringify(whole), /this is not a shard/],
    [read("1.json").replace('"totals":[{"games":6', '"totals":[{"games":7'), /damaged.*do not match its check/],
    [read("1.json").replace('"revision":', '"revision":9'), /under other rules/],
  ]) {
    write("bad.json", text);
    assertRefused("merge bad.json 2.json 3.json", new RegExp(`bad\\.json.*${message.source}`));
  }
});

test("shards from another build, or from one that did not say, are refused", () => {
  const { shard, ...report } = JSON.parse(read("2.json"));
  for (const [build, message] of [
    ["0123456789abcdef", `another build of Grapeshot .0123456789abcdef, and this is ${shard.build}.`],
    [undefined, "from Grapeshot 0.1.0.*merge it with that version"],
  ]) {
    write("foreign.json", JSON.stringify({ ...report, shard: { ...shard, build } }));
    assertRefused("merge 1.json foreign.json 3.json", new RegExp(`foreign\\.json: this shard .*${message}`));
  }
});

test("a shard that a scheduler ended early is refused", async (t) => {
  const { stdout } = await interrupt(t, "playtest mirror.toml --games 9000000 --shard 1/1", "part.csv", "SIGTERM");
  write("part.json", stdout);
  assertRefused("merge part.json", /shard 1\/1 was stopped after \d+ of its 9000000 games/);
});

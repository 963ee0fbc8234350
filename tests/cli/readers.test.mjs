import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertRefused, folder, json, output, read, run, shell, write } from "./program.mjs";

const brawl = output("export tavern-brawl");

test("every shipped scenario survives export, validate and play from the file, with the same digest", () => {
  for (const { name } of json("list").scenarios) {
    write("copy.toml", output(`export ${name}`));
    assert.deepEqual(json("validate copy.toml"), { kind: "scenario", problems: [] }, name);
    const shipped = json(`play ${name} --seed 3`);
    assert.equal(shipped.finished, true);
    assert.equal(json("play copy.toml --seed 3").digest, shipped.digest, name);
  }
});

test("validate lists every problem, in words or as JSON, and other commands point to it", () => {
  write(
    "slips.toml",
    brawl.replace("rounds", "ronuds").replace('"stinkpot"', "“stinkpt”").replace("[2.4, 12]", "[22, 21]"),
  );
  const { status, stdout, stderr } = run("validate slips.toml");
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
  assert.match(stderr, /^.*slips.toml:6:1: .*"rounds"\?\n.*in rock.*\n.*curly quotes.*\n.*"stinkpot"\?\n$/);
  const { problems } = JSON.parse(run("validate slips.toml --json").stdout);
  assert.deepEqual([problems.length, problems[1].field, problems[1].at], [4, "crews[0].at", [22, 21]]);
  write("slips.toml", brawl.replace("rounds", "ronuds").replace("stinkpot", "stinkpt"));
  assertRefused("play slips.toml", /and 1 more, which `validate` lists/);
});

test("validate checks a save", () => {
  output("play tavern-brawl --stop-after 5 --save game.json");
  assert.equal(output("validate game.json"), "game.json: this save has no problems\n");
  write("cut.json", read("game.json").slice(0, 500));
  assertRefused("validate cut.json", /cut.json:1:501: this is not valid JSON/);
  write("changed.json", read("game.json").replace("Marlinspike", "Marlinspoke"));
  assertRefused("validate changed.json", /damaged/);
});

test("roster prints rows, reads a pipe, and adds them to a scenario", () => {
  write("crew.csv", "Name;Count;Weapon\r\nCaptain Ash;;pistol\r\nSailors;3;\r\n");
  const { rows, figures, notices } = json("roster ashore crew.csv");
  assert.deepEqual([rows[1], figures], [{ name: "Sailors", count: 3, profile: { role: "sailor" } }, 4]);
  assert.ok(notices.some((notice) => /no count, so it is 1/.test(notice.message)));
  assert.match(shell('"$0" roster ashore - < crew.csv').stdout, /3 +Sailors +role sailor\n\n4 figures in 2 rows/);
  write("mine.toml", brawl);
  shell('"$0" roster ashore crew.csv --into mine.toml --side "red gulls" --at 3,8.5 > more.toml');
  assert.equal(json("show more.toml").sides[0].figures, 14);
  assertRefused("roster ashor crew.csv", /did you mean "ashore"/);
  write("crew.csv", "Name,Count\nSailors,3-Apr\n");
  assertRefused("roster ashore crew.csv", /crew.csv: row 2, column Count: "3-Apr" looks like a date/);
});

// The caps are on processor time and not on the clock, so a busy machine does not fail them.
function capped(words) {
  return shell(`ulimit -v 500000 && ulimit -t 10 && exec "$0" ${words}`);
}

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("");
const crew = (index, dogs) =>
  `[[crews]]\nside = "${"AB"[index % 2]}"\ncharacter = { name = "C${index}" }\n` +
  `at = [${20 + (index % 10) * 40}, ${20 + Math.floor(index / 10) * 40}]\ndogs = [{ count = ${dogs} }]\n`;
const plain = 'name = "x"\ngame = "ashore"\nrounds = 1\nsides = [{ name = "A" }, { name = "B" }]\n';
const host = (dogs) => `${plain}table = { width = 480, depth = 480 }\n${times(100, (index) => crew(index, dogs))}`;

test("a scenario at the limits is accepted, under a cap on memory and time", () => {
  write("host.toml", host(49).padEnd(4_000_000, "#"));
  const { status, stderr } = capped("validate host.toml");
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
});

test("past each limit comes a refusal that names it, under the same cap", () => {
  const cases = [
    ["validate", "#".repeat(4_000_001), /limit of 4 MB/],
    ["validate", host(50), /5000 figures at most/],
    ["validate", host(1).replace("width = 480", "width = 481"), /to 480" each way/],
    ["validate", `a = ${"[".repeat(3_000_000)}`, /32 deep/],
    ["validate", `${"a.".repeat(1_900_000)}a = 1`, /32 deep/],
    ["validate", `{"match": ${"[".repeat(3_000_000)}`, /32 deep/],
    ["replay", `[${"0,".repeat(30_000_000)}0]`, /not a saved game: it has more than 2000000 values/],
    ["replay", `{"match": {"history": [${"0,".repeat(30_000_000)}0]}}`, /not a saved game/],
    ["validate", `a = [${"0,".repeat(1_900_000)}]`, /200000 values/],
    ["validate", times(300_000, (index) => `[[t${index}]]\n`), /20000 headings/],
    ["validate", `${plain}areas = [${"{},".repeat(6000)}]`, /areas: this has more than 5000 entries/],
    ["validate", `title = "${"x".repeat(3_000_000)}"\n${plain}`, /title: this has more than 500 characters/],
    ["validate", times(100_000, (index) => `k${index} = “${index}”\n`), /too long to be read past more faults/],
    ["validate", times(200, (index) => `k${index} = “${index}”\n`), /first 100 problems/],
    ["roster muskets", ",".repeat(4_000_001), /limit of 4 MB/],
    ["roster muskets", `Name,Count\n${"A,60\n".repeat(84)}`, /5000 figures/],
    ["roster muskets", `Name,Count\n${"A,1\n".repeat(900_000)}`, /200000 cells/],
    ["roster muskets", `Name,Count\n${'"'.repeat(3_900_000)},1`, /500 characters/],
    [
      "roster morvalistan",
      `Name,Count\n${times(90_000, (index) => `A name of some length ${index},1\n`)}`,
      /5000 figures/,
    ],
  ];
  for (const [command, text, limit] of cases) {
    write("much", text);
    const { status, stderr } = capped(`${command} much`);
    assert.equal(status, 2, `${limit}: ${stderr.slice(0, 200)}`);
    assert.match(stderr, limit);
  }
  truncateSync(join(folder, "much"), 3_000_000_000);
  assert.match(capped("validate much").stderr, /limit of 256 MB/);
  assert.match(capped("roster muskets /dev/zero").stderr, /limit of 4 MB/);
});

// What a play-test says is wrong with a scenario, and what `balance` offers to mend it.
import assert from "node:assert/strict";
import { test } from "node:test";
import "./lab.mjs";
import { assertRefused, json, output, read, write } from "./program.mjs";

const MIRROR = read("mirror.toml")
  .replace(/^objectives = .*\n/m, "")
  .replaceAll("count = 4", "count = 8");
const FIGHT = '[[objectives]]\nkind = "put_out"\npoints = 1\n';
const WIDE = MIRROR.replace("width = 24", "width = 400");

const square = (x, y, side = 4) =>
  JSON.stringify([
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
  ]);
const hold = (x, y, points = 9) => `[[areas]]\nname = "the well"\npoints = ${square(x, y)}
[[objectives]]\nkind = "hold"\nside = "West"\narea = "the well"\npoints = ${points}\n`;
const crew = (side, name, at, dogs) =>
  `[[crews]]\nside = "${side}"\ncharacter = { name = "${name}" }\nat = [${at}]\ndogs = [${dogs}]\n`;

function findingsIn(...parts) {
  write("found.toml", parts.join("\n"));
  return json("playtest found.toml --games 100").findings;
}

function assertFinds(findings, kind, headline, evidence) {
  const found = findings.find((finding) => finding.kind === kind);
  assert.match(found?.headline ?? JSON.stringify(findings), headline);
  assert.match(found.evidence, evidence);
  return found;
}

test("a sound scenario has no findings, and a penalty that is never paid is none", () => {
  const forfeit = hold(20, 0, -5).replace(square(20, 0), square(23, 15, 1));
  assert.deepEqual(
    findingsIn(MIRROR, FIGHT, forfeit).filter(({ kind }) => kind !== "deadly_weapon"),
    [],
  );
});

test("an objective that never pays is too far, cut off, too well guarded or not worth it", () => {
  const assertUnpaid = (why, evidence, ...parts) =>
    assertFinds(findingsIn(...parts), "unpaid_objective", why, evidence);
  assertUnpaid(
    /“Hold the well” never pays West: it is too far/,
    /would need about \d+ rounds/,
    WIDE,
    FIGHT,
    hold(380, 4),
  );
  const moat = `features = [{ kind = "deep_water", points = [[26, 0], [30, 0], [30, 16], [26, 16]] }]`;
  assertUnpaid(
    /there is no way there/,
    /No ford/,
    WIDE.replace("depth = 16", `depth = 16, ${moat}`),
    FIGHT,
    hold(32, 4),
  );
  const garrison = [3, 13].map((y) => crew("East", `Guard ${y}`, [20, y], '{ role = "musketman", count = 12 }'));
  assertUnpaid(/too well guarded/, /met about \d+ enemies/, MIRROR, ...garrison, FIGHT, hold(19, 6, 200));
  const rich = FIGHT.replace("= 1", "= 50");
  assertUnpaid(
    /not worth it/,
    /other things paid better/,
    WIDE.replace("rounds = 6", "rounds = 4"),
    rich,
    hold(44, 4, 1),
  );
});

test("a force that never fights and an event that never happens are named", () => {
  const dawn = '[[events]]\nname = "the dawn"\nwhen = { losses = 90, side = "West" }\nthen = [{ say = "Day." }]';
  const findings = findingsIn(WIDE, crew("West", "Lost Tom", [390, 8], '{ role = "sailor" }'), FIGHT, dawn);
  assertFinds(findings, "idle_force", /No fighting ever comes to Tom’s crew \(West\)/, /in none of 10 games/);
  assertFinds(findings, "unused_event", /“the dawn” never happens/, /none of 100 games/);
});

test("a game that is over by round 2 is found, with a game that shows it", () => {
  const dusk = '[[events]]\nname = "dusk"\nwhen = { round = 2 }\nthen = [{ end = true }]';
  const { command } = assertFinds(findingsIn(MIRROR, FIGHT, dusk), "early_decision", /by round 2 of 6/, /100 of 100/);
  assert.ok(json(command.replace("grapeshot ", "")).rounds <= 2);
});

test("a weapon that makes most of the kills is found", () => {
  const deadly = "[tables.weapons.musket]\ndice = 6\n";
  assertFinds(
    findingsIn(MIRROR.replaceAll("count = 2", "count = 12"), FIGHT, deadly),
    "deadly_weapon",
    /one cause: musket/,
    /accounts for \d+\.\d%/,
  );
});

test("a side that wins by standing still is found, and its game has it stand", () => {
  const findings = findingsIn(WIDE.replace("at = [19, 8]", "at = [390, 8]"), FIGHT, hold(3, 6));
  const { command } = assertFinds(findings, "wins_by_standing", /West can win by standing still/, /24 of 24/);
  const { players, winners } = json(command.replace("grapeshot ", ""));
  assert.deepEqual([players, winners], [["stand", "regular"], [0]]);
});

write("lopsided.toml", read("mirror.toml").replace("count = 4", "count = 9"));

test("--until-clear stops a lopsided play-test at its first look, and goes on longer with a close one", () => {
  const clear = json("playtest lopsided.toml --games 5000 --until-clear");
  assert.deepEqual([clear.games, clear.digest], [100, json("playtest lopsided.toml --games 100").digest]);
  const close = json("playtest mirror.toml --games 5000 --until-clear");
  assert.ok(close.games > 100 && close.games < 5000 && !close.uneven, `${close.games} games`);
  assertRefused("playtest mirror.toml --until-clear --shard 1/2", /no --sweep or --shard/);
});

test("balance with no setting offers changes in the editor's words, which hold on other dice", () => {
  const { remedies } = json("balance lopsided.toml --games 300");
  assert.ok(remedies.length >= 1 && remedies.length <= 3);
  assert.match(remedies[0].change, /^(West › Port|East › Starboard)’s crew › sailor › How many: \d+ in place of [49]$/);
  for (const { setting } of remedies) {
    const [west, east] = json(`playtest lopsided.toml --games 600 --seed 40 --set ${setting}`).sides;
    assert.ok(Math.abs(west.wins - east.wins) < 0.25 * (west.wins + east.wins), setting);
  }
  assert.match(output("balance mirror.toml --games 300"), /Nothing needs changing/);
});

test("balance adds as many figures as it takes", () => {
  const sailors = (count) => `{ role = "sailor", count = ${count} }`;
  const table = MIRROR.slice(0, MIRROR.indexOf("[[crews]]"));
  write(
    "few.toml",
    [table, FIGHT, crew("West", "Port", "5, 8", sailors(12)), crew("East", "Aft", "19, 8", sailors(2))].join("\n"),
  );
  const { remedies } = json("balance few.toml --games 200");
  assert.ok(
    remedies.some(({ change }) => /^East .*: 1[1-4] in place of 2$/.test(change)),
    JSON.stringify(remedies),
  );
});

test("balance names the nearest change when no one will do", () => {
  const west = ["3, 3", "3, 13"].map((at) => crew("West", `Mate ${at}`, at, '{ role = "musketman", count = 4 }'));
  write(
    "hopeless.toml",
    [MIRROR, FIGHT, hold(0, 0, 30), hold(0, 0, 30).replaceAll("well", "pump"), ...west].join("\n"),
  );
  const { headline, comment } = json("balance hopeless.toml --games 60").verdict;
  assert.match(headline, /^No one change/);
  assert.match(comment, /The nearest was .* in place of \d+, when West won \d+%/);
});

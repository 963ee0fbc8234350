import assert from "node:assert/strict";
import { test } from "node:test";
import { interrupt, rowsOf, timeless } from "./lab.mjs";
import { assertRefused, json, output, read, shell, write } from "./program.mjs";

const batch = "playtest tavern-brawl --games 20 --seed 3 --bots regular,random";

const report = timeless(json(`${batch} --rotate --threads 1`));

test("a play-test's figures add up", () => {
  const { games, draws, sides, bots } = report;
  assert.deepEqual([games, report.unfinished, report.refused_orders], [20, 0, 0]);
  assert.equal(sides[0].wins + sides[1].wins + draws, games);
  assert.equal(bots.regular.wins + bots.random.wins + draws, games);
  assert.deepEqual([bots.regular.seats, bots.random.seats], [20, 20]);
  assert.deepEqual(
    sides.map((side) => side.name),
    json("show tavern-brawl").sides.map((side) => side.name),
  );
  for (const { wins, low, high, mean_score } of sides) {
    assert.ok(low <= wins / games && wins / games <= high && mean_score > 0);
  }
  assert.ok(report.orders > games && report.clauses.A1 > games);
});

test("the threads make no difference, but the seed and --rotate do", () => {
  assert.deepEqual(timeless(json(`${batch} --rotate --threads 3`)), report);
  assert.notEqual(json(batch).digest, report.digest);
  assert.notEqual(json(`${batch.replace("--seed 3", "--seed 4")} --rotate`).digest, report.digest);
});

test("the readable report has the same figures", () => {
  const text = output(`${batch} --rotate`);
  for (const { name, wins } of report.sides) assert.match(text, new RegExp(`${name} +${wins} +${wins * 5}\\.0%`));
  const commands = report.notable.map((game) => game.command);
  for (const words of [report.digest, report.verdict.headline, "regular v random (rotated)", ...commands]) {
    assert.ok(text.includes(words), words);
  }
});

test("a mirrored scenario comes out even, and not once a side has more dogs", () => {
  const [even, odds] = json("playtest mirror.toml --games 1500 --sweep crews[0].dogs[0].count=4,6").sweep.reports;
  const [west, east] = even.sides.map((side) => side.wins);
  // Three deviations, so that a change to the bots fails it by luck only once in 370.
  assert.ok(west + east > 1000 && Math.abs(west - east) < 3 * Math.sqrt(west + east), `${west} to ${east}`);
  assert.ok(odds.uneven && odds.differences[0].share.low > 0 && odds.differences[1].share.high < 0);
});

test("each value of a sweep is the play-test with that setting, and the differences pair its games", () => {
  const { sweep } = json(`${batch} --sweep weapons.musket.long_range=18,30 --csv sweep.csv`);
  const [first, second] = sweep.reports;
  assert.equal(second.digest, json(`${batch} --set weapons.musket.long_range=30`).digest);
  assert.notEqual(second.digest, first.digest);
  const { share, score } = second.differences[0];
  assert.equal(share.mean, (second.sides[0].wins - first.sides[0].wins) / 20);
  assert.ok(Math.abs(score.mean - (second.sides[0].mean_score - first.sides[0].mean_score)) < 1e-9);
  const pairs = rowsOf("sweep.csv").map((row) => row.slice(0, 2).join());
  assert.deepEqual(pairs.slice(0, 4), ["game,set weapons.musket.long_range", "0,18", "0,30", "1,18"]);
  assert.ok(output(`${batch} --sweep weapons.musket.long_range=18,30`).includes(sweep.verdict.headline));
});

test("a sweep's verdict and table allow for the number of its comparisons", () => {
  const line = "playtest mirror.toml --games 300 --sweep crews[0].dogs[0].count=4,3,5,20";
  const { verdict, reports } = json(line).sweep;
  const { low, high, joint_low, joint_high } = reports[1].differences[0].share;
  assert.ok(joint_low < low && high < joint_high);
  const signed = (share) => `${share < 0 ? "" : "+"}${(100 * share).toFixed(1)}`;
  assert.ok(output(`${line} --html sweep.html`).includes(`(${signed(joint_low)} to ${signed(joint_high)})`));
  assert.ok(read("sweep.html").includes(`(${signed(joint_low)} to ${signed(joint_high)})`));
  assert.match(verdict.headline, /^With West › Port’s crew › sailor › How many = 20, West won .* than with 4, /);
  assert.equal(verdict.comment, "That is more than luck.");
});

test("a unit's count is a setting, with brackets or dots", () => {
  assert.deepEqual(json("settings mirror.toml count").settings[3], {
    name: "crews[1].dogs[1].count",
    value: 2,
    owner: "East, Starboard’s crew, musketman",
    label: "East › Starboard’s crew › musketman › How many",
  });
  for (const name of ["crews[1].dogs[1].count", "crews.1.dogs.1.count"]) {
    const { sides } = json(`show mirror.toml --set ${name}=5`);
    assert.deepEqual([sides[0].figures, sides[1].figures], [7, 10]);
  }
});

test("a notable game's command saves that very game", () => {
  write("Ann’s 'own' game.toml", read("mirror.toml"));
  const words = ["playtest", "Ann’s 'own' game.toml", "--set", "crews[0].dogs[0].count=5", "--games", "9", "--json"];
  const { notable } = JSON.parse(output([...words, "--bots", "regular,random", "--rotate"]));
  assert.equal(notable.length, 3);
  for (const { kind, command, winner, margin, rounds, bots } of notable) {
    assert.equal(shell(command.replace("grapeshot", '"$0"')).status, 0);
    const game = json(`replay ${kind}.json --verify`);
    const lead = Math.abs(game.scores[0] - game.scores[1]);
    assert.deepEqual([game.winners[0], lead, game.rounds, game.players], [winner, Math.abs(margin), rounds, bots]);
  }
});

test("--csv has a row for each game, in order, and names stay text", () => {
  write("names.toml", read("mirror.toml").replaceAll('"West"', `'=SUM(1,"2")'`).replaceAll('"East"', '"3/4"'));
  const { sides, orders } = json("playtest names.toml --games 30 --threads 3 --csv games.csv");
  assert.ok(read("games.csv").startsWith("\uFEFFgame,result,winner,"));
  const [heading, ...rows] = rowsOf("games.csv");
  const column = (name) => rows.map((row) => row[heading.indexOf(name)]);
  const sum = (name) => column(name).reduce((total, cell) => total + Number(cell), 0);
  assert.deepEqual(column("game").map(Number), [...Array(30).keys()]);
  assert.deepEqual([sum("orders"), sum("score of 3/4") / 30], [orders, sides[1].mean_score]);
  for (const { name, wins } of sides) {
    assert.ok(wins > 0);
    assert.equal(column("winner").filter((cell) => cell === `'${name}`).length, wins);
  }
});

test("no output replaces the scenario", () => {
  for (const flag of ["--csv", "--html"]) assertRefused(`playtest mirror.toml ${flag} ./mirror.toml`, /would replace/);
});

test("Ctrl-C reports the games so far", async (t) => {
  const dawn = '[[events]]\nname = "the dawn"\nwhen = { losses = 90, side = "West" }\nthen = [{ say = "Day." }]';
  write("dawn.toml", `${read("mirror.toml")}\n${dawn}`);
  const { status, stdout, stderr } = await interrupt(t, "playtest dawn.toml --games 9000000", "some.csv", "SIGINT");
  const some = timeless(JSON.parse(stdout));
  assert.equal(status, 1);
  assert.match(stderr, /stopped after [\d,]+ of 9,000,000 games/);
  assert.equal(rowsOf("some.csv").length, some.games + 1);
  assert.ok(some.findings.some(({ kind }) => kind === "unused_event"));
  assert.deepEqual(some, { ...timeless(json(`playtest dawn.toml --games ${some.games}`)), stopped: true });
});

test("balance gives a mirrored side back the dogs that it lacks", () => {
  const line = "balance mirror.toml --vary crews.0.dogs.0.count=1..9 --games 200";
  const { value, tried, check, verdict } = json(line);
  const gap = ({ sides: [west, east] }) => Math.abs(west.wins - east.wins) / (west.wins + east.wins);
  const [evenest] = [...tried].sort((one, other) => gap(one) - gap(other));
  // One dog is worth about 8 wins in 100, which 200 games cannot always tell from luck.
  assert.ok(Math.abs(value - 4) <= 1, `${value} dogs`);
  assert.ok(tried.length < 9);
  assert.deepEqual([evenest.setting, check.setting], Array(2).fill(`crews.0.dogs.0.count=${value}`));
  assert.notEqual(check.digest, evenest.digest);
  assert.equal(verdict.headline, `The evenest value tried is West › Port’s crew › sailor › How many = ${value}.`);
});

test("balance says when the range is too narrow, or the setting does not matter", () => {
  const advice = (vary) => output(`balance mirror.toml --games 60 --vary ${vary}`).replaceAll("\n", " ");
  assert.match(advice("crews.0.dogs.0.count=10..12"), /Try a wider range/);
  assert.match(advice("weapons.swivel.long_range=20..21"), /No value changed the wins/);
});

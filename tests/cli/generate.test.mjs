import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, generate, playtest, roundsOf, sharesPaid, stalls, startEngine, unopposed } from "./battles.mjs";
import { assertRefused, json, output, read, shell } from "./program.mjs";

for (const game of GAMES) {
  test(`a generated battle of ${game} is sound and fair, and regular plays it to win`, async (t) => {
    const file = generate(game, 1);
    assert.deepEqual(json(`validate ${file}`).problems, []);
    const report = playtest(file, 100, "--seed 77");
    assert.deepEqual([report.unfinished, report.refused_orders], [0, 0]);
    for (const { wins } of report.sides) assert.ok(wins >= 35 && wins <= 65, `${wins} wins`);
    for (const side of [0, 1]) {
      const mission = sharesPaid(report, side);
      assert.ok(mission.reduce((sum, { scored }) => sum + scored, 0) >= 0.03, JSON.stringify(mission));
    }
    assert.ok(playtest(file, 20, "--bots regular,random --rotate").bots.regular.wins >= 16);

    const alone = unopposed(file, report.sides[0].name);
    const objectives = sharesPaid(playtest(alone, 10), 0);
    assert.ok(
      objectives.some(({ scored }) => scored >= 0.9),
      JSON.stringify(objectives),
    );
    const engine = startEngine();
    t.after(engine.stop);
    assert.ok(!stalls(await roundsOf(engine, alone, 0, 1), 0));
  });
}

test("a side that never moves is seen to stall", () => {
  const scene = { figures: [{ id: 0, side: 0, at: [5, 5] }], scores: [{ points: 0 }] };
  assert.ok(stalls(Array(4).fill(scene), 0));
});

test("the same arguments give the same file on one core or two, and another seed another battle", () => {
  const text = output("generate muskets --seed 5");
  assert.equal(shell('taskset -c 0 "$0" generate muskets --seed 5').stdout, text);
  const withoutName = (toml) => toml.replace(/^name = .*/m, "");
  assert.notEqual(withoutName(output("generate muskets --seed 6")), withoutName(text));
});

test("a larger battle has more figures, and each side that is asked for", () => {
  const [small, larger] = [generate("muskets", 2), generate("muskets", 2, "medium", 4)].map(
    (file) => json(`show ${file}`).sides,
  );
  assert.deepEqual([small.length, larger.length], [2, 4]);
  assert.ok(larger[0].figures + larger[1].figures > small[0].figures + small[1].figures);
  assert.match(read("muskets-medium-4-2.toml"), /^team = /m);
});

test("a wrong game, size or number of sides is refused by name", () => {
  assertRefused("generate ashor", /did you mean "ashore"/);
  assertRefused("generate ashore --size huge", /--size: .*"huge"/);
  assertRefused("generate ashore --sides 6", /from 2 to 4 sides, not 6/);
});

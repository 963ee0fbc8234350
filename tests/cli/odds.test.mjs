import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, json, output, write } from "./program.mjs";

// These answers were worked out apart from the program.
const worked = readFileSync(new URL("odds.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const pairs = (object) => Object.entries(object).map(([name, value]) => `${name}=${value}`);

for (const game of new Set(json("list").scenarios.map((scenario) => scenario.game))) {
  test(`${game} gives the worked odds`, () => {
    const cases = worked.filter((one) => one.game === game);
    assert.ok(cases.length > 0);
    for (const { question, args, set, measures } of cases) {
      const line = ["odds", game, question, ...pairs(args), ...pairs(set).map((pair) => `--set ${pair}`)].join(" ");
      const answered = json(line).measures;
      for (const name of Object.keys(measures)) assert.deepEqual(answered[name], measures[name], `${line}: ${name}`);
    }
  });
}

test("each question is listed with an example that works", () => {
  const { questions } = json("odds");
  assert.ok(questions.length > 0);
  for (const { game, name, example } of questions) {
    const line = `odds ${game} ${name} ${example}`.trim();
    assert.ok(output(`odds ${game}`).includes(line), line);
    assert.ok(Object.keys(json(line).measures).length > 0, line);
  }
});

test("the table has fractions, percentages and bars", () => {
  assert.match(output("odds ashore duel"), /Level +4\/9 +44\.4% +█{13}▍$/m);
});

test("the table gives a count's mean, and joins its rarest values", () => {
  const table = output("odds ashore brawl a=30 b=30");
  assert.match(table, /^A’s dogs killed: 5\.00 on average$/m);
  assert.match(table, /^ +14 to 30 +<0\.1%$/m);
});

test("past the budget an answer is an estimate with intervals, unless the budget is raised", () => {
  const question = "odds ashore brawl a=80 b=80";
  const [estimated, exact] = [json(question), json(`${question} --steps 10000000`)];
  assert.deepEqual([estimated.exact, exact.exact], [false, true]);
  const [part, whole] = exact.measures.tests_nerve.a.split("/").map(BigInt);
  const share = Number((part * 10000n) / whole) / 10000;
  const { low, high } = estimated.intervals.tests_nerve.a;
  assert.ok(low < estimated.measures.tests_nerve.a && estimated.measures.tests_nerve.a < high);
  assert.ok(low < share && share < high && high - low < 0.05, `${share} in ${low} to ${high}`);
  assert.match(output(question), /^An estimate, from [\d,]+ trials[\s\S]*Side A +[\d.]+% to [\d.]+%/);
});

test("a scenario's house rules change the answer", () => {
  write("generous.toml", `${output("export treasure-island")}\n[options]\ndig_four = "small"\n`);
  assert.equal(json("odds treasure dig").measures.result.locals, "2/5");
  assert.equal(json("odds treasure dig --scenario generous.toml").measures.result.locals, "3/10");
  assert.equal(json("odds treasure dig --scenario generous.toml --set dig_four=locals").measures.result.locals, "2/5");
});

for (const [words, message] of [
  ["odds ashore duel --scenario treasure-island", /is a scenario for treasure, not ashore/],
  ["odds ashore brawl a=1001", /from 1 to 1000/],
  ["odds ashor", /did you mean "ashore"\?/],
  ["odds ashore shot", /did you mean "shoot"\?/],
  ["odds ashore shoot weapon=muskit range=5", /did you mean "musket"\?/],
  ["odds ashore shoot weapon=musket rang=5", /did you mean "range"\?/],
  ["odds ashore shoot weapon=pistol range=9", /range/],
]) {
  test(`refuses: ${words}`, () => assertRefused(words, message));
}

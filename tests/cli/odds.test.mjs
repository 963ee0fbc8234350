import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, json, output } from "./program.mjs";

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

for (const [words, message] of [
  ["odds ashor", /did you mean "ashore"\?/],
  ["odds ashore shot", /did you mean "shoot"\?/],
  ["odds ashore shoot weapon=muskit range=5", /did you mean "musket"\?/],
  ["odds ashore shoot weapon=musket rang=5", /did you mean "range"\?/],
  ["odds ashore shoot weapon=pistol range=9", /range/],
]) {
  test(`refuses: ${words}`, () => assertRefused(words, message));
}

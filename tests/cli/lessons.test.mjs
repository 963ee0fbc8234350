import assert from "node:assert/strict";
import { test } from "node:test";
import { start } from "./engine.mjs";
import { following, passing, stepsIn } from "./learner.mjs";
import { json, output, write } from "./program.mjs";

const GAMES = Number(process.env.GRAPESHOT_LESSON_GAMES ?? 20);
const MOST_ORDERS = 150;
const { scenarios, lessons } = json("list");

/** The first of the orders that a choice could mean that is accepted. */
async function give(ask, { id, side }, { offer, to, figures = offer.figures }) {
  const { verb, choice, vessel, targets, target_vessels } = offer;
  const aims = [...targets.map((target) => ({ target })), ...target_vessels.map((it) => ({ target_vessel: it }))];
  for (const some of offer.singly ? figures.map((one) => [one]) : [figures]) {
    for (const aim of aims.length > 0 ? aims : [{ to }]) {
      const turn = await ask({
        type: "order",
        order: { prompt: id, side, verb, choice, vessel, figures: some, ...aim },
      });
      if (turn.type === "turn") return turn;
    }
  }
  assert.fail(`${offer.label} was offered, and refused`);
}

async function play(ask, scenario, seed, decide) {
  let turn = await ask({ type: "new_game", scenario, players: ["person", "beginner"], seed });
  const { board } = turn;
  const [steps, ordersOnStep] = [[], []];
  for (let orders = 0, since = 0; ; orders++) {
    const { scene, events, logged } = await ask({ type: "view", side: 0, since });
    steps.push(...stepsIn(events));
    since = logged;
    if (turn.outcome) return { steps, orders, ordersOnStep, won: turn.outcome.winners.includes(0) };
    assert.ok(orders < MOST_ORDERS && steps.length > 0, `seed ${seed} has no end, or no first step`);
    ordersOnStep[steps.length - 1] = (ordersOnStep[steps.length - 1] ?? 0) + 1;
    const { prompt } = await ask({ type: "offers", side: 0 });
    turn = await give(ask, prompt, decide(steps.at(-1), prompt, scene, board));
  }
}

async function playMany(t, scenario, decide) {
  const ask = start(t);
  const games = [];
  for (let seed = 1; seed <= GAMES; seed++) games.push(await play(ask, scenario, seed, decide));
  for (const { steps } of games) {
    assert.deepEqual(
      steps.map(({ number }) => number),
      steps.map((_, place) => place + 1),
    );
  }
  return games;
}

test("every game has a lesson, which has no problems", () => {
  assert.deepEqual(
    lessons.map(({ game }) => game),
    [...new Set(scenarios.map(({ game }) => game))],
  );
  for (const { name } of lessons) {
    assert.match(output("list"), new RegExp(name));
    write("lesson.toml", output(`export ${name}`));
    output("validate lesson.toml");
  }
});

for (const { name } of lessons) {
  test(`whoever does as ${name} says meets its steps one at a time, and soon wins`, async (t) => {
    const games = await playMany(t, name, following);
    const share = (holds) => games.filter(holds).length / games.length;
    const orders = games.map((game) => game.orders).sort((a, b) => a - b);
    const won = share((game) => game.won);
    const whole = share(({ steps, ordersOnStep }) => ordersOnStep.filter(Boolean).length === steps[0].steps);
    const median = orders[orders.length >> 1];
    t.diagnostic(`won ${won}, acted on every step ${whole}, orders ${orders[0]} to ${orders.at(-1)}, median ${median}`);
    assert.ok(won >= 0.75 && whole >= 0.65 && median >= 10 && median <= 40);
  });

  test(`whoever only passes in ${name} is still led on, and comes to its end`, async (t) => {
    for (const { steps } of await playMany(t, name, (_step, prompt, _scene, board) => passing(prompt, board)))
      assert.ok(steps.length >= 4, steps.at(-1).title);
  });

  test(`whoever takes every suggested move in ${name} finishes it, and mostly wins`, () => {
    const { unfinished, bots } = json(`playtest ${name} --games ${GAMES} --bots veteran,beginner --nodes 20`);
    assert.ok(unfinished === 0 && bots.veteran.wins >= 0.7 * GAMES, `${bots.veteran.wins} wins`);
  });

  test(`random players finish ${name} with no order refused`, () => {
    const { unfinished, refused_orders } = json(`playtest ${name} --games ${GAMES} --bots random,beginner`);
    assert.deepEqual([unfinished, refused_orders], [0, 0]);
  });
}

test("the log's verbs agree with a crew's name", () => {
  const log = output("play learn-ashore");
  assert.match(log, /The lookouts (shoot|move|reload|are) /);
  assert.match(log, /Marlinspike’s crew (shoots|moves) /);
  assert.doesNotMatch(log, /The lookouts \w+s /);
});

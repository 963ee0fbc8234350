import assert from "node:assert/strict";
import { test } from "node:test";
import { start } from "./engine.mjs";
import { example } from "./lab.mjs";
import { json, shell, write } from "./program.mjs";

async function playOn(ask, from, orders = Infinity) {
  let turn = from;
  for (let given = 0; given < orders && !turn.outcome; given++) {
    const [order] = (await ask({ type: "candidates", side: turn.waiting_for[0], most: 1 })).orders;
    turn = await ask({ type: "order", order });
  }
  return turn;
}

const brawl = { type: "new_game", scenario: "tavern-brawl", seed: 4 };

const smallest = json("list").scenarios.sort((one, other) => other.figures - one.figures);
for (const { game, name } of new Map(smallest.map((scenario) => [scenario.game, scenario])).values()) {
  test(`the example bot finishes a game of ${game}`, () => {
    const { stdout, stderr } = shell(`python3 '${example("bot.py")}' ${name} --save ${name}.json --program "$0"`);
    assert.equal(stderr, "");
    const { finished, players, digest } = json(`replay ${name}.json --verify`);
    assert.deepEqual([finished, players[0], players[1]], [true, "person", "regular"]);
    assert.ok(stdout.endsWith(`Digest ${digest}.\n`));
  });
}

test("with no seat of its own, a bot is shown the game that `play` plays", async (t) => {
  const turn = await start(t)({ ...brawl, players: ["random"], settings: ["rounds=3"] });
  assert.equal(turn.digest, json("play tavern-brawl --seed 4 --bots random,regular --set rounds=3").digest);
  assert.deepEqual(turn.waiting_for, []);
});

test("an order can be made from an offer, previewed, and given once", async (t) => {
  const ask = start(t);
  const { waiting_for, board } = await ask({ ...brawl, players: ["person", "person"] });
  const [side] = waiting_for;
  const { prompt } = await ask({ type: "offers", side });
  const { verb, choice, figures } = prompt.offers.find((offer) => offer.aim === "ground");
  const order = { prompt: prompt.id, side, verb, choice, figures, to: [board.table.width / 2, 14] };
  const { logged } = await ask({ type: "view", side });
  const [ghost] = (await ask({ type: "preview", order })).preview.ghosts;

  assert.equal((await ask({ type: "order", order })).orders, 1);
  const { scene, events } = await ask({ type: "view", side, since: logged });
  assert.deepEqual(scene.figures.find((figure) => figure.id === ghost.figure).at, ghost.path.at(-1));
  assert.equal(events[0].kind, "moved");
  assert.equal((await ask({ type: "order", order })).type, "refused");
});

test("a saved game goes on as it would have", async (t) => {
  const ask = start(t);
  const midway = await playOn(ask, await ask(brawl), 3);
  const { save } = await ask({ type: "save" });
  const end = await playOn(ask, midway);
  assert.match((await ask({ type: "offers", side: 0 })).problem.message, /the game is over/);
  assert.deepEqual(await playOn(ask, await ask({ type: "load", save })), end);
  write("midway.json", JSON.stringify(save));
  assert.equal(json("replay midway.json --verify").orders, midway.orders);
});

test("a bad request is refused with its cause, and the game is as it was", async (t) => {
  const ask = start(t);
  assert.match((await ask({ type: "save" })).problem.message, /send new_game or load first/);
  await ask(brawl);
  const before = await ask({ type: "save" });
  for (const [request, message] of [
    ["hello", /not valid JSON/],
    [{ type: "candidate", side: 0 }, /did you mean "candidates"/],
    [{ type: "offers" }, /side/],
    [{ type: "view", sied: 0 }, /did you mean "side"/],
    [{ type: "view", side: 1 }, /you are not playing side 1/],
    [{ type: "candidates", side: 9 }, /you are not playing side 9/],
    [{ type: "candidates", side: 0, most: 0 }, /at least 1/],
    [{ type: "order", order: { prompt: 9999, side: 0, verb: "end" } }, /\w/],
    [{ type: "load", save: {} }, /\w/],
    [{ ...brawl, scenario: "tavern-bawl" }, /did you mean "tavern-brawl"/],
    [{ ...brawl, players: ["person", "person", "person"] }, /there are 2 seats, not 3/],
  ]) {
    assert.match((await ask(request)).problem.message, message);
  }
  assert.deepEqual(await ask({ type: "save" }), before);
});

// No game is ever lost: the real server is killed, and its disk fills.
import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { assertRefused, json, output, write } from "../cli/program.mjs";
import { Client, scratch, serveSeeded } from "./table.mjs";

const KILLS = 50;
const ENDLESS = { settings: ["rounds=200"] };

/** Gives orders as fast as they are taken, until one is not. It keeps the last state that was acknowledged. */
async function playOn(client, game) {
  for (;;) {
    await client.until((view) => view.prompt || client.lost);
    const answer = client.lost ? { type: "lost" } : await client.request("give_order", { order: client.mainOrder() });
    if (answer.type !== "done") return answer;
    game.given++;
    Object.assign(game, { round: client.view.scene.round, orders: client.view.orders, log: client.log });
  }
}

async function reopen(server, game) {
  const client = await Client.of(server);
  await client.ask("open_match", { match: game.match });
  return client;
}

describe("a stored game", { timeout: 600_000 }, () => {
  test(`loses no acknowledged order when the server is killed at ${KILLS} random moments`, async (t) => {
    const flags = ["--no-browser", "--data", scratch()];
    let server = await serveSeeded(t, { flags });
    const games = [];
    for (let kills = 0; kills < KILLS; kills++) {
      for (const [place, last] of ["person", "random"].entries()) {
        // On a fast disk a game may run out of rounds.
        if (games[place]?.round < 100) continue;
        const host = await Client.of(server);
        const match = await host.start("buried-gold", ["person", "person", "person", last], ENDLESS);
        games[place] = { match, round: 0, orders: 0, log: [], given: 0 };
      }
      const clients = await Promise.all(games.map((game) => reopen(server, game)));
      const given = games[0].given;
      const playing = clients.map((client, place) => playOn(client, games[place]));
      await clients[0].until(() => games[0].given > given);
      await setTimeout(Math.random() * 20);
      await server.stop("SIGKILL");
      for (const end of await Promise.all(playing)) assert.equal(end.type, "lost", end.problem?.message);

      server = await serveSeeded(t, { flags });
      for (const game of games) {
        const { view, log, socket } = await reopen(server, game);
        socket.close();
        assert.ok(view.orders >= game.orders, `${view.orders} orders of ${game.orders} after ${kills} kills`);
        assert.deepEqual(log.slice(0, game.log.length), game.log);
      }
    }
    for (const game of games) {
      const client = await reopen(server, game);
      for (const side of [0, 1, 2, 3]) await client.ask("set_seat", { side, player: "regular", away: false });
      await client.until((view) => view.outcome);
      write("survivor.json", (await client.ask("download")).text);
      assert.ok(json("replay survivor.json --verify").orders >= game.orders);
    }
  });

  test("is as it was last acknowledged when a write fails, and the player is told", async (t) => {
    const flags = ["--no-browser", "--data", scratch()];
    const cramped = await serveSeeded(t, { flags, before: "ulimit -f 1000" });
    const client = await Client.of(cramped);
    const game = { match: await client.start("tavern-brawl", ["person", "person"], ENDLESS), given: 0 };
    const end = await playOn(client, game);
    assert.match(end.problem.message, /could not be stored, so it was not done/);
    assert.ok(game.orders > 0);
    assert.equal(client.view.orders, game.orders);
    await cramped.stop("SIGKILL");

    const returning = await reopen(await serveSeeded(t, { flags }), game);
    assert.deepEqual([returning.view.orders, returning.log], [game.orders, game.log]);
    await returning.pressMainButton();
  });

  test("is downloaded, and its dice are checked by `replay --verify` and by the documented recipe", async (t) => {
    const client = await Client.of(await serveSeeded(t));
    // Jokers can end every round before anybody is asked.
    do await client.start("tavern-brawl", ["person", "person"]);
    while (client.view.outcome);
    const [{ hash }] = client.view.seals;
    await client.ask("roll_freely", { side: 0, count: 5, sides: 20 });
    const { faces } = client.log.at(-1).facts;

    write("part.json", (await client.ask("download")).text);
    assert.match(output("replay part.json"), new RegExp(`A free roll.*is not over.*${hash}\n$`, "s"));
    const { finished, winners, scores, rounds, digest } = JSON.parse(output("replay part.json --json"));
    const { scene } = client.view;
    assert.deepEqual([finished, winners, rounds, digest], [false, [], scene.round, undefined]);
    assert.deepEqual(scores, [0, 0]);
    assertRefused("replay part.json --verify", /part\.json: this is one seat's recording/);
    assertRefused("resume part.json", /one seat's recording/);

    for (const side of [0, 1]) await client.ask("set_seat", { side, player: "regular", away: false });
    await client.until((view) => view.outcome);
    const [{ seed }] = client.view.seals;
    assert.equal(createHash("sha256").update(seed).digest("hex"), hash);
    const word = (place) => createHmac("sha256", seed).update(`0 free_roll 0 ${place}`).digest().readUInt32BE();
    assert.deepEqual(
      faces,
      [0, 1, 2, 3, 4].map((place) => (word(place) % 20) + 1),
    );
    write("whole.json", (await client.ask("download")).text);
    const { verified, seals } = json("replay whole.json --verify");
    assert.deepEqual({ verified, seals }, { verified: true, seals: [{ hash, seed }] });
  });
});

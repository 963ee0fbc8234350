// The real server's limits, on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { describe, test } from "node:test";
import { assertRefused, output, read } from "../cli/program.mjs";
import { Client, scratch, serve } from "./table.mjs";

async function twoSeats(server, scenario = "tavern-brawl") {
  const host = await Client.of(server);
  const match = await host.start(scenario, ["person", "person"], { away: [0, 1] });
  const { links } = await host.ask("get_links");
  const seats = await Promise.all(links.slice(0, 2).map(({ token }) => Client.of(server, { token })));
  for (const seat of seats) await seat.ask("open_match", { match });
  return { host, match, links, seats };
}

describe("the server's guards", { timeout: 300_000, concurrency: true }, () => {
  test("a socket is refused everything without a token, and closed if it brings none", async (t) => {
    const server = await serve(t);
    const [host, stranger] = [await Client.of(server), await Client.of(server, { token: null })];
    const { problem } = await stranger.request("get_front_page");
    assert.equal(problem.field, "token");
    await once(stranger.socket, "close");
    await host.ask("heartbeat");
  });

  test("only the host may send more than 64 KiB, and no more than the largest save takes", async (t) => {
    const server = await serve(t);
    const { host, seats } = await twoSeats(server);
    output("play tavern-brawl --save large.json");
    const text = read("large.json") + " ".repeat(40_000_000);
    await host.ask("open_file", { text });
    for (const [{ socket }, bytes] of [
      [seats[0], 64 * 1024],
      [host, 512 * 1024 * 1024],
    ]) {
      // Only a frame's header, so that nothing is still on its way when the server hangs up.
      const header = Buffer.alloc(14);
      header.writeUInt16BE(0x81ff);
      header.writeUInt32BE(bytes + 1, 6);
      socket._socket.write(header);
      assert.equal((await once(socket, "close"))[0], 1009);
    }
  });

  test("a client that stops reading delays nobody, and is hung up on if it goes on asking", async (t) => {
    const { match, seats } = await twoSeats(await serve(t), "sack-of-the-port");
    const [deaf, other] = seats;
    deaf.socket.pause();
    while (other.company?.chairs[0].connected !== false) {
      for (let asked = 0; asked < 10; asked++) deaf.request("open_match", { match });
      await other.ask("say", { side: 1, text: "Are you there?" });
    }
    await other.ask("heartbeat");
  });

  test("a download of over 8 MiB outlasts the requests that follow it, and opens again", async (t) => {
    const server = await serve(t);
    const { host, match, links, seats } = await twoSeats(server);
    // In lots, since a client that falls far behind with its reading is hung up on.
    for (let lot = 0; lot < 20; lot++) {
      const said = { side: lot % 2, text: "\u0001".repeat(500) };
      await Promise.all(Array.from({ length: 100 }, () => seats[said.side].ask("say", said)));
    }
    const [slow] = seats;
    slow.socket.pause();
    const download = slow.ask("download");
    // A link's downloads are made in turn, so the first is on its way once a second has come.
    const sameLink = await Client.of(server, { token: links[0].token });
    await sameLink.ask("open_match", { match });
    await sameLink.ask("download");
    const heartbeats = [slow.ask("heartbeat"), slow.ask("heartbeat")];
    await host.ask("heartbeat");
    slow.socket.resume();
    const file = await download;
    await Promise.all(heartbeats);
    assert.ok(file.text.length > 8 * 2 ** 20);
    await host.ask("open_file", { text: file.text });
  });

  test("past 1,000 connections a visitor is told that it is full, until one leaves", async (t) => {
    const server = await serve(t);
    const host = await Client.of(server);
    const others = [];
    while (others.length < 999) others.push(await Client.of(server));
    const turnedAway = await fetch(server.address);
    assert.equal(turnedAway.status, 503);
    assert.match(await turnedAway.text(), /is full: it takes 1000 connections/);
    await host.ask("heartbeat");
    others.pop().socket.terminate();
    while ((await fetch(server.address, { method: "HEAD" })).status === 503);
  });

  test("no token but the host's link is ever printed, and that one lasts until it is renewed", async (t) => {
    const flags = ["--no-browser", "--data", scratch()];
    const server = await serve(t, { flags });
    const { links } = await twoSeats(server);
    await assert.rejects(Client.of(server, { token: `${links[0].token}0` }), /does not open anything/);
    await server.stop("SIGTERM");
    assert.deepEqual(server.printed().match(/[0-9a-f]{16,}/g), [server.token]);

    const restarted = await serve(t, { flags });
    assert.equal(restarted.token, server.token);
    await restarted.stop("SIGTERM");
    const renewed = await serve(t, { flags: [...flags, "--new-host-link"] });
    await assert.rejects(Client.of(renewed, { token: server.token }), /does not open anything/);
    await Client.of(renewed, { token: links[0].token });
  });

  test("it listens on 127.0.0.1 alone", async (t) => {
    const server = await serve(t);
    const host = await Client.of(server);
    await host.start("tavern-brawl", ["person", "person"]);
    const { lan, bases } = await host.ask("get_links");
    assert.deepEqual({ lan, bases }, { lan: false, bases: [`http://127.0.0.1:${server.port}`] });
    const listening = readFileSync(`/proc/${server.pid}/net/tcp`, "utf8");
    const port = Number(server.port).toString(16).toUpperCase().padStart(4, "0");
    assert.match(listening, new RegExp(` 0100007F:${port} 00000000:0000 0A `));
  });

  test("with --proxy it answers to that name, and its links begin with it", async (t) => {
    const server = await serve(t, { flags: ["--no-browser", "--data", scratch(), "--proxy", "https://club.example"] });
    const [page] = await once(get(server.address, { headers: { host: "club.example" } }), "response");
    assert.equal(page.resume().statusCode, 200);
    const host = await Client.of(server, { origin: "https://club.example", headers: { host: "club.example" } });
    await host.start("tavern-brawl", ["person", "person"]);
    assert.match((await host.ask("get_links")).links[0].address, /^https:\/\/club\.example\/#\/join\/\w{48}$/);
    assertRefused(["serve", "--proxy", "club.example/games", "--data", scratch()], /--proxy: expected an address/);
  });
});

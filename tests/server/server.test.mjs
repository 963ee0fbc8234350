import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { assertRefused } from "../cli/program.mjs";
import { Client, scratch, serve } from "./table.mjs";

describe("the server", { timeout: 300_000 }, () => {
  test("serves the page and its script, to its own name only", async (t) => {
    const { address } = await serve(t);
    const page = await fetch(address);
    assert.match(await page.text(), /<title>Grapeshot/);
    assert.match(page.headers.get("content-security-policy"), /^default-src 'none'; script-src 'self';/);
    assert.equal(page.headers.get("cache-control"), "no-store");

    const script = await fetch(`${address}app.js`, { method: "HEAD" });
    assert.match(script.headers.get("content-type"), /^text\/javascript/);
    assert.ok(script.headers.get("content-length") > 1000);
    assert.equal((await fetch(`${address}nothing`)).status, 404);
    const [misnamed] = await once(get(address, { headers: { host: "other.example" } }), "response");
    assert.equal(misnamed.resume().statusCode, 403);
  });

  test("opens a socket to its own page and to no other", async (t) => {
    const server = await serve(t);
    await Client.of(server, { origin: `http://127.0.0.1:${server.port}` });
    await assert.rejects(Client.of(server, { origin: "http://other.example" }), /403/);
  });

  test("refuses a malformed message, and hangs up on one that is too long", async (t) => {
    const server = await serve(t);
    const { socket } = await Client.of(server, { token: null });
    socket.send("x".repeat(65_536));
    assert.match(String(await once(socket, "message")), /not valid JSON/);
    socket.send("x".repeat(65_537));
    assert.equal((await once(socket, "close"))[0], 1009);
    assert.ok((await (await Client.of(server)).ask("get_front_page")).games.length > 0);
  });

  test("answers requests while bots play, and tells every screen", async (t) => {
    const server = await serve(t);
    const [first, second] = [await Client.of(server), await Client.of(server)];
    // With its usual rounds, the game could end before the second screen has looked.
    const match = await first.start("sack-of-the-port", ["regular", "regular"], { settings: ["rounds=200"] });
    const { view } = await second.ask("open_match", { match });
    assert.equal(view.outcome, undefined);
    await second.until(({ orders }) => orders > view.orders + 5);
    await first.until(({ orders }) => orders >= second.view.orders);
    const length = Math.min(first.log.length, second.log.length);
    assert.deepEqual(first.log.slice(0, length), second.log.slice(0, length));
  });

  for (const signal of ["SIGINT", "SIGTERM"]) {
    test(`stops cleanly on ${signal}, in the middle of a game`, async (t) => {
      const server = await serve(t);
      await (await Client.of(server)).start("sack-of-the-port", ["regular", "regular"]);
      assert.deepEqual(await server.stop(signal), [0, null]);
    });
  }

  test("refuses a port that is taken", async (t) => {
    const { port } = await serve(t);
    assertRefused(["serve", "--no-browser", "--port", port, "--data", scratch()], /port \d+ cannot be used/);
  });

  test("keeps games in the user's data folder, and does without a browser", async (t) => {
    const home = scratch();
    const bare = { HOME: home, PATH: home, DISPLAY: "none" };
    const { address } = await serve(t, { flags: [], env: bare });
    assert.ok((await fetch(address)).ok);
    assert.ok(existsSync(join(home, ".local/share/grapeshot/games.sqlite")));
    await serve(t, { flags: [], env: { ...bare, XDG_DATA_HOME: join(home, "data") } });
    assert.ok(existsSync(join(home, "data/grapeshot/games.sqlite")));
  });

  test("opens the browser at the host's link, which other users cannot read", async (t) => {
    const home = scratch();
    const opened = join(home, "opened");
    writeFileSync(opened, "");
    writeFileSync(join(home, "xdg-open"), '#!/bin/sh\nprintf %s "$1" > "$HOME/opened"\n', { mode: 0o755 });
    const { hostLink } = await serve(t, { flags: [], env: { HOME: home, PATH: home, DISPLAY: "none" } });
    while (readFileSync(opened, "utf8") === "") await setTimeout(20, null, { signal: t.signal });
    const page = readFileSync(opened, "utf8");
    assert.equal(page, join(home, ".local/share/grapeshot/open.html"));
    assert.equal(statSync(page).mode & 0o777, 0o600);
    assert.ok(readFileSync(page, "utf8").includes(`url=${hostLink}"`));
  });
});

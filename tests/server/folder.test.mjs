// The real server's data folder: its lock, who may read it, and what a copy of it holds.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { assertRefused, program, run } from "../cli/program.mjs";
import { Client, scratch, serve } from "./table.mjs";

const on = (data, ...more) => ["--no-browser", "--data", data, ...more];
const second = (data, ...more) => ["serve", "--port", "0", ...on(data, ...more)];
const startGame = async (server) => (await Client.of(server)).start("tavern-brawl", ["person", "person"]);

async function gamesIn(t, data) {
  const { matches } = await (await Client.of(await serve(t, { flags: on(data) }))).ask("get_front_page");
  return matches.map(({ match }) => match);
}

function assertPrivate(data) {
  assert.ok(existsSync(join(data, "games.sqlite-shm")));
  for (const name of readdirSync(data)) assert.equal(statSync(join(data, name)).mode & 0o777, 0o600, name);
}

describe("the data folder", { timeout: 300_000 }, () => {
  test("is refused to a second server, by any path, which says where the first is", async (t) => {
    const [data, linked] = [scratch(), scratch()];
    const first = await serve(t, { flags: on(data) });
    symlinkSync(join(data, "games.sqlite"), join(linked, "games.sqlite"));
    for (const path of [data, `${data}/.`, linked]) {
      assertRefused(second(path), new RegExp(`already serving these games, at ${first.address} .process ${first.pid}`));
    }
    assert.ok(!run(second(data)).stderr.includes(first.token));
    await startGame(first);
  });

  test("keeps its host's link while it is served, and --new-host-link says so", async (t) => {
    const data = scratch();
    const first = await serve(t, { flags: on(data) });
    assertRefused(second(data, "--new-host-link"), /already serving.*NOT renewed.*serve --new-host-link again/);
    assertRefused(["serve", "--port", first.port, ...on(scratch(), "--new-host-link")], /cannot be used.*NOT renewed/);
    await first.stop("SIGTERM");
    assert.equal((await serve(t, { flags: on(data) })).token, first.token);
  });

  test("is not left locked by a crash", async (t) => {
    const data = scratch();
    await (await serve(t, { flags: on(data) })).stop("SIGKILL");
    const next = await serve(t, { flags: on(data) });
    assertRefused(second(data), new RegExp(`process ${next.pid}`));
  });

  test("restored from a copy of a running server's, is unlocked, whole and private", async (t) => {
    const [data, restored] = [scratch(), scratch()];
    const match = await startGame(await serve(t, { flags: on(data) }));
    cpSync(data, restored, { recursive: true });
    for (const name of readdirSync(restored)) chmodSync(join(restored, name), 0o666);
    assert.deepEqual(await gamesIn(t, restored), [match]);
    assertPrivate(restored);
  });

  test("is private whatever the umask, when new and when only its database was restored", async (t) => {
    const [data, restored] = [join(scratch(), "new"), scratch()];
    const server = await serve(t, { flags: on(data), before: "umask 0" });
    assertPrivate(data);
    assert.equal(statSync(data).mode & 0o777, 0o700);
    await server.stop("SIGTERM");
    copyFileSync(join(data, "games.sqlite"), join(restored, "games.sqlite"));
    chmodSync(join(restored, "games.sqlite"), 0o644);
    await serve(t, { flags: on(restored), before: "umask 0" });
    assertPrivate(restored);
  });

  test("has every game in games.sqlite alone once the terminal is closed", async (t) => {
    const data = scratch();
    const server = await serve(t, { flags: on(data) });
    const match = await startGame(server);
    assert.deepEqual(await server.stop("SIGHUP"), [0, null]);
    assert.deepEqual(readdirSync(data), ["games.sqlite"]);
    assert.deepEqual(await gamesIn(t, data), [match]);
  });

  test("is still served after a hang-up under nohup", async (t) => {
    const server = await serve(t, { before: "trap '' HUP" });
    process.kill(server.pid, "SIGHUP");
    await startGame(server);
    assert.deepEqual(await server.stop("SIGTERM"), [0, null]);
  });

  test("is served, and closed cleanly, when nobody reads the server's output", async (t) => {
    const data = scratch();
    const child = spawn(program, second(data), { stdio: ["ignore", "pipe", "inherit"] });
    t.after(() => child.kill("SIGKILL"));
    child.stdout.destroy();
    const exit = once(child, "exit");
    const note = join(data, "games.server");
    const address = () => existsSync(note) && readFileSync(note, "utf8").split(" ")[0];
    while (!address()) await setTimeout(20, null, { signal: t.signal });
    assert.ok((await fetch(address())).ok);
    child.kill("SIGHUP");
    assert.deepEqual(await exit, [0, null]);
    assert.deepEqual(readdirSync(data), ["games.sqlite"]);
  });
});

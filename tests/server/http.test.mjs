// Requests to the real server that are large, broken or forwarded by a proxy.
import assert from "node:assert/strict";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { Client, scratch, serve } from "./table.mjs";

const START = "GET / HTTP/1.1\r\nHost: localhost\r\n";
const LIMIT = 64 * 1024;
const ofLength = (bytes) => `${`${START}Cookie: a=`.padEnd(bytes - 4, "x")}\r\n\r\n`;

/** The whole reply to these bytes. */
function replyTo(server, request, how = "write") {
  const socket = connect(server.port, "127.0.0.1");
  socket[how](request);
  return text(socket);
}

describe("a request", { timeout: 300_000, concurrency: true }, () => {
  test("with up to 64 KiB of headers is served, and one with more is told why not", async (t) => {
    const server = await serve(t);
    for (const bytes of [9000, LIMIT]) assert.match(await replyTo(server, ofLength(bytes)), /^HTTP\/1.1 200/);
    await Client.of(server, { headers: { cookie: `a=${"x".repeat(60_000)}` } });
    for (const bytes of [LIMIT + 1, LIMIT + 40, 4_000_000]) {
      assert.match(await replyTo(server, ofLength(bytes)), /^HTTP\/1.1 431.*over 64 KiB.*cookies/s);
    }
  });

  test("that is broken, cut short or has a body is answered", async (t) => {
    const server = await serve(t);
    const broken = ["hello\r\n\r\n", "GET / HTTP/2.0\r\n\r\n", `${START}No colon\r\n\r\n`, "\x16\x03\x01\x02\x00"];
    for (const request of broken) assert.match(await replyTo(server, request), /^HTTP\/1.1 400.*not a plain HTTP/s);
    assert.match(await replyTo(server, START, "end"), /^HTTP\/1.1 400/);
    const upload = `POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4000000\r\n\r\n${"x".repeat(4_000_000)}`;
    assert.match(await replyTo(server, upload), /^HTTP\/1.1 405/);
  });

  test("that is never finished is answered in the end", async (t) => {
    assert.match(await replyTo(await serve(t), START), /^HTTP\/1.1 408.*30 seconds/s);
  });

  test("from the proxy counts against the device that the proxy names", async (t) => {
    const server = await serve(t, { flags: ["--no-browser", "--data", scratch(), "--proxy", "club.example"] });
    const from = (addresses) => Client.of(server, { headers: { "x-forwarded-for": addresses } });
    for (let opened = 0; opened < 100; opened++) await from(`10.0.0.${opened}, 192.0.2.7`);
    await assert.rejects(from("192.0.2.7"), /503/);
    await assert.rejects(from(["192.0.2.8", "192.0.2.7"]), /503/);
    await from("192.0.2.7, 192.0.2.8");
    await Client.of(server);
  });

  test("is not believed about its device when there is no proxy", async (t) => {
    const server = await serve(t);
    const headers = { "x-forwarded-for": "192.0.2.7" };
    for (let opened = 0; opened < 100; opened++) await Client.of(server, { headers });
    assert.equal((await fetch(server.address, { headers })).status, 200);
  });
});

// Starts the real server on a free loopback port, and talks to it as the page does.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { folder, program } from "../cli/program.mjs";

export const scratch = () => mkdtempSync(join(folder, "server-"));

/** `before` is a line for the shell that starts it, such as a `ulimit`. */
export async function serve(
  t,
  { flags = ["--no-browser", "--data", scratch()], env, before, build = program, port: wanted = "0" } = {},
) {
  const shell = before ? ["bash", "-c", `${before}; exec "$0" "$@"`] : [];
  const [command, ...words] = [...shell, build, "serve", "--port", wanted, ...flags];
  const child = spawn(command, words, { env, stdio: ["ignore", "pipe", "pipe"] });
  child.stderr.on("data", (text) => process.stderr.write(text));
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  const exit = once(child, "exit");
  const stop = (signal) => {
    child.kill(signal);
    return exit;
  };
  t.after(() => stop("SIGKILL"));
  await once(child.stdout, "data");
  const [hostLink, address, port, token] = printed.match(/(http:\/\/127\.0\.0\.1:(\d+)\/)#\/host\/(\w+)/);
  return { address, hostLink, port, token, pid: child.pid, stop, printed: () => printed };
}

const serversStarted = new Map();

/**
 * Starts `grapeshot-seeded`, whose dice follow from the test's name and from GRAPESHOT_TEST_SEED, if that is set.
 * Each server of a test gets another seed, so that no two make the same match ids or tokens.
 */
export function serveSeeded(t, options) {
  const number = (serversStarted.get(t.name) ?? 0) + 1;
  serversStarted.set(t.name, number);
  const seed = `${process.env.GRAPESHOT_TEST_SEED ?? ""} ${number} ${t.name}`;
  return serve(t, { ...options, build: `${program}-seeded`, env: { ...process.env, GRAPESHOT_TEST_SEED: seed } });
}

export class Client {
  #waiting = new Map();
  #lastId = 0;
  #news = new EventEmitter();

  /** It signs in with the host's token, unless it is given another or null. */
  static async of(server, { token = server.token, ...options } = {}) {
    const client = new Client(new WebSocket(`ws://127.0.0.1:${server.port}/ws`, options));
    await once(client.socket, "open");
    // Some tests kill the server under it.
    client.socket.on("error", () => {});
    if (token) await client.ask("sign_in", { token });
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (message) => {
      const { id, answer } = JSON.parse(message);
      if (answer.type === "opened") this.log = answer.log;
      if (answer.type === "update") this.log = [...this.log.slice(0, answer.kept), ...answer.events];
      if (answer.type === "company") this.company = answer;
      if (answer.type === "update" && answer.figures) {
        const known = new Map([...this.view.scene.figures, ...answer.view.scene.figures].map((one) => [one.id, one]));
        answer.view.scene.figures = answer.figures.map((figure) => known.get(figure));
      }
      this.view = answer.view ?? this.view;
      this.#waiting.get(id)?.(answer);
      this.#waiting.delete(id);
      this.#news.emit("news");
    });
    socket.on("close", () => {
      for (const resolve of this.#waiting.values()) resolve({ type: "lost" });
      this.lost = true;
      this.#news.emit("news");
    });
  }

  /** The answer, even if it is a refusal. If the connection is lost first, its type is "lost". */
  request(type, fields) {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.resolve({ type: "lost" });
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ id, ask: { type, ...fields } }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  async ask(type, fields) {
    const answer = await this.request(type, fields);
    assert.notEqual(answer.type, "lost");
    assert.notEqual(answer.type, "refused", answer.problem?.message);
    return answer;
  }

  async start(scenario, players, more) {
    const { match } = await this.ask("create_match", { scenario, players, ...more });
    await this.ask("open_match", { match });
    return match;
  }

  async until(holds) {
    while (!holds(this.view)) {
      assert.ok(!this.lost, "the connection was lost");
      await once(this.#news, "news");
    }
  }

  pressMainButton() {
    return this.ask("give_order", { order: this.mainOrder() });
  }

  mainOrder() {
    const { id, side, offers } = this.view.prompt;
    const { verb, choice, figures } = offers.find((offer) => offer.main) ?? offers.at(-1);
    return { prompt: id, side, verb, choice, figures };
  }
}

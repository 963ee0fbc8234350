// Starts the real server on a free loopback port, and talks to it as the page does.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { folder, program } from "../cli/program.mjs";

export const scratch = () => mkdtempSync(join(folder, "server-"));

export async function serve(t, { flags = ["--no-browser", "--data", scratch()], env } = {}) {
  const child = spawn(program, ["serve", "--port", "0", ...flags], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(child, "exit");
  const stop = (signal) => {
    child.kill(signal);
    return exit;
  };
  t.after(() => stop("SIGKILL"));
  const [printed] = await once(child.stdout, "data");
  const [address, port] = String(printed).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  return { address, port, stop };
}

export class Client {
  #waiting = new Map();
  #lastId = 0;

  static async of(server, options) {
    const client = new Client(new WebSocket(`ws://127.0.0.1:${server.port}/ws`, options));
    await once(client.socket, "open");
    // Some tests kill the server under it.
    client.socket.on("error", () => {});
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (message) => {
      const { id, answer } = JSON.parse(message);
      if (answer.type === "opened") this.log = answer.log;
      if (answer.type === "update") this.log = [...this.log.slice(0, answer.kept), ...answer.events];
      this.view = answer.view ?? this.view;
      this.#waiting.get(id)?.(answer);
    });
  }

  async ask(type, fields) {
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ id, ask: { type, ...fields } }));
    const answer = await new Promise((resolve) => this.#waiting.set(id, resolve));
    assert.notEqual(answer.type, "refused", answer.problem?.message);
    return answer;
  }

  async start(scenario, players) {
    const { match } = await this.ask("create_match", { scenario, players });
    await this.ask("open_match", { match });
    return match;
  }

  async until(holds) {
    while (!holds(this.view)) await once(this.socket, "message");
  }

  pressMainButton() {
    const { id, side, offers } = this.view.prompt;
    const { verb, choice, figures } = offers.find((offer) => offer.main) ?? offers.at(-1);
    return this.ask("give_order", { order: { prompt: id, side, verb, choice, figures } });
  }
}

// Runs the engine as the page's host. Nothing that it says leaves until what it wrote before is stored.
import type { Ask, Request } from "../protocol";
import { hashes } from "./crypto";
import type { BrowserHost, Engine } from "./engine";
import { type FromHost, type ToHost, WORKER_TOKEN } from "./messages";
import { Storage } from "./storage";

/** Bots' orders are run for this many milliseconds at a time, and then stored and shown together. */
const JOBS_MS = 20;
/** These requests follow the pointer and change nothing, so they skip the check for other tabs' changes. */
const GLANCES: Ask["type"][] = ["get_preview", "get_reach", "measure", "get_frame"];

const matchNamedIn = (ask: Ask) => ("match" in ask ? ask.match : "again" in ask ? ask.again : undefined);

export class WorkerHost {
  private readonly storage = new Storage();
  private readonly host: BrowserHost;
  private replies: string[] = [];
  private toldTrouble?: Storage["trouble"];

  constructor(
    engine: Engine,
    module: WebAssembly.Module,
    private readonly post: (message: FromHost) => void,
  ) {
    this.host = new engine.BrowserHost({
      token: WORKER_TOKEN,
      storage: this.storage,
      crypto: hashes,
      pool: {
        start: (experiment, games) => post({ type: "play", experiment, games, engine: module }),
        cancel: () => post({ type: "cancel" }),
      },
      send: (reply) => this.replies.push(reply),
    });
  }

  get hasJobs() {
    return this.host.jobs() > 0;
  }

  async take(message: ToHost) {
    if (message.type === "request") await this.receive(message.json);
    if (message.type === "shard") this.host.takeShard(message.json);
    if (message.type === "shards_ended") this.host.endShards(message.failure);
    await this.storeAndSend();
  }

  async runJobs() {
    for (const until = performance.now() + JOBS_MS; this.hasJobs && performance.now() < until; ) this.host.runJob();
    await this.storeAndSend();
  }

  private async receive(json: string) {
    const { ask } = JSON.parse(json) as Request;
    if (!GLANCES.includes(ask.type) && (await this.hasLostOpenGame())) return this.reconnect();
    const match = matchNamedIn(ask);
    if (match && ask.type !== "delete_match") await this.storage.prefetch(match);
    this.host.receive(json);
  }

  private async hasLostOpenGame() {
    return (await this.storage.refresh()).filter((match) => this.host.forget(match)).length > 0;
  }

  /** Makes the page act as after a lost connection: it opens its game again, and repeats what was unanswered. */
  private reconnect() {
    this.replies = [];
    this.post({ type: "reconnect" });
  }

  private async storeAndSend() {
    if ((await this.storage.flush()) === "clash") {
      await this.hasLostOpenGame();
      this.reconnect();
    }
    if (!this.hasJobs) this.storage.release();
    const { trouble } = this.storage;
    if (trouble !== this.toldTrouble) this.post({ type: "storage", trouble });
    this.toldTrouble = trouble;
    // Post each reply as its own message, as a socket would: the page must handle `opened` before it gets an update.
    for (const json of this.replies.splice(0)) this.post({ type: "reply", json });
  }
}

// A worker's script. Its first message makes it either the host or a player of the Lab's games.
import { compile, type Engine, type ShardPlayer, startEngine } from "./engine";
import { WorkerHost } from "./host";
import type { FromHost, FromPlayer, ToHost, ToPlayer } from "./messages";

const post = (message: FromHost | FromPlayer) => postMessage(message);

let engine: Engine;
let host: WorkerHost | undefined;
let player: ShardPlayer | undefined;

async function take(message: ToHost | ToPlayer) {
  if (message.type === "host" || message.type === "player") {
    const module = await compile(message.engine);
    engine = await startEngine(module);
    if (message.type === "host") host = new WorkerHost(engine, module, post);
  } else if (message.type === "experiment") {
    player?.delete();
    player = new engine.ShardPlayer(message.json);
  } else if (message.type === "games") {
    if (player) post({ type: "played", json: player.play(message.first, message.end) });
  } else {
    await host?.take(message);
  }
}

let queue = Promise.resolve();
let hasFailed = false;
let jobsAreQueued = false;

/** Runs one task at a time. After a failure the engine's memory cannot be trusted, so it runs no more. */
function enqueue(task: () => Promise<void>) {
  queue = queue.then(async () => {
    if (hasFailed) return;
    try {
      await task();
    } catch (error) {
      hasFailed = true;
      return post({ type: "failed", message: String(error) });
    }
    if (jobsAreQueued || !host?.hasJobs) return;
    jobsAreQueued = true;
    later.port1.postMessage(null);
  });
}

// Requests that have come meanwhile get their turn before more jobs do. A timer would be slowed in a hidden tab.
const later = new MessageChannel();
later.port2.onmessage = () =>
  enqueue(async () => {
    jobsAreQueued = false;
    await host?.runJobs();
  });

self.onmessage = ({ data }) => enqueue(() => take(data));
self.onmessageerror = () => post({ type: "failed", message: "the engine could not be handed to its worker" });

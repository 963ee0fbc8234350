import { signal } from "@preact/signals";
import { storageTrouble } from "../host/storage";
import type { Transport } from "../host/transport";
import type { Ask } from "../protocol";
import type { FromHost, ToHost } from "../worker/messages";
import { Pool } from "./pool";
import { packedEngine, startWorker } from "./workers";

/** Why the engine could not start, or has stopped. */
export const engineFailure = signal<string | undefined>(undefined);

const STORING: Ask["type"][] = [
  "create_match",
  "open_file",
  "import_match",
  "create_scenario",
  "import_scenario",
  "import_scenario_files",
];

let hasAskedToPersist = false;

/** Otherwise the browser may clear the games when it wants room. Firefox asks the user, so this waits for a first. */
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A page that came over plain HTTP has no `storage`.
  navigator.storage?.persist().catch(() => undefined);
}

/** The way to a host that runs in a worker of this page. */
export const workerTransport: Transport = (listener) => {
  const pool = new Pool((message) => worker.post(message));
  const reconnect = () => {
    listener.disconnected();
    listener.connected();
  };
  const start = () =>
    startWorker<ToHost, FromHost>("host", packedEngine, (message) => {
      if (message.type === "reconnect") reconnect();
      if (message.type === "reply") listener.received(JSON.parse(message.json));
      if (message.type === "storage") storageTrouble.value = message.trouble;
      if (message.type === "play") pool.start(message.experiment, message.games, message.engine);
      if (message.type === "cancel") pool.cancel();
      if (message.type === "failed") engineFailure.value = message.message;
    });
  let worker = start();
  // Safari freezes a page that is left, for the Back button. A worker frozen in a transaction would hold up every later
  // write to the database, so it is ended, unless it has the only copy of a game.
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted || storageTrouble.value) return;
    pool.cancel();
    worker.terminate();
    const resume = () => {
      worker = start();
      reconnect();
    };
    addEventListener("pageshow", resume, { once: true });
  });
  // Requests can be made at once, and wait for the engine to arrive.
  queueMicrotask(() => listener.connected());
  return {
    send(request) {
      if (STORING.includes(request.ask.type)) askToPersist();
      worker.post({ type: "request", json: JSON.stringify(request) });
    },
    // A worker that is slow to answer is busy, and not lost.
    redial() {},
  };
};

// What the page and its workers post to each other. Requests and replies are the protocol's, as JSON.

/** The host in a worker has only the one client, so this is no secret. */
export const WORKER_TOKEN = "this browser";

/** Why changes are being kept only in memory. */
export type StorageTrouble = "full" | "denied";

/** The host unpacks and compiles the engine, and passes the module on to the Lab's workers. */
export type EngineCode = ArrayBuffer | WebAssembly.Module;

export type ToHost =
  | { type: "host"; engine: EngineCode }
  | { type: "request"; json: string }
  | { type: "shard"; json: string }
  | { type: "shards_ended"; failure: string };

export type FromHost =
  /** Another tab has changed the open game, which must be opened again. */
  | { type: "reconnect" }
  | { type: "reply"; json: string }
  | { type: "storage"; trouble?: StorageTrouble }
  | { type: "play"; experiment: string; games: number; engine: WebAssembly.Module }
  | { type: "cancel" }
  | { type: "failed"; message: string };

export type ToPlayer =
  | { type: "player"; engine: EngineCode }
  | { type: "experiment"; json: string }
  | { type: "games"; first: number; end: number };

export type FromPlayer = { type: "played"; json: string } | { type: "failed"; message: string };

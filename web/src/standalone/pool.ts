import type { FromPlayer, ToHost, ToPlayer } from "../worker/messages";
import { type EngineWorker, startWorker } from "./workers";

/** Each worker is given about so many milliseconds of games at a time. */
const SHARD_MS = 200;
/** A search for balance goes straight on to its next value, and the workers are kept for that. */
const IDLE_MS = 20_000;

interface Player {
  worker: EngineWorker<ToPlayer>;
  first: number;
  games: number;
  began: number;
}

/** Shares the Lab's games among a worker for each core, and hands the results to the host in order. */
export class Pool {
  private players: Player[] = [];
  private run?: { games: number; given: number; handed: number; early: Map<number, { games: number; json: string }> };
  private idle?: number;

  constructor(private readonly toHost: (message: ToHost) => void) {}

  start(experiment: string, games: number, engine: WebAssembly.Module) {
    clearTimeout(this.idle);
    this.run = { games, given: 0, handed: 0, early: new Map() };
    while (this.players.length < Math.min(games, navigator.hardwareConcurrency || 1))
      this.players.push(this.newPlayer(engine));
    for (const player of this.players) {
      player.worker.post({ type: "experiment", json: experiment });
      this.give(player, 1);
    }
  }

  /** A worker in mid-game hears nothing, so it is ended. */
  cancel(failure = "") {
    this.dismissPlayers();
    this.end(failure);
  }

  private newPlayer(engine: WebAssembly.Module): Player {
    const worker = startWorker<ToPlayer, FromPlayer>("player", engine, (message) => {
      if (!this.players.includes(player)) return;
      if (message.type === "failed") this.cancel(message.message);
      else this.take(player, message.json);
    });
    const player = { worker, first: 0, games: 0, began: 0 };
    return player;
  }

  private give(player: Player, wanted: number) {
    const { run } = this;
    if (!run || run.given === run.games) return;
    // The last games go out in small lots, so that no worker is left to finish alone.
    const games = Math.min(wanted, Math.ceil((run.games - run.given) / this.players.length));
    Object.assign(player, { first: run.given, games, began: performance.now() });
    run.given += games;
    player.worker.post({ type: "games", first: player.first, end: run.given });
  }

  private take(player: Player, json: string) {
    const { run } = this;
    if (!run) return;
    const { first, games, began } = player;
    run.early.set(first, { games, json });
    this.give(player, Math.ceil(games * Math.min(4, SHARD_MS / (performance.now() - began))));
    for (let next = run.early.get(run.handed); next; next = run.early.get(run.handed)) {
      run.early.delete(run.handed);
      run.handed += next.games;
      this.toHost({ type: "shard", json: next.json });
    }
    if (run.handed === run.games) this.end("");
  }

  private end(failure: string) {
    if (!this.run) return;
    this.run = undefined;
    this.idle = setTimeout(() => this.dismissPlayers(), IDLE_MS);
    this.toHost({ type: "shards_ended", failure });
  }

  private dismissPlayers() {
    for (const { worker } of this.players.splice(0)) worker.terminate();
  }
}

// The engine's side of this is src/browser/engine.cpp.
import createEngine from "grapeshot:engine";
import type { EngineCode } from "./messages";
import type { Storage } from "./storage";

export interface Platform {
  token: string;
  storage: Storage;
  /** Each gives 64 hex digits. */
  crypto: { random(): string; sha256(text: string): string; hmacSha256(key: string, text: string): string };
  pool: { start(experiment: string, games: number): void; cancel(): void };
  send(reply: string): void;
}

export interface BrowserHost {
  receive(request: string): void;
  /** How much slow work is waiting: bots' orders, odds, downloads. */
  jobs(): number;
  runJob(): void;
  /** Drops a match from memory, and says whether the page had it open. */
  forget(match: string): boolean;
  takeShard(shard: string): void;
  endShards(failure: string): void;
}

export interface ShardPlayer {
  play(first: number, end: number): string;
  delete(): void;
}

export interface Engine {
  BrowserHost: new (platform: Platform) => BrowserHost;
  ShardPlayer: new (experiment: string) => ShardPlayer;
}

/** The build gzips it, since a plain web host may not compress it or know its type. */
export async function compile(code: EngineCode): Promise<WebAssembly.Module> {
  if (code instanceof WebAssembly.Module) return code;
  const wasm = new Response(code).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

export function startEngine(module: WebAssembly.Module): Promise<Engine> {
  return new Promise((resolve, reject) => {
    createEngine<Engine>({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
}

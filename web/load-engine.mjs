// Starts the engine that ./site has built, in Node.
import { readFile } from "node:fs/promises";
import createEngine from "../build/browser/engine.mjs";

export const wasm = await readFile(new URL("../build/browser/engine.wasm", import.meta.url));

export const engine = await createEngine({
  instantiateWasm: (imports, done) => WebAssembly.instantiate(wasm, imports).then(({ instance }) => done(instance)),
});

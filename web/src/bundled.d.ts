// What the build scripts supply.

declare module "*.svg" {
  const address: string;
  export default address;
}

declare module "*.woff2" {
  const address: string;
  export default address;
}

/** Emscripten's loader. */
declare module "grapeshot:engine" {
  export default function createEngine<Engine>(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Engine>;
}

/** Where to fetch the engine's WebAssembly, gzipped. */
declare module "grapeshot:engine-address" {
  const address: string;
  export default address;
}

/** The front page's games, as JSON. */
declare module "grapeshot:games" {
  const json: string;
  export default json;
}

/** The script of worker/main.ts. */
declare module "grapeshot:worker" {
  const script: string;
  export default script;
}

/** Where the site has that script. It is empty in the single file. */
declare module "grapeshot:worker-file" {
  const address: string;
  export default address;
}

/** Every file of the site. */
declare module "grapeshot:files" {
  const files: { url: string; revision: string }[];
  export default files;
}

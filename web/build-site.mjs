// Bundles the page with the engine in build/browser, as build/site/ and as build/grapeshot.html.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { bundle, entries, ICON, page, root } from "./bundling.mjs";
import { emscriptenNotices, engineNotices, npmNotices, ownNotice } from "./licences.mjs";
import { engine, wasm } from "./load-engine.mjs";

const build = join(root, "build");
const site = join(build, "site");
const sha256 = (contents, encoding = "hex") => createHash("sha256").update(contents).digest(encoding);
const output = ({ outputFiles }, ending) => outputFiles.find(({ path }) => path.endsWith(ending));

function policy(scripts, styles) {
  const rules = [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    "worker-src 'self' blob:",
    "manifest-src 'self'",
    ...["img", "font", "connect"].map((kind) => `${kind}-src 'self' data:`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`;
}

// libdeflate packs it tighter than zlib does.
const packed = execFileSync("libdeflate-gzip", ["-12"], { input: wasm, maxBuffer: wasm.length });
// Its name is not *.gz, which some hosts would unpack on the way. It has a hash, so no cache mixes two versions.
const engineFile = `engine-${sha256(packed).slice(0, 8)}.bin`;

const worker = await bundle({
  entryPoints: ["web/src/worker/main.ts"],
  modules: { "grapeshot:engine": { path: join(build, "browser/engine.mjs") } },
  outdir: site,
  // A page that was opened as a file can start no worker that is a module.
  format: "iife",
  define: { "import.meta.url": "location.href" },
  write: false,
});

/** Setting out every scenario takes a phone over a second, so the front page's games are asked for here. */
function games() {
  let reply;
  const send = (json) => {
    reply = JSON.parse(json);
  };
  const host = new engine.BrowserHost({ token: "build", storage: { matches: () => [] }, send });
  for (const ask of [{ type: "sign_in", token: "build" }, { type: "get_front_page" }]) {
    host.receive(JSON.stringify({ id: 1, ask }));
  }
  if (reply.answer.type === "refused") throw new Error(reply.answer.problem.message);
  return JSON.stringify(reply.answer.games);
}

const bundlePage = (assets, engineAddress, workerAddress = "") =>
  bundle({
    entryPoints: entries("web/src/standalone/main.tsx"),
    entryNames: "[name]-[hash]",
    // Some hosts serve scripts under a type that a module may not have.
    format: "iife",
    assets,
    modules: {
      "grapeshot:worker": { contents: worker.outputFiles[0].text, loader: "text" },
      "grapeshot:worker-file": { contents: workerAddress, loader: "text" },
      "grapeshot:games": { contents: games(), loader: "text" },
      "grapeshot:engine-address": { contents: engineAddress, loader: "text" },
    },
    outdir: site,
    write: false,
  });

const bundleServiceWorker = (files) =>
  bundle({
    entryPoints: ["web/src/standalone/service-worker.ts"],
    modules: { "grapeshot:files": { contents: JSON.stringify(files), loader: "json" } },
    outdir: site,
    format: "iife",
    write: false,
  });

async function noticesOf(builds) {
  const cache = await readFile(join(build, "browser/CMakeCache.txt"), "utf8");
  const [, emscripten] = cache.match(/^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/cmake\/Modules\//m);
  return [ownNotice(), ...npmNotices(builds), ...engineNotices(), ...emscriptenNotices(emscripten)].join("");
}

async function writeSite() {
  const workerFile = `worker-${sha256(worker.outputFiles[0].text).slice(0, 8)}.js`;
  const app = await bundlePage("file", engineFile, workerFile);
  await rm(site, { recursive: true, force: true });
  await mkdir(site);
  await cp(join(root, "web/site"), site, { recursive: true });
  for (const { path, contents } of app.outputFiles) await writeFile(path, contents);
  await writeFile(join(site, workerFile), worker.outputFiles[0].text);
  await writeFile(join(site, engineFile), packed);
  await writeFile(join(site, "licences.txt"), await noticesOf([app, worker, await bundleServiceWorker([])]));
  const head = [
    policy("'self'", "'self'"),
    `<link rel="preload" href="${engineFile}" as="fetch" crossorigin />`,
    '<link rel="manifest" href="manifest.json" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    `<link rel="stylesheet" href="${basename(output(app, ".css").path)}" />`,
    `<script defer src="${basename(output(app, ".js").path)}"></script>`,
  ];
  await writeFile(join(site, "index.html"), page({ head }));

  // A file with a hash in its name needs no revision, and so can come from the browser's own cache.
  const revisionOf = async (name) =>
    /^(app|engine|worker)-/.test(name) ? null : sha256(await readFile(join(site, name)));
  const files = await Promise.all((await readdir(site)).map(async (url) => ({ url, revision: await revisionOf(url) })));
  await writeFile(join(site, "service-worker.js"), (await bundleServiceWorker(files)).outputFiles[0].contents);
}

async function writeSingleFile() {
  const app = await bundlePage("dataurl", `data:application/octet-stream;base64,${packed.toString("base64")}`);
  // esbuild escapes the end tags that would close these elements early, but not what opens a comment.
  const [script, style] = [output(app, ".js").text.replaceAll("<!--", "<\\x21--"), output(app, ".css").text];
  const hashOf = (text) => `'sha256-${sha256(text, "base64")}'`;
  const asAddress = (type, text) => `data:${type};charset=utf-8,${text.replace(/[%#&"<\n]/g, encodeURIComponent)}`;
  const html = page({
    icon: asAddress("image/svg+xml", await readFile(ICON, "utf8")),
    licences: asAddress("text/plain", await noticesOf([app, worker])),
    head: [
      policy(hashOf(script), hashOf(style)),
      `<style>${style}</style>`,
      `<script type="module">${script}</script>`,
    ],
  });
  await writeFile(join(build, "grapeshot.html"), html);
}

await writeSite();
await writeSingleFile();
console.log("Built build/site/ and build/grapeshot.html");

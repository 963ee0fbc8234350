// Bundles the server's page into the folder named on the command line.
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { bundle, entries, page, root } from "./bundling.mjs";
import { npmNotices, ownNotice } from "./licences.mjs";

const outdir = resolve(process.argv[2] ?? join(root, "web/dist"));

const bundled = await bundle({ entryPoints: entries("web/src/main.tsx"), outdir });
const head = ['<link rel="stylesheet" href="app.css" />', '<script type="module" src="app.js"></script>'];
await writeFile(join(outdir, "index.html"), page({ head }));
await writeFile(join(outdir, "licences.txt"), [ownNotice(), ...npmNotices([bundled])].join(""));

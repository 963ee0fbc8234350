// Bundles the client into the folder named on the command line.
import { copyFile, cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = resolve(process.argv[2] ?? join(here, "dist"));

await build({
  entryPoints: [
    { in: join(here, "src/main.tsx"), out: "app" },
    { in: join(here, "src/styles/app.css"), out: "app" },
  ],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome110", "firefox115", "safari16"],
  loader: { ".woff2": "file" },
  assetNames: "[name]",
  logLevel: "warning",
});
await cp(join(here, "static"), outdir, { recursive: true });

// The fonts' licence must travel with them.
for (const font of ["im-fell-english", "source-sans-3"]) {
  await copyFile(join(here, "../node_modules/@fontsource", font, "LICENSE"), join(outdir, `${font}-licence.txt`));
}

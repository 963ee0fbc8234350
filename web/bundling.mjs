// What the server's page, the site and the single file are all built with.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const ICON = join(root, "web/src/art/icons/icon.svg");

/** The first to have all of `:has`, constructed style sheets, compression streams and WebAssembly's SIMD. */
const BROWSERS = ["es2022", "chrome110", "firefox121", "safari16.4"];

/** `assets` is "file" or "dataurl". `modules` has the text or the path of each import named `grapeshot:NAME`. */
export function bundle({ assets = "file", modules = {}, ...options }) {
  const supplied = {
    name: "supplied",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^grapeshot:/ }, ({ path }) =>
        modules[path].path ? modules[path] : { path, namespace: "supplied" },
      );
      onLoad({ filter: /./, namespace: "supplied" }, ({ path }) => modules[path]);
    },
  };
  return build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: BROWSERS,
    loader: { ".woff2": assets, ".svg": assets, ".bin": assets },
    assetNames: "[name]",
    legalComments: "none",
    logLevel: "warning",
    plugins: [supplied],
    ...options,
  });
}

export const entries = (script) => [
  { in: script, out: "app" },
  { in: "web/src/styles/app.css", out: "app" },
];

export function page({ icon = "icon.svg", licences = "licences.txt", head }) {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="theme-color" content="#241a12" />
    <meta name="referrer" content="no-referrer" />
    <title>Grapeshot</title>
    <link rel="icon" href="${icon}" type="image/svg+xml" />
    <link rel="license" href="${licences}" />
    ${head.join("\n    ")}
  </head>
  <body>
    <noscript>Grapeshot needs JavaScript to draw the table. If this is a preview, open it in a browser.</noscript>
  </body>
</html>
`;
}

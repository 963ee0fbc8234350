import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium(...preferred) {
  const folders = process.env.PATH.split(delimiter);
  const names = [...preferred, "chromium", "chromium-browser"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail("The browser tests need `chromium` on the PATH.");
}

/** Playwright's options for launching it. */
export const CHROMIUM = {
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** The same engine without the browser's own windows, in which tests take a third less processor time. */
export const HEADLESS_SHELL = {
  executablePath: findChromium("chromium-headless-shell"),
  // Otherwise its lines of text break elsewhere than the whole browser's.
  args: [...CHROMIUM.args, "--font-render-hinting=none"],
};

// Opens the real server's page in Chromium.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../server/table.mjs";
import { Player } from "./player.mjs";

export const DESKTOP = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const PATIENCE_MS = 60_000;

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail("The browser tests need `chromium` on the PATH.");
}

const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
after(() => browser.close());

/** A player at the front page of a new server. The test fails if the page reports an error or leaves that server. */
export async function visit(t, { screen = DESKTOP, speed = "instant", prepare } = {}) {
  const context = await browser.newContext(screen);
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  t.after(() => context.close());
  const { address } = await serve(t);
  t.after(() => assert.deepEqual(faults, []));

  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  await page.addInitScript((value) => {
    localStorage["grapeshot.speed"] ??= value;
  }, speed);
  await prepare?.(page);
  const player = new Player(page);
  await page.goto(address);
  return player;
}

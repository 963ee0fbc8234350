// Opens the real server's page in Chromium.
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serveSeeded } from "../server/table.mjs";
import { HEADLESS_SHELL } from "./chromium.mjs";
import { PATIENCE_MS, Player } from "./player.mjs";

export const DESKTOP = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

export const browser = await chromium.launch(HEADLESS_SHELL);
after(() => browser.close());

/** So many rounds that no run of the dice or cards can use them up. */
export const ENDLESS = "rounds=200";

/** Runs in the page. The set-up form has no field for house rules, so they are added to its request. */
function addHouseRules({ rules, players }) {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    const { ask, ...rest } = JSON.parse(message);
    const changed = ask.type === "create_match" && {
      players: players ?? ask.players,
      settings: [...new Set([...ask.settings, ...rules])],
    };
    send.call(this, JSON.stringify({ ...rest, ask: { ...ask, ...changed } }));
  };
}

const scenes = new WeakMap();

/** What a test has opened. At its end the pages close first, as they would complain of their servers' going. */
function sceneOf(t) {
  if (scenes.has(t)) return scenes.get(t);
  const scene = { contexts: [], endings: [], faults: [] };
  scenes.set(t, scene);
  t.after(async () => {
    await Promise.all(scene.contexts.map((context) => context.close()));
    await Promise.all(scene.endings.map((end) => end()));
    assert.deepEqual(scene.faults, []);
  });
  return scene;
}

/** Stands in for a test, for a server that must outlast the test's pages. */
export const outlasting = (t) => ({ name: t.name, after: (end) => sceneOf(t).endings.push(end) });

/**
 * A player in a browser of their own, or in a tab `beside` another.
 * The test fails if the page reports an error or leaves the link's server.
 */
export async function follow(t, link, { screen = DESKTOP, speed = "instant", prepare, beside, waitUntil } = {}) {
  const context = beside?.page.context() ?? (await browser.newContext(screen));
  context.setDefaultTimeout(PATIENCE_MS);
  const { contexts, faults } = sceneOf(t);
  contexts.push(context);
  const page = await context.newPage();
  const { origin } = new URL(link);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin === origin || faults.push(request.url()));
  await page.addInitScript((value) => {
    localStorage["grapeshot.speed"] ??= value;
  }, speed);
  const player = new Player(page);
  await prepare?.(page, player);
  await page.goto(link, { waitUntil });
  return player;
}

/** The host, at the front page of a new server. */
export async function visit(t, { rules = [ENDLESS], players, prepare, flags, ...options } = {}) {
  const server = await serveSeeded(outlasting(t), { flags });
  const prepared = async (page) => {
    await prepare?.(page);
    await page.addInitScript(addHouseRules, { rules, players });
  };
  return follow(t, server.hostLink, { ...options, prepare: prepared });
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    // Words caught half way through a fade would be judged too faint.
    for (const animation of document.getAnimations()) animation.finish();
    return window.axe.run({ resultTypes: ["violations"] });
  });
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
}

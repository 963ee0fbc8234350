// How soon the site can be played on a slow phone, and how fast its engine is. It needs ./site and ./run's builds.
import { readFileSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { CHROMIUM } from "../tests/browser/chromium.mjs";
import { json } from "../tests/cli/program.mjs";
import { beforeTheWorker, hostSite, SINGLE_FILE, SITE } from "../tests/site/web-host.mjs";

const BYTES_A_MS = 10e6 / 8 / 1000;
const LATENCY_MS = 40;
const SLOWDOWN = 4;
const RUNS = 5;

const median = (numbers) => [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
const row = (what, figure, target, isMet) =>
  console.log(`| ${what} | ${figure} | ${target} | ${isMet ? "yes" : "no"} |`);

// The web host does the throttling, since Chromium's own leaves out what a service worker fetches.
let lineFreeAt = 0;
async function pace(bytes, isFirst) {
  if (isFirst) await setTimeout(LATENCY_MS);
  lineFreeAt = Math.max(lineFreeAt, performance.now() - 5) + bytes / BYTES_A_MS;
  await setTimeout(lineFreeAt - performance.now());
}

/** Chromium's throttling slows only a page's main thread, so the engine waits out the rest of its time itself. */
function slowEngine(slowdown) {
  let began;
  const slowed =
    (call) =>
    (...words) => {
      if (began) return call(...words);
      began = performance.now();
      try {
        return call(...words);
      } finally {
        for (const until = began + slowdown * (performance.now() - began); performance.now() < until; );
        began = 0;
      }
    };
  const wrap = (it) => {
    if (it instanceof WebAssembly.Table) return { get: (index) => slowed(it.get(index)) };
    return it instanceof Function ? slowed(it) : it;
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...words) => {
    const { exports } = await instantiate(...words);
    return { exports: Object.fromEntries(Object.entries(exports).map(([name, it]) => [name, wrap(it)])) };
  };
}

/** From the address to the first game's table, with its pieces on it. */
async function secondsToATable(context, address) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(() => {
    window.ready = new Promise((resolve) => {
      let hasPressed = false;
      new MutationObserver(() => {
        const play = document.querySelector(".game .button.primary");
        if (play && !hasPressed) play.click();
        hasPressed ||= Boolean(play);
        if (document.querySelector(".match .figure")) requestAnimationFrame(() => resolve(performance.now()));
      }).observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto(address, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(() => window.ready);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return milliseconds / 1000;
}

async function timeVisits(browser) {
  const site = await hostSite({ after() {} }, { pace });
  const mediansOf = async () => {
    const [firsts, laters] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
      for (const times of [firsts, laters]) times.push(await secondsToATable(context, site.address));
      await context.close();
    }
    return [firsts, laters].map(median);
  };
  const [first, later] = await mediansOf();
  site.change = beforeTheWorker(`(${slowEngine})(${SLOWDOWN})`);
  const slowed = await mediansOf();
  site.stop();
  const fetched = [...new Set(site.asked.map((url) => url.split("/").at(-1) || "index.html"))];
  const megabytes = fetched.reduce((sum, name) => sum + gzipSync(readFileSync(`${SITE}/${name}`)).length, 0) / 1e6;
  const single = statSync(new URL(SINGLE_FILE)).size / 1e6;
  row("all that a first visit fetches, compressed", `${megabytes.toFixed(2)} MB`, "at most 3", megabytes <= 3);
  row("the single file", `${single.toFixed(2)} MB`, "at most 6", single <= 6);
  row("a first visit, to a table", `${first.toFixed(1)} s`, "at most 5", first <= 5);
  row("a later visit", `${later.toFixed(1)} s`, "at most 2", later <= 2);
  console.log(`| both, with the engine slowed too | ${slowed.map((it) => it.toFixed(1)).join(" and ")} s | | |`);
}

async function timePlaytests(browser) {
  const page = await browser.newPage();
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  for (const [scenario, games] of [
    ["tavern-brawl", 700],
    ["the-ford", 1500],
    ["the-rescue", 30],
  ]) {
    const ratios = [];
    await page.goto(`${SINGLE_FILE}#/lab/${scenario}`);
    for (let run = 0; run < RUNS; run++) {
      await page.getByLabel("Games", { exact: true }).fill(String(games));
      await page.getByLabel("Stop once the answer is clear").uncheck();
      await page.getByRole("button", { name: "Play-test" }).click();
      const began = performance.now();
      await page.getByRole("progressbar").waitFor();
      await page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 20 });
      const between = performance.now();
      json(`playtest ${scenario} --games ${games} --threads 1`);
      ratios.push((performance.now() - between) / (between - began));
    }
    const ratio = median(ratios);
    row(
      `the Lab on one worker, over native on one thread, \`${scenario}\``,
      ratio.toFixed(2),
      "at least 0.5",
      ratio >= 0.5,
    );
  }
}

const browser = await chromium.launch(CHROMIUM);
console.log("| measure | measured | target | met |\n|---|---|---|---|");
await timeVisits(browser);
await timePlaytests(browser);
await browser.close();

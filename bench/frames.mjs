// What a frame costs the page's main thread, while a replay of `sack-of-the-port` plays at normal speed.
// It counts processor time and not the clock, so other work on the machine changes it little.
// Usage: node bench/frames.mjs [PROGRAM]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { CHROMIUM } from "../tests/browser/chromium.mjs";
import { folder, program } from "../tests/cli/program.mjs";
import { serve } from "../tests/server/table.mjs";

const BUDGET_MS = 1000 / 60;
/** The first order of each stretch that is watched. */
const STRETCHES = { marching: 10, fighting: 200 };
const ORDERS = 14;

/** The main thread's milliseconds from each frame's start to the next one's, least first. */
function costsIn(trace) {
  const { traceEvents } = JSON.parse(trace);
  const starts = traceEvents.filter(({ name }) => name === "BeginMainThreadFrame").sort((a, b) => a.tts - b.tts);
  return starts
    .slice(1)
    .map(({ tts }, i) => (tts - starts[i].tts) / 1000)
    .sort((a, b) => a - b);
}

async function watch(browser, page, first) {
  await page.getByRole("slider").fill(String(first));
  await setTimeout(2000);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.evaluate(async (last) => {
    const slider = document.querySelector(".scrubber input");
    while (slider.valueAsNumber < last) await new Promise(requestAnimationFrame);
  }, first + ORDERS);
  const trace = await browser.stopTracing();
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  return costsIn(trace);
}

const build = process.argv[2] ?? program;
const save = join(folder, "sack.json");
execFileSync(build, ["play", "sack-of-the-port", "--seed", "1", "--save", save], { stdio: "ignore" });
const server = await serve({ after() {} }, { build });
const browser = await chromium.launch(CHROMIUM);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.goto(server.hostLink);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a downloaded game…" }).click();
  await (await choosing).setFiles(save);
  await page.getByRole("slider").waitFor();
  await page.getByRole("button", { name: "Show the whole table" }).click();
  console.log(
    "| stretch | frames | median, ms | mean, ms | 95th percentile, ms | within 16.7 ms |\n|---|---|---|---|---|---|",
  );
  for (const [name, first] of Object.entries(STRETCHES)) {
    const costs = await watch(browser, page, first);
    const at = (share) => costs[Math.floor(share * costs.length)].toFixed(1);
    const mean = (costs.reduce((sum, cost) => sum + cost) / costs.length).toFixed(1);
    const within = (100 * costs.filter((cost) => cost <= BUDGET_MS).length) / costs.length;
    console.log(`| ${name} | ${costs.length} | ${at(0.5)} | ${mean} | ${at(0.95)} | ${within.toFixed(0)}% |`);
  }
} finally {
  await browser.close();
  await server.stop();
}

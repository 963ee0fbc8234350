// Has the computer play a battle, and watches chosen moments of its replay.
import assert from "node:assert/strict";
import { join } from "node:path";
import { folder, read, run } from "../cli/program.mjs";
import { visit } from "./browser.mjs";

const MOST_SEEDS = 30;

/** A save, and for each of `wanted` the number of the first order that has such a cue. */
function battleWith(scenario, wanted, flags) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const name = `${scenario}-${seed}-${flags.length}.json`;
    const { status, stderr } = run(["play", scenario, "--seed", `${seed}`, "--save", name, ...flags]);
    assert.equal(status, 0, stderr);
    const orders = JSON.parse(read(name)).match.history.filter(({ act }) => act.type === "order");
    const first = (isIt) => orders.find(({ events = [] }) => events.some(({ cues = [] }) => cues.some(isIt)))?.number;
    const moments = Object.fromEntries(Object.entries(wanted).map(([moment, isIt]) => [moment, first(isIt)]));
    if (Object.values(moments).every(Boolean)) return { save: join(folder, name), moments };
  }
  assert.fail(`no game of ${scenario} had all that was wanted`);
}

/** `seek` goes to just before one of the `wanted` moments, and `play` goes there and plays it. */
export async function watch(t, scenario, wanted, { flags = [], ...options } = {}) {
  const { save, moments } = battleWith(scenario, wanted, flags);
  const player = await visit(t, options);
  const { page } = player;
  const choosing = page.waitForEvent("filechooser");
  await player.button("Open a downloaded game…").click();
  await (await choosing).setFiles(save);
  const seek = (moment) => page.getByRole("slider").fill(`${moments[moment] - 1}`);
  // Play waits for the seek to finish. A step would cut it short, and show nothing.
  const play = async (moment) => {
    await seek(moment);
    await player.button("Play").click();
  };
  return { player, page, seek, play };
}

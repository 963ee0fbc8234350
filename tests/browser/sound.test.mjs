// What the page sends to the speaker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./browser.mjs";
import { Clerk } from "./clerk.mjs";
import { watch } from "./watching.mjs";

const SMALL = { viewport: { width: 1000, height: 700 } };

/** Runs in the page. Notes each sound that is played aloud, knowing it by its length in seconds. */
function listen() {
  const names = {
    0.41: "dice",
    0.6: "shot",
    1.6: "cannon",
    0.34: "whoosh",
    0.75: "steel",
    1.1: "splash",
    1.27: "turn",
  };
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.context instanceof AudioContext) {
      const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)));
      window.heard.push({ name: names[+this.buffer.duration.toFixed(2)], peak });
    }
    start.apply(this, when);
  };
}

const prepare = (page) => page.addInitScript(listen);
const hear = (page, wanted) => page.waitForFunction((it) => window.heard.some(({ name }) => name === it), wanted);
const heard = (page) => page.evaluate(() => window.heard.map(({ name }) => name));

test("dice, shots, cannon and steel each have a sound, neither faint nor clipped", async (t) => {
  const moments = {
    cannon: ({ heavy }) => heavy,
    shot: ({ type, heavy, thrown }) => type === "shot_cue" && !heavy && !thrown,
    steel: ({ type }) => type === "clash_cue",
  };
  const { page, play } = await watch(t, "ship-duel", moments, { screen: SMALL, speed: "fast", prepare });
  assert.deepEqual(await heard(page), []);
  for (const sound of Object.keys(moments)) {
    await play(sound);
    await hear(page, sound);
  }
  await hear(page, "dice");
  for (const { name, peak } of await page.evaluate(() => window.heard)) {
    assert.ok(name && peak > 0.2 && peak < 0.8, `${name} peaks at ${peak}`);
  }
});

test("a bell says that the computer is done, and one switch silences everything for good", async (t) => {
  const player = await visit(t, { screen: SMALL, prepare });
  const { page } = player;
  const passTheTurn = async () => {
    const known = player.events.length;
    do await player.pressMain();
    while (!player.events.slice(known).some(({ side, kind }) => side === 1 && kind === "moved"));
  };
  const choose = async (name) => {
    await player.button("Settings").click();
    await page.getByRole("radio", { name }).check();
    await page.keyboard.press("Escape");
  };
  await player.start("the-ford", 1);
  await page.evaluate(() => window.heard.splice(0));
  await passTheTurn();
  await hear(page, "turn");

  await choose("Silent");
  await page.reload();
  await player.asked();
  await passTheTurn();
  assert.deepEqual(await heard(page), []);
  await choose("Play sounds");
  await hear(page, "dice");
});

test("at a real table, only the program's dice rattle", async (t) => {
  const clerk = new Clerk(await visit(t, { screen: PHONE, prepare }));
  const { page } = clerk;
  await clerk.start("the-ford");
  await clerk.typeRolls();
  const playUntilARoll = async () => {
    const { events } = clerk.player;
    const known = events.length;
    while (!events.slice(known).some(({ cues }) => cues.some(({ type }) => type === "dice_cue"))) {
      if (!(await clerk.shoot())) await clerk.goOn();
      await clerk.typeRolls();
    }
  };
  await playUntilARoll();
  assert.ok(!(await heard(page)).includes("dice"));
  await clerk.change(() => page.getByRole("switch", { name: "Real dice" }).tap());
  await playUntilARoll();
  await hear(page, "dice");
});

// Figures, and the smoke, splashes and wreckage of a fight.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, visit } from "./browser.mjs";
import { watch } from "./watching.mjs";

const SMALL = { viewport: { width: 1000, height: 700 } };
/** A base's width in play, in pixels. */
const PLAYING_SIZE = 24;

/** Runs in the page. Gives the greys of each of the drawings, side by side in a row, as they are on the screen. */
async function greysOf([png, count]) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.filter = "grayscale(1)";
  pen.drawImage(picture, 0, 0);
  const width = picture.width / count;
  return Array.from({ length: count }, (_, i) => [
    ...pen.getImageData(i * width, 0, width, picture.height).data.filter((_value, channel) => channel % 4 === 0),
  ]);
}

/** Runs in the page. Lays a row of one side's drawings over it, and gives their names. */
function lineUp(size) {
  const ids = [...document.querySelectorAll('.symbols :is([id^="dress-"], [id^="beast-"], #horse)')]
    .map(({ id }) => id)
    .filter((id) => !/-(left|leader)$/.test(id));
  const uses = ids.map((id, i) => `<use href="#${id}" x="${150 * i}" color="#d9a070"/>`);
  const box = `width="${1.5 * size * ids.length}" height="${1.5 * size}" viewBox="-75 -90 ${150 * ids.length} 150"`;
  document.body.insertAdjacentHTML("beforeend", `<svg id="line-up" class="side-red" ${box}>${uses.join("")}</svg>`);
  Object.assign(document.querySelector("#line-up").style, { position: "fixed", inset: 0, background: "#a9b86c" });
  return ids;
}

test("each figure wears its dress, and no two dresses are alike in grey at playing size", async (t) => {
  const player = await visit(t, { screen: SMALL });
  const { page } = player;
  await player.start("harbour-raid");
  const worn = await page.locator(".pieces .figure").evaluateAll((figures) =>
    figures.map((figure) => {
      const drawings = [...figure.querySelectorAll("use")].filter((use) => use.getBBox().width > 0);
      return [Number(figure.dataset.figure), drawings.map((use) => use.getAttribute("href").replace(/-left$/, ""))];
    }),
  );
  assert.equal(worn.length, player.view.scene.figures.length);
  for (const [id, drawings] of worn) {
    const { dress, leader, mounted, silhouette } = player.figure(id);
    assert.ok(drawings.includes(`#dress-${dress}${leader ? "-leader" : ""}`), `${dress} in ${drawings}`);
    assert.ok(drawings.includes(`#weapon-${silhouette}`));
    assert.equal(drawings.includes("#horse"), mounted);
  }
  assert.ok((await page.locator(".figure-name").allTextContents()).includes("Chief Amaru"));

  const ids = await page.evaluate(lineUp, PLAYING_SIZE);
  assert.equal(ids.length, 20);
  const png = (await page.locator("#line-up").screenshot()).toString("base64");
  const greys = await page.evaluate(greysOf, [png, ids.length]);
  for (const [a, one] of greys.entries()) {
    for (const [b, other] of greys.slice(0, a).entries()) {
      const unlike = one.filter((grey, i) => Math.abs(grey - other[i]) > 40).length;
      assert.ok(unlike >= 30, `${ids[a]} and ${ids[b]} differ in ${unlike} pixels`);
    }
  }
});

const SEA_FIGHT = {
  miss: ({ heavy, hit }) => heavy && !hit,
  hit: ({ heavy, hit }) => heavy && hit,
  sinking: ({ type }) => type === "sink_cue",
};
const FRAIL_SHIPS = ["--set", "vessels.medium.hull=3"];

/** Runs in the page. Notes each drawing that an effect uses, and the animation that it is given. */
function noteEffects() {
  window.effects = {};
  new MutationObserver(() => {
    for (const use of document.querySelectorAll(".effects use[class]")) {
      window.effects[use.getAttribute("href")] ??= getComputedStyle(use).animationName;
    }
  }).observe(document, { childList: true, subtree: true });
}

const shown = (page, names) => page.waitForFunction((all) => all.every((name) => name in window.effects), names);

test("cannon leave smoke, splashes, holes and at last a wreck", async (t) => {
  const { player, page, seek, play } = await watch(t, "ship-duel", SEA_FIGHT, {
    flags: FRAIL_SHIPS,
    screen: SMALL,
    speed: "fast",
    prepare: (page) => page.addInitScript(noteEffects),
  });
  await play("miss");
  await shown(page, ["#powder-smoke", "#splash"]);
  assert.equal(await page.evaluate(() => window.effects["#powder-smoke"]), "billow");
  await play("hit");
  await shown(page, ["#splinters", "#fireball"]);

  await seek("sinking");
  await page.locator(".fleet .plume").first().waitFor();
  assert.ok((await page.locator('.shot-holes:not([d=""])').count()) > 0);
  assert.equal(await page.locator(".wreck").count(), 0);
  await player.button("Step forward").click();
  await page.locator(".wreck").first().waitFor();
  await assertAccessible(page);
  await page.getByRole("slider").press("Home");
  await page.locator(".wreck").waitFor({ state: "detached" });
  assert.equal(await page.locator(".plume").count(), 0);

  await t.test("with reduced motion, they are shown still", async () => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.locator(".effects > *").first().waitFor({ state: "detached" });
    await page.evaluate(() => {
      window.effects = {};
    });
    await play("miss");
    await shown(page, ["#powder-smoke", "#splash"]);
    assert.deepEqual(new Set(Object.values(await page.evaluate(() => window.effects))), new Set(["fade"]));
    await seek("sinking");
    const plume = page.locator(".plume use").first();
    assert.equal(await plume.evaluate((use) => getComputedStyle(use).animationName), "none");
  });
});

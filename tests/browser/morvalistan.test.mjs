import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, visit } from "./browser.mjs";
import { apart, offBow } from "./player.mjs";

function middleOf({ board }, place) {
  const { points } = board.table.features.find(({ name }) => name === place);
  return [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
}

/** Planks that nobody stands on. */
const bareDeck = (player) =>
  [-4, -3, -2, 2, 3, 4]
    .map((ahead) => offBow(player.vessel(0), ahead))
    .find((place) => player.view.scene.figures.every(({ at }) => apart(at, place) > 0.9));

const troop = ({ page }, name) => page.locator(".roster").getByRole("button", { name });
const task = ({ page }, verb) => page.locator(`.place-button[data-verb="${verb}"]`).first();

/** Takes the seat, if the screen has been passed, and puts the briefing away the first time. */
async function sitDown(player) {
  if (player.seated === player.view.seat) return;
  player.seated = player.view.seat;
  await player.button("Take the seat").click();
  player.briefed ??= new Set();
  if (!player.briefed.has(player.seated)) await player.button("To the table").click();
  player.briefed.add(player.seated);
}

const endPhase = (player) =>
  player.answer(() =>
    player.page
      .locator(".command-bar")
      .getByRole("button", { name: player.offer("end").label })
      .click(),
  );

/** Nobody is given an order until the first faction's prompt is the one `wanted`. */
async function passUntil(player, wanted) {
  while (!player.view.outcome) {
    await sitDown(player);
    if (player.view.seat === 0 && wanted()) return;
    await endPhase(player);
  }
  assert.fail("the game ended first");
}

test("a party lands, cuts wood and loads it by clicking", async (t) => {
  const player = await visit(t, { rules: ["rounds=20"] });
  const { page } = player;
  await player.start("wood-for-the-steamer");
  const offered = (verb) => () => player.offer(verb);
  await passUntil(player, offered("move"));

  await troop(player, "The sepoys").click();
  const party = await player.selected();
  assert.ok(party.length >= 4 && party.every((id) => player.figure(id).aboard === 0));
  await player.answer(() => player.click(middleOf(player, "The grove")));
  await page.locator(".bound-for").first().waitFor();

  await passUntil(player, () => player.offer("work")?.figures.length >= 4);
  assert.ok(party.every((id) => player.figure(id).aboard === undefined));
  await troop(player, "The sepoys").click();
  await player.answer(() => task(player, "work").click());
  await page.locator(".gauge-work").waitFor();

  await passUntil(player, () => player.view.prompt.offers.some(({ choice }) => choice === "wood"));
  await player.answer(() => task(player, "take").click());
  const { bearer } = player.view.scene.things.find(({ shape }) => shape === "wood");

  await passUntil(player, () => player.offer("board")?.figures.includes(bearer));
  await player.click(player.figure(bearer).at);
  await player.answer(() => player.click(bareDeck(player)));
  assert.equal(player.orders.at(-1).verb, "board");

  await passUntil(player, () => player.view.scene.scores[0].lines[0].points > 0);
  await page.locator(".scores .aims > li", { hasText: "wood" }).getByText("16 / 80").waitFor();
});

test("the button that sets fire to a building points at its far side, clear of the steamer", async (t) => {
  const player = await visit(t, { screen: PHONE });
  await player.start("down-the-river");
  const arson = () => player.view.prompt.offers.find(({ label }) => label === "Set fire");
  await passUntil(player, arson);
  await player.button("Show the whole table").tap();
  await player.tap(player.figure(arson().figures[0]).at);
  const { x, y, width, height } = await player.page.locator(".place-button", { hasText: "Set fire" }).boundingBox();
  const steamer = player.vessel(0);
  assert.ok(apart(arson().at, steamer.pose.at) > apart(middleOf(player, "Upper Mission"), steamer.pose.at) + 2);
  for (const ahead of [-4, 0, 4]) {
    const [across, down] = await player.pixel(offBow(steamer, ahead));
    assert.ok(across < x || across > x + width || down < y || down > y + height);
  }

  await t.test("once it is lit, it burns and smokes for a while", async () => {
    const { page } = player;
    const isLit = () => player.view.scene.sites.some(({ kind }) => kind === "fire");
    while (!isLit()) {
      await player.answer(() => page.locator(".place-button", { hasText: "Set fire" }).click());
      await passUntil(player, () => isLit() || arson());
      if (!isLit()) await player.tap(player.figure(arson().figures[0]).at);
    }
    for (const part of [".flame", ".plume use"]) {
      const repeats = page
        .locator(part)
        .first()
        .evaluate((use) => getComputedStyle(use).animationIterationCount);
      assert.ok(Number(await repeats) > 1);
    }
  });
});

test("at one screen a faction's secrets wait behind a curtain, and all are told at the end", async (t) => {
  const player = await visit(t, { rules: ["rounds=2"] });
  const { page } = player;
  await player.start("up-the-river");

  const told = new Map();
  while (!player.view.outcome) {
    const { seat, scene } = player.view;
    if (!told.has(seat)) {
      const opening = scene.briefings[0].text.slice(0, 40);
      const curtain = page.getByRole("dialog", { name: "Pass the screen" });
      await curtain.waitFor();
      for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
      await curtain.waitFor();
      const covered = await page.content();
      assert.deepEqual(
        [...told.values(), opening].filter((words) => covered.includes(words)),
        [],
      );
      await sitDown(player);
      await player.button("Briefing").click();
      await page.getByRole("dialog").getByText(opening).waitFor();
      await player.button("To the table").click();
      assert.deepEqual(
        (await page.locator(".scores .points").allInnerTexts()).map((points) => points.startsWith("?")),
        [seat !== 0, seat !== 1],
      );
      told.set(seat, opening);
    }
    await sitDown(player);
    await endPhase(player);
  }

  const result = page.locator(".result");
  for (const summary of await result.locator("summary").all()) await summary.click();
  for (const opening of told.values()) await result.getByText(opening).waitFor();
  await result.getByText("Flashman · 5 lucky stars").waitFor();
  await assertAccessible(page);
  assert.ok(await player.button("Next scenario").isEnabled());
});

test("on a phone a faction reads its briefing, picks a group in one tap and finds diplomacy", async (t) => {
  const player = await visit(t, { screen: { ...PHONE, reducedMotion: "reduce" }, rules: [] });
  const { page } = player;
  await player.button("Set up The Rescue").tap();
  const king = page.getByRole("group", { name: "The King" });
  await page.getByRole("radio", { name: "Regular" }).first().check();
  await king.getByRole("radio", { name: "Person" }).check();
  await player.button("Start the game").tap();

  await page.locator(".briefing .aims").waitFor();
  await assertAccessible(page);
  await player.button("To the table").tap();
  await player.asked();
  await page.locator(".reminders").getByText("ritual").waitFor();
  await assertAccessible(page);

  const everybody = await player.selected();
  const chip = page.locator(".troop[data-group]").first();
  await chip.tap();
  const group = Number(await chip.getAttribute("data-group"));
  assert.deepEqual(
    await player.selected(),
    everybody.filter((id) => player.figure(id).group === group),
  );
  await troop(player, "Everybody").tap();
  assert.deepEqual(await player.selected(), everybody);

  await page.locator(".offer[aria-haspopup]").last().tap();
  await player.answer(() => player.button("Offer peace to the Constabulary").tap());
  assert.equal(player.orders.at(-1).verb, "parley");
});

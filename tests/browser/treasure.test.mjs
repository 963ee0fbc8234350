import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, visit } from "./browser.mjs";
import { apart } from "./player.mjs";

/** One move reaches any marker, a card leaves time to dig again and again, and angry locals hit nobody. */
const QUICK_HUNT = [
  "distances.move=24",
  "ranges.bow=1",
  "dig_four=small",
  ...["spades", "hearts", "diamonds", "clubs"].map((suit) => `actions.trained.${suit}=6`),
];

async function setUp(player, players) {
  await player.button("Set up Treasure Island").click();
  await player.page
    .getByRole("group", { name: "Players" })
    .getByRole("radio", { name: `${players}` })
    .check();
  await player.page.getByRole("radio", { name: "Person" }).nth(players).waitFor({ state: "detached" });
}

async function startForTwoPeople(player, { realDice = false } = {}) {
  await setUp(player, 2);
  await player.page.getByRole("radio", { name: "Person" }).nth(1).check();
  if (realDice) await player.page.getByRole("group", { name: "Roll real dice" }).getByRole("checkbox").first().check();
  await player.button("Start the game").click();
  await player.asked();
  await player.acceptPlaces();
}

const hand = ({ view }) => view.scene.hands[view.seat].cards;

/** Both seats choose under one prompt, so the first one's choice only brings up the other's covered hand. */
async function chooseCard(player, card) {
  if (player.view.waiting_for.length === 1) return player.answer(() => card.click());
  await card.click();
  await player.button("Turn my cards up").waitFor();
}

async function playCard(player) {
  await player.page.locator(".card-back").click();
  await chooseCard(player, player.page.locator(".held-card").first());
}

/** Plays cards, and passes the second side's, until the first has a unit to order. */
async function untilOurUnit(player) {
  while (player.offer("play") || player.view.seat !== 0 || !player.offer("move")) {
    await (player.offer("play") ? playCard(player) : player.pressMain());
  }
}

/** A click that gives an order, whatever its risk. */
async function venture(player, place) {
  const { id } = player.view.prompt;
  const risk = player.button("Take the risk");
  await player.click(place);
  await risk
    .or(player.page.locator(`.command-bar[data-prompt]:not([data-prompt="${id}"])`))
    .first()
    .waitFor();
  if (await risk.isVisible()) await player.answer(() => risk.click());
}

test("a pile is dug up, carried to the edge and scored by clicking", async (t) => {
  const player = await visit(t, { rules: QUICK_HUNT });
  const { page } = player;
  await startForTwoPeople(player, { realDice: true });

  // Angry locals, and then a pile. A run of bad digs would leave the unit in its fellow's way, or to the locals.
  const digs = ["1", "10"];
  let pile;
  while (player.view.scene.scores[0].points === 0) {
    await untilOurUnit(player);
    const unit = await player.selected();
    const [x, y] = player.figure(unit[0]).at;
    const { things } = player.view.scene;
    pile = things.find(({ bearer }) => unit.includes(bearer));
    if (pile) {
      const { group } = player.figure(unit[0]);
      await page.locator(`.group-marker[data-group="${group}"] [href="#badge-treasure"]`).waitFor();
      const edges = [
        [x, 0.3],
        [x, 47.7],
        [0.3, y],
        [47.7, y],
      ];
      await venture(player, edges.sort((a, b) => apart(a, [x, y]) - apart(b, [x, y]))[0]);
    } else if (player.offer("dig")) {
      await player.answer(async () => {
        await page.locator(".place-button", { hasText: "Dig 70%" }).click();
        await page.locator(".roll-pad").getByRole("button", { name: digs.shift(), exact: true }).click();
        await page.keyboard.press("Enter");
      });
    } else {
      const markers = things.filter(({ shape }) => shape === "marker").map(({ at }) => at);
      await venture(player, markers.sort((a, b) => apart(a, [x, y]) - apart(b, [x, y]))[0]);
    }
  }

  const worth = { small_pile: 5, large_pile: 10 }[pile.shape];
  assert.equal(await page.locator(".scores .points").first().innerText(), `${worth} points`);
  assert.equal(player.view.scene.things.length, 7);
});

test("at one screen a hand is covered until its player takes the seat", async (t) => {
  const player = await visit(t, { rules: [] });
  const { page } = player;
  await startForTwoPeople(player);

  const [earlier, deployed, first] = [[], player.orders.length, player.view.seat];
  for (const [turn, seat] of [first, 1 - first].entries()) {
    assert.equal(player.view.seat, seat);
    const cards = hand(player);
    const names = player.view.prompt.offers.flatMap(({ choice, label }) => [choice, label.replace("Play ", "")]);
    await page.keyboard.press("1");
    const covered = await page.content();
    assert.deepEqual(
      [...earlier, ...names].filter((name) => covered.includes(name)),
      [],
    );
    assert.equal(player.orders.length, deployed + turn, "a key played a covered card");

    await page.locator(".card-back").click();
    const second = page.locator(".held-card").nth(1);
    assert.deepEqual(await second.locator(".card-notes > *").allInnerTexts(), cards[1].notes);
    assert.equal(await page.locator(".small-cards .face-down").count(), turn);
    await chooseCard(player, second);
    assert.equal(player.orders.at(-1).choice, cards[1].choice);
    earlier.push(...names);
  }
  await page.getByRole("list", { name: "Cards still to be played" }).waitFor();
});

test("a unit is selected whole, and is warned before it risks drowning", async (t) => {
  const player = await visit(t, { rules: QUICK_HUNT });
  const { page } = player;
  await startForTwoPeople(player);
  await untilOurUnit(player);

  const second = player.view.prompt.offers.findLast(({ verb }) => verb === "move").figures;
  await player.click(player.figure(second[2]).at);
  assert.deepEqual(await player.selected(), second);

  const [water, given] = [[20, 24], player.orders.length];
  await player.point(water);
  await page.locator(".beside .warning", { hasText: "drown" }).waitFor();

  // A click that comes before its preview has not seen the warning.
  const [clientX, clientY] = await player.pixel([20, 23]);
  await page.getByRole("application").evaluate(
    (table, place) => {
      const how = { ...place, isPrimary: true, pointerType: "mouse", detail: 1 };
      for (const type of ["pointerdown", "pointerup", "click"]) table.dispatchEvent(new PointerEvent(type, how));
    },
    { clientX, clientY },
  );
  await page.getByRole("dialog").getByText("drown").waitFor();
  assert.equal(player.orders.length, given);
  await player.answer(() => player.button("Take the risk").click());
  assert.deepEqual(player.orders.at(-1).figures, second);
  await page.locator('.roster [aria-label^="In the water"]').waitFor();
});

test("a profile is overwritten at set-up, checked, and kept for the next game", async (t) => {
  const player = await visit(t, { rules: [] });
  const { page } = player;
  const cell = page.getByRole("textbox", { name: "Corsarios: Fight", exact: true });
  await setUp(player, 3);
  await page.locator("summary", { hasText: "Profiles" }).click();
  await cell.fill("60");
  await player.button("Start the game").click();
  await page.getByRole("dialog").getByRole("alert").getByText("Corsarios, Fight: must be from 2 to 10").waitFor();
  await assertAccessible(page);

  await cell.fill("3");
  await player.button("Start the game").click();
  await player.asked();
  assert.equal(player.board.sides.length, 3);
  assert.match(player.view.scene.groups[0].notes.join(), /fight 3/);

  await player.link("Front page").click();
  await player.button("Play Treasure Island").click();
  await player.asked();
  assert.equal(player.board.sides.length, 6);
  assert.match(player.view.scene.groups[0].notes.join(), /fight 3/);
});

test("on a phone six scores and the round stay in view, and each hint shows once", async (t) => {
  const player = await visit(t, { screen: { ...PHONE, reducedMotion: "reduce" }, rules: [] });
  const { page } = player;
  const hint = page.getByRole("region", { name: "Hint" });
  await player.button("Play Treasure Island").tap();
  await player.asked();
  await player.acceptPlaces();

  const boxes = await page
    .locator(".tally > li, .round > b")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  assert.equal(boxes.filter(({ left, right, width }) => width > 0 && left >= 0 && right <= 390).length, 7);
  const first = await hint.innerText();
  await assertAccessible(page);

  await player.answer(() => page.locator(".held-card").first().tap());
  await hint.filter({ hasNotText: first.split("\n").find((line) => line.length > 40) }).waitFor();
  await assertAccessible(page);

  await player.link("Front page").tap();
  await player.button("Play Treasure Island").tap();
  await player.asked();
  await player.acceptPlaces();
  assert.ok(player.view.scene.hints.length > 0);
  assert.equal(await hint.count(), 0);

  await player.button("Settings").tap();
  await player.button("Show all the hints again").tap();
  assert.equal(await hint.innerText(), first);
  await player.button("No more hints").tap();
  await page.reload();
  await player.asked();
  assert.equal(await hint.count(), 0);
});

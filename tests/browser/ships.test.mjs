import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, visit } from "./browser.mjs";
import { apart, offBow } from "./player.mjs";

/** The second side only ever passes, so the dice decide nothing but who is asked first. */
async function untilOffered(player, verb) {
  while (!(player.view.prompt.side === 0 && player.offer(verb))) await player.pressMain();
}

test("a ship is sailed, fires, grapples and boards by clicking", async (t) => {
  const player = await visit(t);
  const { page } = player;
  await player.start("ship-duel");
  await player.button("Show the whole table").click();
  const [ours, theirs] = [() => player.vessel(0), () => player.vessel(1)];
  const attack = async (verb) => {
    await player.point(theirs().pose.at);
    await page.locator(".outlook .summary").waitFor();
    await player.answer(() => player.click(theirs().pose.at));
    const order = player.orders.at(-1);
    assert.deepEqual([order.verb, order.vessel, order.target_vessel], [verb, 0, 1]);
  };

  await t.test("a drag from the hull shows the course, and the crew sails with it", async () => {
    await untilOffered(player, "sail");
    await page.locator(".reach.of-fire").first().waitFor();
    const [from, before] = [ours().pose.at, await player.drawn()];
    await player.point(from);
    await page.mouse.down();
    await player.point(offBow(ours(), 2.9));
    await page.locator(".course .tag").getByText('3"').waitFor();
    await player.point(offBow(ours(), 9, 4));
    await page.locator(".course .tag").getByText("°").first().waitFor();
    await player.point(offBow(ours(), 12));
    await player.answer(() => page.mouse.up());
    assert.ok(apart(from, ours().pose.at) > 10);
    const moved = (await player.drawn()).filter((figure) => !before.includes(figure));
    assert.equal(moved.length, player.board.sides[0].figures);
  });

  await t.test("clicks take it round the rocks and up to the enemy", async () => {
    const pastTheRocks = 0.6 * player.board.table.width;
    while (!(player.view.prompt.side === 0 && player.offer("grapple"))) {
      const mark = ours().pose.at[0] < pastTheRocks ? offBow(ours(), 12) : offBow(theirs(), 0, -6);
      const sailed = player.orders.at(-1).verb === "sail";
      if (player.view.prompt.side === 0 && player.offer("sail") && !sailed)
        await player.answer(() => player.click(mark));
      else await player.pressMain();
    }
  });

  await t.test("one click grapples, and the lines are drawn", async () => {
    while (player.view.scene.grapples.length === 0) {
      await untilOffered(player, "grapple");
      await attack("grapple");
    }
    assert.equal(await page.locator(".grapple").count(), 1);
  });

  await t.test("one click fires a broadside at the odds shown, and the damage is drawn", async () => {
    await untilOffered(player, "fire");
    await player.point(theirs().pose.at);
    assert.match(await page.locator(".chance").first().innerText(), /\d%/);
    await assertAccessible(page);
    await attack("fire");
    const { hull, full_hull, guns } = theirs();
    assert.equal(await page.locator(".plate .points").last().textContent(), `Hull ${hull}/${full_hull}`);
    assert.equal(await page.locator('[data-vessel="1"] .gun.lost').count(), guns.filter(({ lost }) => lost).length);
  });

  await t.test("one click sends a boarding party across", async () => {
    await untilOffered(player, "board");
    await attack("board");
    assert.ok(player.view.scene.figures.some(({ side, aboard }) => side === 0 && aboard === 1));
  });
});

test("vessels are selected and sailed by keys", async (t) => {
  const player = await visit(t);
  const press = (key) => player.page.keyboard.press(key);
  await player.start("treasure-galleon");
  const fleet = () => [...new Set(player.view.prompt.offers.flatMap(({ vessel }) => vessel ?? []))];
  while (!(player.offer("sail") && fleet().length > 1)) await player.answer(() => press("e"));

  const second = player.vessel(fleet()[1]);
  await press("v");
  const [x, y] = offBow(second, 8).map((inches, axis) => Math.round(2 * (inches - second.pose.at[axis])));
  for (let step = 0; step < Math.abs(x); step++) await press(x < 0 ? "ArrowLeft" : "ArrowRight");
  for (let step = 0; step < Math.abs(y); step++) await press(y < 0 ? "ArrowUp" : "ArrowDown");
  await player.answer(() => press("Enter"));
  assert.deepEqual([player.orders.at(-1).verb, player.orders.at(-1).vessel], ["sail", second.id]);
  assert.ok(apart(second.pose.at, player.vessel(second.id).pose.at) > 1);
});

test("on a phone a course is previewed first, and the crew stays aboard as it is played", async (t) => {
  const player = await visit(t, { screen: PHONE, speed: "fast" });
  const { page } = player;
  await player.start("ship-duel");
  const ship = player.vessel(player.offer("sail").vessel);
  await player.tap(offBow(ship, 8, 2));
  await page.locator(".ghost-hull").waitFor();
  assert.deepEqual(player.orders, []);
  await assertAccessible(page);

  const hand = player.view.scene.figures.find(({ aboard }) => aboard === ship.id);
  await page.evaluate(
    (selectors) => {
      const hull = document.querySelector(selectors[0]);
      const place = (piece) => piece.transform.baseVal[0].matrix;
      window.gaps = [];
      new MutationObserver(() => {
        // A figure is drawn afresh on another sheet while it moves.
        const figure = document.querySelector(selectors[1]);
        window.gaps.push(Math.hypot(place(hull).e - place(figure).e, place(hull).f - place(figure).f));
      }).observe(hull, { attributeFilter: ["transform"] });
    },
    [`[data-vessel="${ship.id}"]`, `[data-figure="${hand.id}"]`],
  );
  await player.answer(() => player.tap(offBow(ship, 8, 2)));
  const gaps = await page.evaluate(() => window.gaps);
  assert.ok(gaps.length > 1);
  for (const gap of gaps) assert.ok(Math.abs(gap - apart(hand.at, ship.pose.at)) < 0.05, `it was ${gap} away`);
});

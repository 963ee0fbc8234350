import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, ENDLESS, visit } from "./browser.mjs";
import { offBow } from "./player.mjs";

const flips = ({ cues }) => cues.some(({ type, sudden }) => type === "turn_cue" && sudden);

test("the ford is played against the computer to its result by clicking", async (t) => {
  const player = await visit(t, { rules: ["rounds=5"] });
  await player.start("the-ford", 1);
  const { width, depth } = player.board.table;
  const hasFought = () => player.orders.some(({ verb }) => verb === "attack");
  // Early doubles can end a short game before anybody meets, and then it takes another.
  while (!(player.view.outcome && hasFought())) {
    const attack = player.offer("attack");
    if (player.view.outcome) await player.playAgain();
    else if (attack) await player.answer(() => player.click(player.figure(attack.targets[0]).at));
    else if (player.offer("move")) await player.answer(() => player.click(player.groundNear([width / 2, depth / 2])));
    else await player.pressMain();
  }
  assert.ok((await player.page.getByRole("dialog").innerText()).includes(player.view.outcome.reason));
});

test("several figures move one at a time in their arrangement, until the turn flips", async (t) => {
  const player = await visit(t);
  await player.start("the-ford");
  while (!player.events.some(flips)) {
    const [{ side }, given, before] = [player.view.prompt, player.orders.length, player.view.scene.figures];
    const movers = player.offer("move").figures;
    // To and fro, out of the enemy's range.
    const back = player.orders.filter((order) => order.side === side).length % 20 >= 10;
    await player.answer(() => player.click(player.groundAhead(back ? -2 : 2)));

    const orders = player.orders.slice(given);
    assert.ok(orders.every((order) => order.side === side && order.figures.length === 1));
    assert.equal(new Set(orders.flatMap(({ figures }) => figures)).size, orders.length);
    if (player.view.prompt.side === side) assert.equal(orders.length, movers.length);
    const shifts = orders.map(({ to, figures }) => to[0] - before.find(({ id }) => id === figures[0]).at[0]);
    assert.ok(Math.max(...shifts) - Math.min(...shifts) < 0.01);
  }
  const upset = player.page.locator(`.upset.side-${player.board.sides[player.view.prompt.side].colour}`);
  assert.ok((await upset.textContent()).includes(player.events.find(flips).text));
});

test("a figure that was picked out stays selected while its side has the turn", async (t) => {
  const player = await visit(t);
  await player.start("the-ford");
  let [side, id] = [];
  while (player.view.prompt.side !== side) {
    [side, id] = [player.view.prompt.side, player.offer("move").figures[0]];
    await player.click(player.figure(id).at);
    await player.answer(() => player.click(player.groundAhead(0)));
  }
  assert.deepEqual(await player.selected(), [id]);
});

test("an attack marks its supporters and threats, and a supporter can be left out", async (t) => {
  const harmless = [0, 1, 2, 3].map((face) => `results.muskets[${face}]=graze`);
  // With cover, an attack might be unable to hit at all once it had lost a supporter.
  const player = await visit(t, { rules: [ENDLESS, ...harmless, "modifiers.cover=0"] });
  const { page } = player;
  await player.start("the-ford");
  const { width, depth } = player.board.table;
  const supporters = page.getByRole("group", { name: "Supporters" }).getByRole("button");
  const findSupported = async () => {
    for (const target of player.offer("attack")?.targets.map((id) => player.figure(id)) ?? []) {
      await player.point(target.at);
      await page.locator(".beside:has(.outlook)").getByRole("heading", { name: target.name }).waitFor();
      if ((await supporters.count()) > 0 && (await page.locator(".threat").count()) > 0) return target;
    }
  };
  // Nobody can be hurt, so both sides walk into the ford until they meet.
  let target;
  while (!target) {
    await player.answer(() => player.click(player.groundNear([width / 2, depth / 2])));
    target = await findSupported();
  }
  assert.equal(await page.locator(".helper").count(), await supporters.count());
  const outlook = await page.locator(".outlook").textContent();
  assert.match(outlook, /Losing the turn\s+\d+%/);
  await assertAccessible(page);

  await supporters.first().click();
  await page.locator(".helper.excused").waitFor();
  await page.waitForFunction((old) => (document.querySelector(".outlook")?.textContent ?? old) !== old, outlook);
  await player.answer(() => player.click(target.at));
  assert.equal(player.orders.at(-1).without.length, 1);
});

test("a boat is picked by its hull and rowed, with those aboard", async (t) => {
  const player = await visit(t);
  await player.start("river-ambush");
  while (player.view.prompt.side !== 0) await player.pressMain();
  const [boat, before] = [player.vessel(player.offer("sail").vessel), await player.drawn()];
  const crew = player.view.scene.figures.filter(({ aboard }) => aboard === boat.id);
  await player.click(offBow(boat, 0.46 * boat.length));
  await player.page.locator(".hull-mark-selected").waitFor();

  await player.answer(() => player.click(offBow(boat, boat.length)));
  assert.deepEqual([player.orders.at(-1).verb, player.orders.at(-1).vessel], ["sail", boat.id]);
  const moved = (await player.drawn()).filter((figure) => !before.includes(figure));
  assert.equal(moved.length, crew.filter(({ id }) => player.figure(id)).length);
});

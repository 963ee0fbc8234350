import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, PHONE, visit } from "./browser.mjs";

for (const screen of [DESKTOP, PHONE]) {
  test(`axe finds nothing serious at ${screen.viewport.width} px`, async (t) => {
    const player = await visit(t, { screen: { ...screen, reducedMotion: "reduce" }, rules: [] });
    const { page } = player;
    await player.play.waitFor();
    await assertAccessible(page);

    await player.start();
    await player.untilMove();
    await page.keyboard.press("t");
    await page.locator(".outlook").waitFor();
    await assertAccessible(page);

    for (const [name, shows] of [
      ["Rules", ".clause"],
      ["Settings", ".choice"],
      ["Help", ".keys"],
    ]) {
      await player.button(name).click();
      await page.locator(shows).first().waitFor();
      await assertAccessible(page);
      await page.keyboard.press("Escape");
    }

    while (!player.view.outcome) await player.answer(() => page.keyboard.press("e"));
    await assertAccessible(page);
    await player.link("Replay").click();
    await page.getByRole("slider").waitFor();
    await assertAccessible(page);
  });
}

test("on a phone the first tap previews and the second confirms", async (t) => {
  const player = await visit(t, { screen: PHONE });
  await player.start();
  await player.untilMove();
  const [before, given, place] = [await player.drawn(), player.orders.length, player.groundAhead(4)];

  await player.tap(place);
  await player.page.locator(".ghost").first().waitFor();
  assert.equal(player.orders.length, given);
  await player.answer(() => player.tap(place));
  assert.equal(player.orders.at(-1).verb, "move");
  assert.notDeepEqual(await player.drawn(), before);
});

test("on a phone two fingers zoom the table, and give no order", async (t) => {
  const player = await visit(t, { screen: PHONE });
  await player.start();
  const inch = async () => (await player.pixel([1, 0]))[0] - (await player.pixel([0, 0]))[0];
  const before = await inch();

  const screen = await player.page.context().newCDPSession(player.page);
  const touch = (type, spread) => {
    const touchPoints = spread ? [-1, 1].map((way) => ({ x: 200 + way * spread, y: 350 })) : [];
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", 40);
  for (const spread of [60, 80]) await touch("touchMove", spread);
  await touch("touchEnd");
  assert.ok((await inch()) > 1.5 * before);
  assert.deepEqual(player.orders, []);
});

test("a game is started and played by keyboard alone", async (t) => {
  const player = await visit(t, { players: ["person", "person"] });
  const { page } = player;
  const press = (key) => page.keyboard.press(key);
  await player.play.waitFor();
  await press("Tab");
  await press("Enter");
  await player.asked();
  while (!(player.offer("move")?.figures.length > 1)) await player.answer(() => press("e"));

  await press("f");
  await press("Enter");
  const picked = await player.selected();
  assert.equal(picked.length, 1);
  await press("a");
  assert.ok((await player.selected()).length > 1);

  const [from, to] = [player.figure(picked[0]).at, player.groundAhead(4)];
  const arrows = [
    ["ArrowLeft", "ArrowRight"],
    ["ArrowUp", "ArrowDown"],
  ];
  for (const [axis, [less, more]] of arrows.entries()) {
    const steps = Math.round(2 * (to[axis] - from[axis]));
    for (let step = 0; step < Math.abs(steps); step++) await press(steps < 0 ? less : more);
  }
  await player.answer(() => press("Enter"));
  assert.equal(player.orders.at(-1).verb, "move");

  await press("?");
  await page.getByRole("dialog", { name: "How to play" }).waitFor();
  await press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await player.answer(() => press("e"));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { boxesOf, overlapping } from "./boxes.mjs";
import { follow, PHONE, visit } from "./browser.mjs";
import { invite, LAPTOP, linkOf } from "./multiplayer.mjs";

for (const screen of [PHONE, { viewport: { width: 1400, height: 900 } }]) {
  test(`nothing floats over the whole table at ${screen.viewport.width} px`, async (t) => {
    const player = await visit(t, { screen });
    await player.start();
    await player.untilMove();
    await player.page.locator(".legend").waitFor();
    await player.button("Show the whole table").click();
    await player.pixel([0, 0]);
    assert.deepEqual(await overlapping(player.page, ".tools, .legend", ".world"), []);
  });
}

test("a name on the map gives way to a figure, and comes back", async (t) => {
  const player = await visit(t, { screen: { ...LAPTOP, viewport: { width: 1400, height: 900 } } });
  const { page } = player;
  await player.start("hedgerows");
  await player.button("Show the whole table").click();
  await player.pixel([0, 0]);
  const NAMES = ".pieces .map-label:not(.figure-name)";
  const before = await boxesOf(page, NAMES);
  assert.deepEqual(await overlapping(page, NAMES, ".figure .base"), []);

  const [{ id, at }] = player.view.scene.figures;
  const [{ x, y, width, height }] = before;
  const [home, onName] = [await player.pixel(at), [x + width / 2, y + height / 2]];
  const move = async (from, to) => {
    const stood = await page.locator(`[data-figure="${id}"]`).getAttribute("transform");
    await page.mouse.click(...from);
    await page.mouse.click(...to);
    await page.locator(`[data-figure="${id}"]:not([transform="${stood}"])`).waitFor();
  };
  await player.button("Referee").click();
  await move(home, onName);
  assert.deepEqual(await overlapping(page, NAMES, ".figure .base"), []);
  assert.equal(await page.locator(NAMES).count(), before.length);

  await move(onName, home);
  assert.deepEqual(await boxesOf(page, NAMES), before);
});

test("a second finger breaks off the drawing of a box", async (t) => {
  const player = await visit(t, { screen: PHONE });
  const { page } = player;
  await player.start();
  await player.button("Select with a box").click();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...places) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  await touch("touchStart", [150, 250]);
  await touch("touchMove", [250, 350]);
  await page.locator(".drag-box").waitFor();
  await touch("touchStart", [250, 350], [300, 200]);
  await touch("touchEnd");
  await page.locator(".drag-box").waitFor({ state: "detached" });
});

test("a stylus taps as a finger does, with no click to follow", async (t) => {
  const player = await visit(t, { screen: PHONE });
  await player.start("the-ford");
  const [id] = player.offer("move").figures;
  const [clientX, clientY] = await player.pixel(player.figure(id).at);
  for (const type of ["pointerdown", "pointerup"]) {
    await player.page
      .locator(".viewport")
      .dispatchEvent(type, { pointerType: "pen", isPrimary: true, clientX, clientY });
  }
  await player.page.locator(`.figure.selected[data-figure="${id}"]`).waitFor();
});

test("a host who leaves the table is no longer shown at it", async (t) => {
  let held;
  const prepare = (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      socket.connectToServer().onMessage((message) => {
        if (held) held.push(() => socket.send(message));
        else socket.send(message);
      });
    });
  const host = await invite(t, "tavern-brawl", { prepare });
  const link = await linkOf(host, 1);
  await host.page.getByRole("combobox", { name: "Who plays" }).first().selectOption("person");
  const guest = await follow(t, link, { screen: LAPTOP });
  const shown = (name) => guest.page.locator(".scores").getByRole("img", { name, exact: true }).waitFor();
  const table = new URL(host.page.url()).hash;
  const go = (hash) => host.page.evaluate((to) => location.assign(to), hash);

  await t.test("on going to the rulebook", async () => {
    await shown("Connected");
    await go("#/rules/ashore");
    await shown("Not connected");
  });

  await t.test("on turning back before the game has opened", async () => {
    held = [];
    await go(table);
    await shown("Connected");
    await go("#/");
    await host.page.waitForFunction(() => document.title === "Grapeshot");
    for (const send of held.splice(0)) send();
    held = undefined;
    await shown("Not connected");
  });
});

test("an address that is cut short in an escape is refused in words", async (t) => {
  const { page } = await visit(t, { screen: LAPTOP });
  await page.locator(".games").waitFor();
  await page.evaluate(() => location.assign("#/lab/tavern%2"));
  await page.getByRole("alert").getByText("tavern%2").waitFor();
});

test("ships moored abreast at the table's edge have their plates on the table", async (t) => {
  const player = await visit(t);
  await player.start("the-rescue");
  await player.page.locator(".plate").first().waitFor();
  const { width, depth } = player.board.table;
  const places = await player.page
    .locator(".plate")
    .evaluateAll((all) => all.map((plate) => plate.transform.baseVal.consolidate().matrix).map(({ e, f }) => [e, f]));
  assert.equal(places.length, 3);
  for (const [x, y] of places) assert.ok(x >= 2 && x <= width - 2 && y >= 2 && y <= depth - 2, `${x}, ${y}`);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";

test("the 300-figure table shows the acting crew, pans, zooms and takes orders", async (t) => {
  const player = await visit(t);
  const { page } = player;
  await player.start("sack-of-the-port");
  await player.untilMove();
  assert.equal((await player.drawn()).length, 300);

  const view = await page.getByRole("application").boundingBox();
  for (const id of player.offer("move").figures) {
    const [x, y] = await player.pixel(player.figure(id).at);
    assert.ok(
      x > view.x && x < view.x + view.width && y > view.y && y < view.y + view.height,
      `figure ${id} is out of view`,
    );
  }

  const place = player.groundAhead(4);
  const [x, y] = await player.pixel(place);
  const pull = y > view.y + view.height / 2 ? -40 : 40;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + pull, { steps: 4 });
  await page.mouse.up();
  assert.ok(Math.abs((await player.pixel(place))[1] - (y + pull)) <= 1);
  assert.ok(
    player.orders.every(({ verb }) => verb !== "move"),
    "the drag gave an order",
  );

  const { width } = await page.locator(".world").boundingBox();
  await page.mouse.wheel(0, -200);
  await page.waitForFunction((before) => document.querySelector(".world").offsetWidth > before + 1, width);

  const before = await player.drawn();
  await player.answer(() => player.click(place));
  assert.equal(player.orders.at(-1).verb, "move");
  assert.notDeepEqual(await player.drawn(), before);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";

// With people on both sides nobody moves unbidden, so each test starts from the scenario's own position.
async function readyToMove(t) {
  const player = await visit(t);
  await player.start();
  await player.untilMove();
  return player;
}

test("one click moves the whole crew after a preview", async (t) => {
  const player = await readyToMove(t);
  const [before, crew] = [await player.drawn(), player.offer("move").figures];
  await player.page.locator(".reach").first().waitFor();
  await player.point(player.groundAhead(4));
  await player.page.locator(".ghost").first().waitFor();

  await player.answer(() => player.click(player.groundAhead(4)));
  assert.deepEqual(player.orders.at(-1).figures, crew);
  assert.notDeepEqual(await player.drawn(), before);
});

test("figures are picked by click, shift-click and box", async (t) => {
  const player = await readyToMove(t);
  const { page } = player;
  const crew = await player.selected();
  const [first, second] = crew.map((id) => player.figure(id));

  await player.click(first.at);
  assert.deepEqual(await player.selected(), [first.id]);
  await page.locator(".figure-details").getByText(first.name).first().waitFor();
  await player.click(first.at);
  assert.deepEqual(await player.selected(), crew);

  await page.keyboard.down("Shift");
  await player.click(first.at);
  assert.deepEqual(await player.selected(), crew.slice(1));
  await player.point(second.at.map((inches) => inches - 0.3));
  await page.mouse.down();
  await player.point(second.at.map((inches) => inches + 0.3));
  await page.mouse.up();
  await page.keyboard.up("Shift");
  assert.deepEqual(await player.selected(), [second.id]);

  await page.getByRole("button", { name: "Select all" }).click();
  assert.deepEqual(await player.selected(), crew);
});

test("a figure that is dragged moves alone, and undo takes it back", async (t) => {
  const player = await readyToMove(t);
  const [before, [id]] = [await player.drawn(), player.offer("move").figures];
  await player.answer(async () => {
    await player.point(player.figure(id).at);
    await player.page.mouse.down();
    await player.point(player.groundAhead(5));
    await player.page.mouse.up();
  });
  assert.deepEqual(player.orders.at(-1).figures, [id]);
  assert.notDeepEqual(await player.drawn(), before);

  await player.answer(() => player.button("Undo").click());
  assert.deepEqual(await player.drawn(), before);
  assert.ok(await player.button("Undo").isDisabled());
});

test("a mode picked by its number shows its chances, and wins the click", async (t) => {
  const player = await readyToMove(t);
  await player.closeIn("charge");
  const number = player.view.prompt.offers.indexOf(player.offer("charge")) + 1;
  const target = player.figure(player.offer("charge").targets[0]);
  await player.page.keyboard.press(`${number}`);
  await player.point(target.at);
  assert.match(await player.page.locator(".chance").first().innerText(), /\d%/);
  await player.answer(() => player.click(target.at));
  assert.deepEqual([player.orders.at(-1).verb, player.orders.at(-1).target], ["charge", target.id]);
});

test("a refusal says why, links to its clause and changes nothing", async (t) => {
  const player = await readyToMove(t);
  const { page } = player;
  const [before, { id }] = [await player.drawn(), player.view.prompt];
  const unarmed = player.offer("move").figures.find((figure) => player.figure(figure).silhouette === "cutlass");
  const farthest = player.enemies.at(-1);
  await player.click(player.figure(unarmed).at);
  await player.point(farthest.at);
  const why = await page.locator(".refusal").innerText();

  await player.click(farthest.at);
  const notice = page.getByRole("alert");
  await notice.getByText(why).waitFor();
  assert.equal(player.view.prompt.id, id);
  assert.deepEqual(await player.drawn(), before);

  const link = notice.getByRole("button", { name: "Rule" });
  const clause = await link.innerText();
  await link.click();
  await page.locator(`#clause-${clause}[aria-current]`).waitFor();
});

test("the ruler measures a drag", async (t) => {
  const player = await readyToMove(t);
  const [from, to] = [player.groundNear([12, 11]), player.groundNear([18, 11])];
  await player.button("Ruler").click();
  await player.point(from);
  await player.page.mouse.down();
  await player.point(to);
  await player.page.mouse.up();
  const inches = Number.parseInt(await player.page.locator(".ruler .tag").textContent(), 10);
  assert.ok(Math.abs(inches - Math.hypot(from[0] - to[0], from[1] - to[1])) <= 1, `it read ${inches}`);
  assert.ok(player.orders.every(({ verb }) => verb !== "move"));
});

test("a standing order is kept", async (t) => {
  const player = await readyToMove(t);
  const { page } = player;
  await player.button("Settings").click();
  await page.getByRole("radio", { name: "Never" }).first().click();
  await page.reload();
  await player.button("Settings").click();
  assert.ok(await page.getByRole("radio", { name: "Never" }).first().isChecked());
});

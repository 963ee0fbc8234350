// The table-side assistant, on a phone and with real dice.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, visit } from "./browser.mjs";
import { Clerk } from "./clerk.mjs";

const GAMES = ["tavern-brawl", "the-ford", "ship-duel", "treasure-island", "wood-for-the-steamer"];

async function sitDown(t, scenario, rules) {
  const clerk = new Clerk(await visit(t, { screen: PHONE, rules }));
  await clerk.start(scenario);
  await clerk.typeRolls();
  return clerk;
}

async function untilAShot(clerk) {
  while (!(await clerk.shoot())) {
    await clerk.goOn();
    await clerk.typeRolls();
  }
}

for (const scenario of GAMES) {
  test(`a round of ${scenario} is played with typed dice, an undo and a reload`, async (t) => {
    const clerk = await sitDown(t, scenario);
    const { page, player } = clerk;
    await untilAShot(clerk);
    const { round } = clerk.view.scene;
    const { title, count, sides, clause } = clerk.view.rolling.roll;
    const call = await page.locator(".roll-call").innerText();
    for (const words of [title, clause, `${count > 1 ? count : "a "}D${sides}`]) assert.ok(call.includes(words), call);
    await assertAccessible(page);

    await page.reload();
    await clerk.ready();
    assert.equal(await page.locator(".roll-call").innerText(), call);
    await clerk.typeRolls();
    assert.ok((await page.locator(".latest .clause-link").count()) > 0);
    await assertAccessible(page);

    const shot = player.orders.at(-1);
    await player.button("Undo").tap();
    await clerk.change(() => player.button("Take it back").tap());
    assert.ok(clerk.shot, "the shot is on offer again");
    assert.ok(await clerk.shoot());
    assert.deepEqual(player.orders.at(-1).facts, shot.facts);
    await clerk.typeRolls();

    while (clerk.view.scene.round === round && !clerk.view.outcome) {
      await clerk.goOn();
      await clerk.typeRolls();
    }
    assert.ok(Math.max(...clerk.shots) <= 5, `a shot took ${clerk.shots} taps`);
    assert.ok(player.events.some(({ kind }) => kind === "typed_roll"));
    assert.equal(await page.locator(".world").count(), 0);
  });
}

test("a form folds what is picked, forgets what depended on it, and comes back after an undo", async (t) => {
  const clerk = await sitDown(t, "the-ford");
  const { page, player } = clerk;
  const blank = (name) => page.locator(`[data-blank="${name}"]`);
  assert.equal(await page.locator(".foot .missing").innerText(), await blank("who").locator("legend").innerText());
  await clerk.fill(clerk.shot);
  await blank("cover").tap();
  await blank("who").tap();
  await blank("who").locator(".pick").last().tap();
  await blank("target").locator(".pick").first().waitFor();
  await clerk.fill(clerk.shot);
  assert.ok(!(await blank("cover").getByRole("checkbox").isChecked()));

  await blank("supporters").tap();
  await blank("supporters").locator(".pick").first().tap();
  await page.locator(".outlook .modifier", { hasText: "+1" }).waitFor();
  await assertAccessible(page);
  const go = await page.locator(".foot .go").boundingBox();
  assert.ok(go.y > PHONE.viewport.height * 0.8, "the button is in a thumb's reach");
  await clerk.confirm();
  const { values } = player.orders.at(-1).facts.find(({ name }) => name === "supporters");
  assert.equal(values.length, 1);
  const supporter = player.figure(values[0]);

  await clerk.change(() => player.button("Undo").tap());
  assert.ok((await blank("supporters").innerText()).includes(supporter.name));

  await clerk.change(() => page.getByRole("switch", { name: "Real dice" }).tap());
  await clerk.confirm();
  assert.equal(clerk.view.rolling, undefined);
  assert.ok((await page.locator(".latest .dice").count()) > 0);
});

test("the records of a big game can be searched and corrected, and its log replayed", async (t) => {
  const clerk = await sitDown(t, "sack-of-the-port");
  const { page, player } = clerk;
  const figures = () => clerk.view.scene.figures;
  await player.button("Records").tap();
  assert.equal(figures().length, 300);
  assert.equal(await page.locator("button.member").count(), 0, "the groups start folded");
  await assertAccessible(page);

  const { id, name } = figures().find(({ leader }) => leader);
  await page.getByRole("searchbox").fill(name);
  await page.locator("button.member", { hasText: name }).first().tap();
  await player.button("Remove").tap();
  await player.until(() => player.events.some(({ kind }) => kind === "overruled"));
  assert.deepEqual(player.rulings, [{ kind: "remove", figure: id, points: 0 }]);
  assert.ok(!figures().some((figure) => figure.id === id && !figure.fallen));
  await player.button("Turn").tap();
  await player.button("Undo").tap();
  await clerk.change(() => player.button("Take it back").tap());
  assert.ok(figures().some((figure) => figure.id === id));

  await player.button("Scores and log").tap();
  await player.button("Replay or download").tap();
  await player.link("Replay").tap();
  await page.locator(".replay-log li", { hasText: "Typed in" }).first().waitFor();
  assert.equal(await page.locator(".world").count(), 0);
  await player.link("Front page").tap();
  await page.locator(".stored", { hasText: "At a real table" }).waitFor();
});

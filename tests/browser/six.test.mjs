import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, follow, PHONE } from "./browser.mjs";
import { card, give, invite, LAPTOP, linkOf, nextToPlay, pass, sitDown } from "./multiplayer.mjs";

const NAMES = ["One", "Two", "Three", "Four", "Five", "Six"];
const LEAVER = 3;

test("six browsers play Treasure Island, one of them a phone, and one drops out and returns", async (t) => {
  const host = await invite(t, "treasure-island", { rules: ["rounds=2"] });
  const [links, players] = [[], []];
  for (const [side, name] of NAMES.entries()) {
    links.push(await linkOf(host, side));
    players.push(await sitDown(t, links[side], name, side === 0 ? { screen: PHONE } : {}));
  }
  const [phone] = players;
  await host.page.getByText("6 of 6 have joined").waitFor();
  await host.button("To the table").click();

  for (let next = await nextToPlay(players); next.offer("deploy"); next = await nextToPlay(players)) await pass(next);
  for (const player of players) await player.until(() => player.offer("play"));
  const deployed = phone.view.orders;

  for (const [side, { page, view }] of players.entries()) {
    assert.deepEqual(
      view.scene.hands.filter(({ cards }) => cards.length > 0).map((hand) => hand.side),
      [side],
    );
    assert.match(await page.title(), /^● Your turn/);
  }
  assert.equal(await host.page.locator(".held-card").count(), 0);

  await pass(players[LEAVER]);
  await players[LEAVER].page.waitForFunction(() => !document.title.includes("Your turn"));
  await players[LEAVER].page.close();
  const stayers = players.filter((_, side) => side !== LEAVER);
  // News of the leaver's card must not be taken for the answer to somebody's own.
  for (const stayer of stayers) await stayer.until(() => stayer.view.orders > deployed);
  const stalled = () =>
    stayers.some(({ view }) => view.orders >= deployed + 6 && view.waiting_for.join() === `${LEAVER}`);
  while (!stalled()) await pass(await nextToPlay(stayers));
  await phone.page.getByText(/Four \(.*\), who is not connected/).waitFor();
  await card(host, "Not connected").getByText("Four").waitFor();
  await assertAccessible(phone.page);

  const back = await follow(t, links[LEAVER], { screen: LAPTOP });
  players[LEAVER] = back;
  await card(back, "While you were away").getByText(phone.events.at(-1).text).last().waitFor();
  await card(host, "Not connected").waitFor({ state: "detached" });
  await back.button("Carry on").click();

  let moved = false;
  for (let player = back; !player.view.outcome; player = await nextToPlay(players)) {
    if (player !== phone || moved || !player.offer("move")) {
      await pass(player);
      continue;
    }
    await give(phone, async () => {
      await phone.tap(phone.groundAhead(2));
      await phone.page.getByRole("button", { name: "or tap there again" }).click();
    });
    moved = phone.orders.at(-1).to !== undefined;
  }
  assert.ok(moved);

  await host.page.locator(".result").waitFor();
  for (const player of players) {
    await player.page.locator(".result").getByText(host.view.outcome.reason).waitFor();
    assert.deepEqual(await player.drawn(), await host.drawn());
  }
});

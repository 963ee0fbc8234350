import assert from "node:assert/strict";
import { test } from "node:test";
import { scratch } from "../server/table.mjs";
import { assertAccessible, follow, PHONE, visit } from "./browser.mjs";
import { card, invite, LAPTOP, linkCard, linkOf, log, nextToPlay, pass, sitDown } from "./multiplayer.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const [SPECTATORS, REFEREE] = [2, 3];

const heading = (player, name) => player.page.getByRole("heading", { name }).waitFor();

async function say(player, text) {
  await player.page.getByRole("textbox", { name: "Say something" }).fill(text);
  await player.button("Say it").click();
  await log(player).getByText(text).waitFor();
}

test("behind a proxy, the sheet of links asks nobody to join the Wi-Fi", async (t) => {
  const flags = ["--no-browser", "--data", scratch(), "--proxy", "club.example"];
  const { page } = await invite(t, "tavern-brawl", { flags });
  await page.getByText("open your side’s link").waitFor();
  assert.equal(await page.getByText("Wi-Fi").count(), 0);
  await page.getByRole("combobox", { name: "Address" }).selectOption({ index: 1 });
  await page.getByText("on this computer only. For phones, choose another address").waitFor();
});

test("a club game", async (t) => {
  const host = await invite(t, "tavern-brawl");
  const links = [];
  for (let index = 0; index <= REFEREE; index++) links.push(await linkOf(host, index));
  await assertAccessible(host.page);

  const asked = [];
  const overhear = (page) => page.on("request", (request) => asked.push(request.url(), request.headers().referer));
  const first = await sitDown(t, links[0], MARKUP, { prepare: overhear });
  const second = await sitDown(t, links[1], "Second");
  const spectator = await follow(t, links[SPECTATORS], { screen: LAPTOP });
  const players = [first, second];
  await linkCard(host, SPECTATORS).getByText("1 screen watching").waitFor();

  await t.test("keeps its tokens out of titles and requests, and the host's out of the address", async () => {
    const token = links[0].split("/").at(-1);
    assert.ok(token.length >= 16 && asked.length > 0);
    assert.ok(![...asked, await first.page.title()].join().includes(token));
    assert.doesNotMatch(host.page.url(), /#\/host/);
  });

  await t.test("flags the tab of whoever is waited for, and names them to the rest", async () => {
    const player = await nextToPlay(players);
    await player.page.waitForFunction(() => document.title.startsWith("● Your turn"));
    await spectator.page
      .locator(".asking")
      .getByText(player === first ? MARKUP : "Second")
      .waitFor();
    assert.doesNotMatch(await players.find((other) => other !== player).page.title(), /Your turn/);
  });

  await t.test("carries a whisper to one seat only, and names and chat stay text", async () => {
    await first.page.getByRole("combobox", { name: "Who hears it" }).selectOption("1");
    await say(first, `Psst ${MARKUP}`);
    await log(second).getByText(`Psst ${MARKUP}`).waitFor();
    await say(second, "Aloud");
    for (const onlooker of [spectator, host]) {
      await log(onlooker).getByText("Aloud").waitFor();
      assert.ok(!JSON.stringify(onlooker.events).includes("Psst"));
    }
    for (const { page } of [second, spectator, host]) {
      await page.locator(".scores").getByText(MARKUP).waitFor();
      assert.equal(await page.locator("img").count(), 0);
    }
    assert.equal(await spectator.page.getByRole("textbox").count(), 0);
    await assertAccessible(second.page);
    await assertAccessible(spectator.page);
  });

  await t.test("shows everybody where a player points, and that is no order", async () => {
    const player = await nextToPlay(players);
    const [seen, given] = [spectator.page.locator(".ping .ping-ring").waitFor(), player.orders.length];
    await player.button("Point, for all to see").click();
    await player.click(player.figure(0).at);
    await seen;
    assert.equal(player.orders.length, given);
  });

  await t.test("goes back past a roll only if the other player agrees", async () => {
    let asker;
    do {
      asker = await nextToPlay(players);
      await pass(asker);
    } while (asker.view.can_undo);
    const [other, { orders }] = [players.find((player) => player !== asker), asker.view];
    const propose = async () => {
      await asker.button("Undo").click();
      await asker.button("Ask the others").click();
      await card(asker, "Take it back?").getByText("Waiting for").waitFor();
    };

    await propose();
    await other.button("Let it stand").waitFor();
    await assertAccessible(other.page);
    await other.button("Let it stand").click();
    await card(asker, "Take it back?").waitFor({ state: "detached" });
    assert.equal(asker.view.orders, orders);

    await propose();
    await other.button("Allow it").click();
    await log(spectator).getByText("At the request of").waitFor();
    assert.equal(spectator.view.orders, orders - 1);
  });

  await t.test("gives the referee's tools to the referee's link, and not to a player", async () => {
    const referee = await follow(t, links[REFEREE], { screen: PHONE });
    const { id, at } = spectator.view.scene.figures[0];
    await referee.button("Referee").click();
    await referee.button("Remove").click();
    await referee.page.keyboard.press("0");
    await referee.tap(at);
    await referee.page.getByText("again to remove").waitFor();
    await assertAccessible(referee.page);
    await referee.tap(at);
    await log(first).getByText("The referee takes").last().waitFor();
    await first.page.locator(`.pieces [data-figure="${id}"]`).waitFor({ state: "detached" });
    assert.equal(await first.button("Referee").count(), 0);

    await first.page.getByRole("combobox", { name: "Who hears it" }).selectOption("referee");
    await say(first, "Is that fair?");
    await referee.until(() => referee.events.some(({ text }) => text.includes("Is that fair?")));
    await say(second, "Carry on");
    assert.ok(!JSON.stringify(second.events).includes("Is that fair?"));
    await referee.page.close();
  });

  await t.test("lets the computer stand in for a player, and hands the seat back", async () => {
    const player = await nextToPlay(players);
    const [{ orders }, chooser] = [player.view, linkCard(host, player.view.seat).getByRole("combobox")];
    await chooser.selectOption("Regular");
    await card(player, "The computer has your seat").waitFor();
    await player.until(() => player.view.orders > orders);
    await chooser.selectOption("By link");
    await card(player, "The computer has your seat").waitFor({ state: "detached" });
  });

  await t.test("turns away a replaced link, and a missing one, and says what to do", async () => {
    await linkCard(host, 1).getByRole("button", { name: "Replace the link" }).click();
    await host.button("Replace it").click();
    await heading(second, "This link does not work");
    await second.page.reload();
    await heading(second, "This link does not work");
    await assertAccessible(second.page);
    await second.page.goto(await linkOf(host, 1));
    await second.page.locator(".scores").getByText("You ·").waitFor();

    await first.link("Front page").click();
    await heading(first, "You need a link");
    await first.link("Continue").click();
    await log(first).getByText("Aloud").waitFor();
  });
});

test("a shared screen is turned to a side that is not waited for, and back", async (t) => {
  const player = await visit(t, { screen: LAPTOP });
  await player.start();
  const { seat } = player.view;
  await player.button("Players").click();
  await player.button("Turn the screen to it").click();
  await player.until(() => player.view.seat !== seat);
  await player.button("Turn the screen back").click();
  await player.asked();
  assert.equal(player.view.seat, seat);
});

test("a shared screen shows a whisper to the seat that it is for, and not to its others", async (t) => {
  const host = await visit(t, { screen: LAPTOP });
  await host.start("treasure-island", 4);
  await host.acceptPlaces();
  const shown = host.view.seat;
  const [speaker, hearer] = [0, 1, 2, 3].filter((side) => side !== shown);
  await host.button("Players").click();
  const guest = await sitDown(t, await linkOf(host, speaker), "Ann");
  await host.button("To the table").click();
  await guest.page.getByRole("combobox", { name: "Who hears it" }).selectOption(String(hearer));
  await say(guest, "Psst");
  await say(guest, "Psst again");

  for (const [side, lines] of [
    [hearer, 2],
    [shown, 0],
  ]) {
    await host.button("Players").click();
    await linkCard(host, side).getByRole("button", { name: "Turn the screen to it" }).click();
    await host.until(() => host.view.seat === side);
    await host.page.getByRole("button", { name: `${host.board.sides[side].name} Look at your cards` }).click();
    await host.page.locator("button.card-back").waitFor({ state: "detached" });
    await host.page.waitForFunction(
      (count) => document.querySelectorAll('[role="log"] .whisper').length === count,
      lines,
    );
  }
});

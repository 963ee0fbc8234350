import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";

test("a tavern brawl is played to its result by clicking, and survives a reload", async (t) => {
  const player = await visit(t, { rules: [] });
  const { page } = player;
  await player.play.click();
  await player.asked();
  assert.equal(player.board.scenario, "tavern-brawl");

  // The dice can end a brawl at once. Then another game is needed to get a position in mid-play.
  const isMidway = () => player.view.prompt && player.view.orders > 1 && player.orders.at(-1)?.to;
  while (!isMidway()) await (player.view.outcome ? player.playAgain() : player.playOneOrder());
  const [midway, log] = [await player.drawn(), await page.getByRole("log").innerText()];
  assert.ok(player.events.some(({ cues }) => cues.some(({ type }) => type === "slide_cue")));
  await page.reload();
  await player.asked();
  assert.deepEqual(await player.drawn(), midway);
  assert.equal(await page.getByRole("log").innerText(), log);

  while (!player.view.outcome) await player.playOneOrder();
  const { outcome, orders } = player.view;
  const result = await page.getByRole("dialog").innerText();
  assert.ok(result.startsWith(["You win!", "You lose"][outcome.winners[0]] ?? "A draw"));
  assert.ok(result.includes(outcome.reason));
  assert.match(result, /Lost.*Luck/s);
  const end = await player.drawn();

  await t.test("its replay steps and scrubs to the same end", async () => {
    await player.link("Replay").click();
    await player.button("Step forward").click();
    await page.getByText(`Order 1 of ${orders}.`).waitFor();
    await player.button("Play").click();
    await page.getByText(`Order 1 of ${orders}.`).waitFor({ state: "detached" });
    await page.getByRole("slider").press("End");
    await page.getByRole("log").getByText(outcome.reason).waitFor();
    assert.deepEqual(await player.drawn(), end);
  });

  await t.test("it can be played again, and is listed as finished", async () => {
    await player.link("See the result").click();
    const finished = page.url();
    await player.playAgain();
    assert.notEqual(page.url(), finished);
    assert.equal(player.board.scenario, "tavern-brawl");
    await player.link("Front page").click();
    await page.getByRole("region", { name: "Finished games" }).getByRole("link", { name: "Replay" }).first().waitFor();
  });
});

test("an unfinished game waits on the front page until it is deleted", async (t) => {
  const player = await visit(t);
  await player.start();
  await player.playOneOrder();
  const position = await player.drawn();

  await player.link("Front page").click();
  await player.link("Continue").click();
  await player.asked();
  assert.deepEqual(await player.drawn(), position);

  const address = player.page.url();
  await player.link("Front page").click();
  await player.button(`Delete ${player.board.title}`).click();
  await player.button("Delete it").click();
  await player.link("Continue").waitFor({ state: "detached" });
  await player.page.goto(address);
  await player.page.getByRole("heading", { name: "That cannot be opened" }).waitFor();
});

test("people who share a screen are told whose decision it is", async (t) => {
  const player = await visit(t);
  await player.start();
  const asked = new Set();
  while (asked.size < 2) {
    const { side } = player.view.prompt;
    assert.match(
      await player.page.locator(".who").innerText(),
      new RegExp(`${player.board.sides[side].name}: your`, "i"),
    );
    asked.add(side);
    await player.pressMain();
    assert.equal(player.orders.at(-1).side, side);
  }
});

test("a move is played as a slide, with its words", async (t) => {
  const player = await visit(t, { speed: "normal" });
  await player.start();
  await player.untilMove();
  await player.page
    .locator(".figure.selected")
    .first()
    .evaluate((figure) => {
      window.steps = 0;
      // A figure is drawn afresh on another sheet while it moves, so it is known by its number.
      new MutationObserver((changes) => {
        if (changes.some(({ target }) => target.dataset.figure === figure.dataset.figure)) window.steps++;
      }).observe(figure.closest(".world"), { attributeFilter: ["transform"], subtree: true });
    });
  await player.answer(() => player.click(player.groundAhead(5)));
  assert.ok((await player.page.evaluate(() => window.steps)) > 2);
  await player.page.locator(".caption, .banner").first().waitFor();
});

test("Skip ends what is being played", async (t) => {
  const player = await visit(t, { speed: "slow" });
  const { page } = player;
  await player.start();
  // With the page's time stopped, nothing but Skip can end it.
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request(() => draw(0));
  });
  await player.answer(async () => {
    await page.locator(".command-bar .main").click();
    await page.getByRole("button", { name: "Skip" }).click();
  });
  assert.ok((await page.locator(".asking").innerText()).includes(player.view.prompt.text));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";
import { card, LAPTOP, log } from "./multiplayer.mjs";

/** Stands between the page and its server. It can be cut, held `down`, or made `deaf` to the server. */
class Line {
  down = false;
  deaf = false;
  connections = 0;

  tap = (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      if (this.down) return socket.close();
      this.socket = socket;
      this.deaf = false;
      this.connections++;
      socket.connectToServer().onMessage((message) => this.deaf || socket.send(message));
    });
}

test("a poor connection", async (t) => {
  const line = new Line();
  const prepare = async (page) => {
    await page.clock.install();
    await line.tap(page);
  };
  const player = await visit(t, { screen: LAPTOP, prepare });
  const { page } = player;
  const chat = page.getByRole("textbox", { name: "Say something" });
  await player.start();

  await t.test("is announced when it is lost, and mended with nothing forgotten", async () => {
    const position = await player.drawn();
    await chat.fill("Half a thought");
    line.down = true;
    await line.socket.close();
    await page.getByRole("alert").getByText("Lost touch").waitFor();
    line.down = false;
    await player.asked();
    assert.equal(await page.getByRole("alert").innerText(), "");
    assert.deepEqual(await player.drawn(), position);
    assert.equal(await chat.inputValue(), "Half a thought");
  });

  await t.test("gives an order once, though its answer was lost and it was sent again", async () => {
    const { orders } = player.view;
    line.deaf = true;
    await player.answer(async () => {
      await page.locator(".command-bar .main").click();
      await player.until(() => player.view.orders > orders);
      await line.socket.close();
    });
    assert.deepEqual(player.orders, [player.orders[0], player.orders[0]]);
    assert.equal(player.view.orders, orders + 1);
    assert.equal(await page.getByRole("alert").innerText(), "");
  });

  await t.test("is replaced when it falls silent, and what was missed is shown", async () => {
    const { connections } = line;
    line.deaf = true;
    await player.button("Say it").click();
    await player.until(() => player.events.at(-1)?.kind === "say");
    while (line.connections === connections) await page.clock.fastForward(5000);
    await card(player, "While you were away").getByText("Half a thought").waitFor();
    await page.waitForFunction(() => document.querySelector(".chat input").value === "");
    assert.equal(await log(player).getByText("Half a thought").count(), 1);
  });

  await t.test("keeps up while its tab is hidden and draws no frames", async () => {
    await player.button("Carry on").click();
    await page.evaluate(() => {
      localStorage["grapeshot.speed"] = "slow";
    });
    await page.reload();
    await player.asked();
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      window.requestAnimationFrame = () => 0;
    });
    await player.answer(() => page.keyboard.press("e"));
    await card(player, "While you were away").getByText(player.events.at(-1).text).last().waitFor();
  });
});

// Conceding, the log's marks, remembered standing orders, and what a page says when something is refused or gone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";
import { invite, LAPTOP, linkOf, log, sitDown } from "./multiplayer.mjs";

test("a player concedes, the list names the winner, and no click in the replay is lost", async (t) => {
  const player = await visit(t, { screen: LAPTOP });
  const { page } = player;
  await player.start("the-ford");
  for (let order = 0; order < 5; order++) await player.pressMain();
  const winner = player.board.sides[1 - player.view.seat].name;
  await player.button("Settings").click();
  await player.button("Concede…").click();
  await player.button("Concede").click();
  await page.getByRole("dialog").getByText(`Victory to ${winner}, by concession.`).waitFor();

  await player.link("Front page").last().click();
  await page.getByText(`Won by ${winner}`).waitFor();
  await player.link("Replay").click();
  await player.button("Step forward").evaluate((button) => {
    for (let click = 0; click < 4; click++) button.click();
  });
  await page.getByText("Order 4 of 6.").waitFor();
});

test("pointing at a line of the log rings the figure that it names", async (t) => {
  const player = await visit(t);
  await player.start("the-ford");
  const [id] = player.offer("move").figures;
  await player.click(player.figure(id).at);
  await player.answer(() => player.click(player.groundAhead(0)));
  const { name, at } = player.figure(id);
  await log(player).getByText(name).hover();
  const ring = player.page.locator(".named-in-log");
  assert.deepEqual(await ring.evaluate(({ cx, cy }) => [cx, cy].map((it) => Number(it.baseVal.valueAsString))), at);
  await player.point(at);
  await ring.waitFor({ state: "detached" });
});

test("“Ask me” carries over to the next game", async (t) => {
  const player = await visit(t, { screen: LAPTOP });
  const isAsking = () => player.view.standing_orders[0].answer === "ask";
  await player.start("the-ford", 1);
  await player.button("Settings").click();
  await player.page.getByRole("radio", { name: "Ask me" }).click();
  await player.until(isAsking);
  await player.button("Close").click();
  await player.link("Front page").click();
  await player.start("hedgerows", 1);
  await player.until(() => player.board.scenario === "hedgerows" && isAsking());
});

test("a choice that is refused says so on its own sheet", async (t) => {
  const misspell = () => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      send.call(this, message.replace('"question":"react"', '"question":"retreat"'));
    };
  };
  const player = await visit(t, { screen: LAPTOP, prepare: (page) => page.addInitScript(misspell) });
  await player.start("the-ford");
  await player.button("Settings").click();
  await player.page.getByRole("radio", { name: "Never" }).click();
  await player.page.getByRole("dialog").getByRole("alert").getByText("standing order").click();
});

test("a line sent twice in haste is said once, a guest's phone buzzes, and a deleted game wants nobody", async (t) => {
  const host = await invite(t, "the-ford");
  const noteBuzzes = () => {
    self.buzzes = 0;
    navigator.vibrate = () => ++self.buzzes;
  };
  const prepare = (page) => page.addInitScript(noteBuzzes);
  const guests = [];
  for (const side of [0, 1]) guests.push(await sitDown(t, await linkOf(host, side), `Guest ${side}`, { prepare }));
  const [first, second] = guests[0].view.prompt ? guests : guests.reverse();

  const field = first.page.getByRole("textbox", { name: "Say something" });
  await field.fill("Ahoy");
  await field.evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]);
  await first.page.locator(".command-bar .main").click();
  await second.page.waitForFunction(() => self.buzzes === 1 && document.title.includes("Your turn"));
  assert.equal(await log(second).getByText("Ahoy").count(), 1);

  await host.button("Close").click();
  await host.link("Front page").click();
  await host.button("Delete The Ford").click();
  await host.button("Delete it").click();
  await second.page.waitForFunction(() => !document.title.includes("Your turn"));
});

test("no words of a game's set-up overflow their sheet on a laptop", async (t) => {
  const player = await visit(t, { screen: { viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" } });
  const sheet = player.page.getByRole("dialog");
  for (const scenario of ["tavern-brawl", "ship-duel", "the-ford", "treasure-island", "the-rescue"]) {
    await player.page.locator(`[data-scenario="${scenario}"]`).getByRole("button", { name: "Set up" }).click();
    await sheet.getByText("plays at this screen").waitFor();
    const spilt = await sheet.evaluate((dialog) => {
      const spills = (part) =>
        part.getBoundingClientRect().right > dialog.getBoundingClientRect().right ||
        part.scrollWidth > part.clientWidth + 1;
      return [...dialog.querySelectorAll("p, legend, label")].filter(spills).map((part) => part.textContent);
    });
    assert.deepEqual(spilt, []);
    await player.page.keyboard.press("Escape");
  }
});

test("a hidden tab is notified when its turn comes", async (t) => {
  const host = await invite(t, "the-ford");
  const hideAndNote = () => {
    Object.defineProperty(document, "hidden", { value: true });
    self.notified = [];
    self.Notification = class extends EventTarget {
      static permission = "granted";
      constructor(title, { body }) {
        super();
        self.notified.push([title, body]);
      }
      close() {}
    };
  };
  const prepare = (page) => page.addInitScript(hideAndNote);
  const guests = [];
  for (const side of [0, 1]) guests.push(await sitDown(t, await linkOf(host, side), `Guest ${side}`, { prepare }));
  const [first, second] = guests[0].view.prompt ? guests : guests.reverse();
  const notified = () => second.page.evaluate(() => self.notified);
  assert.deepEqual(await notified(), []);

  await first.page.locator(".command-bar .main").click();
  await second.page.waitForFunction(() => self.notified.length > 0);
  assert.deepEqual(await notified(), [["Your turn", "The Ford"]]);
});

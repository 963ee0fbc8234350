import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";

const MARKUP = '<img src="x" onerror="document.title=1"> **ahoy** &amp;';

test("a log line opens the rulebook at its clause, beside the table", async (t) => {
  const player = await visit(t);
  const { page } = player;
  await player.start();
  await page.getByRole("log").getByRole("button", { name: "Rule A5" }).last().click();

  const clause = page.locator(".clause[aria-current]");
  assert.match(await clause.innerText(), /^A5 S A move is/);
  const [{ x, y }, table] = [await clause.boundingBox(), await page.getByRole("application").boundingBox()];
  assert.ok(x >= table.x + table.width && y > 0 && y < page.viewportSize().height / 2);
  assert.match(await clause.locator("abbr").first().getAttribute("title"), /source/);
  await page.getByRole("cell", { name: "musket", exact: true }).waitFor();
  await page.locator("#clause-T3").waitFor();
});

test("markup in chat stays text, and a free roll is logged", async (t) => {
  const player = await visit(t);
  const log = player.page.getByRole("log");
  await player.start();
  await player.page.getByRole("textbox", { name: "Say something" }).fill(MARKUP);
  await player.button("Say it").click();
  await log.getByText(MARKUP).waitFor();
  assert.equal(await player.page.locator("img").count(), 0);

  await player.button("Roll some dice").click();
  await player.page.getByLabel("Sides").fill("20");
  await player.button("Roll").click();
  await log.getByText(/D20/i).waitFor();
});

test("markup in a speech stays text", async (t) => {
  const player = await visit(t);
  const { page } = player;
  await player.start();
  await player.closeIn("speak");
  await page.locator('.offer[data-verb="speak"]').click();
  await player.click(player.figure(player.offer("speak").targets[0]).at);
  await page.getByRole("dialog").getByRole("textbox").fill(MARKUP);
  await player.answer(() => page.keyboard.press("Enter"));
  await page.getByRole("log").getByText(MARKUP).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

test("a log of 10,000 lines shows its end, and earlier lines on request", async (t) => {
  const log = Array.from({ length: 10_000 }, (_, i) => ({ kind: "line", clause: "A1", text: `Line ${i}.`, cues: [] }));
  const prepare = (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      socket.connectToServer().onMessage((message) => {
        const reply = JSON.parse(message);
        if (reply.answer.type === "opened") Object.assign(reply.answer, { log, seen: log.length });
        socket.send(JSON.stringify(reply));
      });
    });
  const player = await visit(t, { prepare });
  await player.start();
  const lines = player.page.locator(".log li");
  const shown = await lines.count();
  assert.ok(shown < 1000);
  const last = await lines.getByText("Line 9999.").boundingBox();
  assert.ok(last.y < player.page.viewportSize().height);
  await player.page.getByRole("button", { name: "Show earlier lines" }).click();
  assert.ok((await lines.count()) > shown);
});

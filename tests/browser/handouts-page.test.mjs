import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { output, read } from "../cli/program.mjs";
import { Client, serveSeeded } from "../server/table.mjs";
import { assertAccessible, PHONE, visit } from "./browser.mjs";
import { assertNothingClipped, printed } from "./paper.mjs";

async function openHandouts(page, title, change) {
  await page.getByRole("button", { name: `Set up ${title}`, exact: true }).click();
  await change?.(page.getByRole("dialog"));
  await page.getByRole("dialog").getByRole("button", { name: "Handouts" }).click();
  await page.getByRole("heading", { name: "To cut out" }).waitFor();
}

async function save(page, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return { file: saved.suggestedFilename(), text: readFileSync(await saved.path(), "utf8") };
}

test("briefings are saved apart, even while they are on the screen", async (t) => {
  const { page } = await visit(t);
  await openHandouts(page, "Wood for the Steamer");
  await page.getByRole("checkbox", { name: "Show private sheets" }).check();
  const [open, secret] = [await save(page, "Save the shared sheets"), await save(page, "Save the private sheets")];
  assert.doesNotMatch(open.text, /your grandfathers/);
  assert.match(secret.text, /your grandfathers/);
  output(`print wood-for-the-steamer --out ${open.file}`);
  for (const { file, text } of [open, secret]) assert.ok(text === read(file), `${file} is not what \`print\` writes`);
});

test("the set-up's button gives handouts with its house rules, to print or to save", async (t) => {
  const { page } = await visit(t);
  await openHandouts(page, "Uncharted Isles", (form) => form.getByRole("radio", { name: "small" }).check());
  assert.deepEqual(await page.locator("[data-part=reference] .columns mark").allTextContents(), ["A small pile."]);

  const islands = await page.locator(".map .terrain").first().innerHTML();
  await page.getByRole("button", { name: "Roll again" }).click();
  await page.getByText("seed 2").waitFor();
  assert.notEqual(await page.locator(".map .terrain").first().innerHTML(), islands);

  const { text } = await save(page, "Save all as a file");
  output("print uncharted-isles --set dig_four=small --seed 2 --out same.html");
  assert.ok(text === read("same.html"), "it is not the file that `print` writes");

  await page.getByRole("checkbox", { name: "Cut-outs" }).uncheck();
  const pages = await printed(page, "A4");
  await assertNothingClipped(page, pages);
  assert.ok(!pages.some(({ text }) => /Tocutout|Frontpage/.test(text)));
  await page.evaluate(() => addEventListener("beforeprint", () => Object.assign(window, { asked: true })));
  await page.getByRole("button", { name: "Print", exact: true }).click();
  await page.waitForFunction(() => window.asked);
});

test("on a phone the sheets fit, and briefings print but stay off the screen until asked for", async (t) => {
  const { page } = await visit(t, { screen: PHONE });
  await openHandouts(page, "Wood for the Steamer");
  const secret = page.getByText("where your grandfathers are buried").first();
  assert.equal(await secret.isVisible(), false);
  const pages = await printed(page, "Letter");
  await assertNothingClipped(page, pages);
  assert.match(pages.at(-1).text, /yourgrandfathers/);
  await page.getByRole("checkbox", { name: "Show private sheets" }).check();
  assert.equal(await secret.isVisible(), true);
  await assertAccessible(page);
});

test("no guest is given handouts, which hold every briefing", async (t) => {
  const server = await serveSeeded(t);
  const host = await Client.of(server);
  await host.start("wood-for-the-steamer", ["person", "person"]);
  const ask = { scenario: "wood-for-the-steamer" };
  assert.match((await host.ask("get_handouts", ask)).html, /your grandfathers/);
  assert.match((await host.request("get_handouts", { ...ask, seed: -1 })).problem.message, /whole number/);
  const { links } = await host.ask("get_links");
  assert.ok(links.length >= 3);
  for (const { token } of links) {
    const guest = await Client.of(server, { token });
    assert.equal((await guest.request("get_handouts", ask)).problem.message, "only the host may do that");
  }
});

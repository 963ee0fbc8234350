import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import "../cli/lab.mjs";
import { folder, json, read, write } from "../cli/program.mjs";
import { assertAccessible, browser, DESKTOP, PHONE } from "./browser.mjs";

const name = "<b>Tom</b> & 'Co'";
write("names.toml", read("mirror.toml").replaceAll('"West"', `"${name}"`).replace('"Mirror"', '"</title><hr>"'));

for (const [screen, flags] of [
  [DESKTOP, "--bots regular,random --rotate"],
  [PHONE, "--sweep rounds=3,6"],
]) {
  test(`the page of a play-test with ${flags} stands alone, and keeps names as text`, async (t) => {
    const report = json(`playtest names.toml --games 20 ${flags} --html report.html`);
    const context = await browser.newContext(screen);
    t.after(() => context.close());
    const page = await context.newPage();
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    const address = pathToFileURL(join(folder, "report.html")).href;
    await page.goto(address);
    for (const summary of await page.locator("summary").all()) await summary.click();

    assert.deepEqual(fetched, [address]);
    assert.equal(await page.locator("h1").textContent(), "</title><hr>");
    assert.equal(
      await page.locator(".verdict strong").first().textContent(),
      (report.sweep ?? report).verdict.headline,
    );
    const wins = page.getByRole("row").filter({ hasText: name }).first();
    assert.equal(await wins.locator("td").first().textContent(), String(report.sides[0].wins));
    assert.equal(await page.locator("code").first().textContent(), report.notable[0].command);
    await assertAccessible(page);
  });
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { json } from "../cli/program.mjs";
import { assertAccessible, DESKTOP, PHONE, visit } from "./browser.mjs";

class OddsPage {
  constructor(page) {
    this.page = page;
  }

  static async open(t, address, screen = DESKTOP) {
    const { page, play } = await visit(t, { screen });
    await play.waitFor();
    const odds = new OddsPage(page);
    await odds.go(address);
    return odds;
  }

  async go(address) {
    await this.page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((resolve) => addEventListener("hashchange", () => setTimeout(resolve), { once: true }));
    }, `#/odds${address}`);
  }

  settled = () => this.page.locator('.odds-question[aria-busy="false"]').waitFor();
  form = (number = 1) => this.page.getByRole("form", { name: `Case ${number}` });
  button = (name) => this.page.getByRole("button", { name, exact: true });

  /** One for each case. */
  async chances(measure, value) {
    await this.settled();
    const row = this.page.getByRole("rowheader", { name: value, exact: true });
    const table = this.page.getByRole("table", { name: measure });
    return table.locator("tbody", { has: row }).locator(".share").allTextContents();
  }

  async againstRange() {
    await this.settled();
    const lists = await this.page.locator(".odds-range dl").all();
    return Promise.all(lists.map((list) => list.locator("dt, dd").allTextContents()));
  }
}

for (const screen of [DESKTOP, PHONE]) {
  const width = `${screen.viewport.width} px`;

  test(`every question has a form and its measures' charts at ${width}`, async (t) => {
    const odds = await OddsPage.open(t, "", screen);
    const { page } = odds;
    for (const [place, { game, name, about, example }] of json("odds").questions.entries()) {
      if (screen === PHONE) await page.getByRole("combobox", { name: "Question" }).selectOption({ index: place });
      else await page.getByTitle(about).click();
      await page.getByRole("heading", { name: about }).waitFor();
      await odds.settled();

      const measures = Object.values(json(`odds ${game} ${name} ${example}`.trim()).measures);
      const tables = await page.locator(".odds-bars").all();
      assert.equal(tables.length, measures.length, about);
      for (const [index, table] of tables.entries()) {
        const likeliest = Math.max(
          ...Object.values(measures[index]).map((fraction) =>
            fraction.split("/").reduce((part, whole) => part / whole),
          ),
        );
        const shown = (await table.locator(".share").allTextContents()).map((text) => +text.replace(/[<>%]/g, ""));
        assert.ok(Math.abs(Math.max(...shown) - 100 * likeliest) < 0.051, `${about}: ${shown}`);
      }
      assert.equal(await page.locator(".odds-range").count(), example.includes("range=") ? 1 : 0, about);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), about);
    }
  });

  test(`two cases stand side by side, and outlast a reload, at ${width}`, async (t) => {
    const odds = await OddsPage.open(t, "/ashore/shoot", screen);
    const { page } = odds;
    await odds.form().getByLabel("Shooters").fill("2");
    await odds.form().getByRole("button", { name: "Lower" }).click();
    assert.deepEqual(await odds.chances("Dogs killed", "1"), ["11.1%"]);
    await assertAccessible(page);

    await odds.button("Compare").click();
    await odds.form(2).getByLabel("Range in inches").fill("7");
    assert.deepEqual(await odds.chances("Dogs killed", "1"), ["11.1%", "5.6%"]);
    const [left, right] = await Promise.all([1, 2].map((number) => odds.form(number).boundingBox()));
    assert.ok(left.y === right.y && left.x + left.width <= right.x);

    await odds.form(2).getByLabel("Weapon").selectOption("Pistol");
    await page.getByLabel("Chance of").selectOption("Dogs driven back: 1 or more");
    const steps = [
      ['Up to 6"', "16.7%", 'Up to 15"', "8.3%"],
      ['Up to 4"', "16.7%", 'Up to 8"', "8.3%"],
    ];
    assert.deepEqual(await odds.againstRange(), steps);
    await assertAccessible(page);

    await page.waitForURL(/chance=driven_back/);
    await page.reload();
    assert.deepEqual(await odds.againstRange(), steps);
    assert.deepEqual(await odds.chances("Dogs killed", "1"), ["11.1%", "5.6%"]);

    await odds.button("Remove case 1").click();
    assert.deepEqual(await odds.chances("Dogs killed", "1"), ["5.6%"]);
  });

  test(`house rules are listed, change the answer, and can be set beside the book at ${width}`, async (t) => {
    const odds = await OddsPage.open(t, "/?scenario=treasure-island&set=dig_four%3Dsmall", screen);
    assert.deepEqual(await odds.chances("What is found", "Locals"), ["30.0%"]);
    assert.match(await odds.page.locator(".odds-house").innerText(), /Treasure Island[\s\S]*small.*book has locals/i);
    await odds.button("Compare with the book").click();
    assert.deepEqual(await odds.chances("What is found", "Locals"), ["30.0%", "40.0%"]);
    await assertAccessible(odds.page);

    await odds.page.getByRole("link", { name: "Leave them aside" }).click();
    await odds.page.locator(".odds-house").waitFor({ state: "detached" });
    assert.deepEqual(await odds.chances("What is found", "Locals"), ["40.0%", "40.0%"]);
  });

  test(`thirty a side are exact, and hundreds are an estimate with intervals, at ${width}`, async (t) => {
    const odds = await OddsPage.open(t, "/ashore/brawl?cases=2&1.a=30&1.b=30&2.a=200&2.b=200", screen);
    const [exact, estimated] = await odds.chances("Who tests nerve", "Side A");
    assert.match(exact, /^\d+\.\d%$/);
    assert.match(estimated, /^≈/);
    assert.match(await odds.form(1).getByRole("status").textContent(), /^Exact/);
    assert.match(await odds.form(2).getByRole("status").textContent(), /^An estimate.*within ±\d/);
    assert.match(await odds.page.getByRole("table", { name: "Who tests nerve" }).innerText(), /\d–\d+\.\d%/);
    await odds.page.getByRole("img", { name: "A’s dogs killed" }).waitFor();
    await assertAccessible(odds.page);
  });
}

test("a bad value is explained beside its field, and nothing else is lost", async (t) => {
  const odds = await OddsPage.open(t, "/ashore/shoot?1.shooters=1&1.range=9");
  const { page } = odds;
  await page.getByLabel("Weapon").selectOption("Pistol");
  await odds.settled();
  assert.equal(
    await page.getByRole("alert").filter({ hasText: "Out of range: the pistol reaches 8 inches" }).count(),
    1,
  );
  assert.equal(await page.getByLabel("Range in inches").getAttribute("aria-invalid"), "true");
  assert.equal(await page.locator(".odds-bars").count(), 0);
  assert.equal((await odds.againstRange()).length, 1);
  await assertAccessible(page);

  await page.getByLabel("Range in inches").fill("");
  await page.keyboard.type("3.5");
  await page.getByLabel("Shooters").fill("1.5");
  await page.getByRole("alert").filter({ hasText: "whole number" }).waitFor();
  await page.getByLabel("Shooters").fill("1");
  assert.deepEqual(await odds.chances("Dogs killed", "1"), ["11.1%"]);
  await page.getByRole("slider").press("End");
  assert.deepEqual(await odds.chances("Dogs killed", "1"), ["5.6%"]);
});

test("a mistyped address says what is wrong, as text, and leads back", async (t) => {
  const odds = await OddsPage.open(t, `/ashore/shoot?1.weapon=${encodeURIComponent("<b>gun</b>")}`);
  const { page } = odds;
  await page.getByText('unknown weapon "<b>gun</b>"').waitFor();
  await page.getByRole("link", { name: "Start again" }).click();
  await page.getByRole("table", { name: "Dogs killed" }).waitFor();

  await odds.go("/ashore/nothing");
  await page.getByText("There is no odds question").waitFor();
  await odds.go("/?scenario=treasure-islnd");
  await page.getByText('did you mean "treasure-island"').waitFor();
});

test("Back returns to the last question as it was left", async (t) => {
  const odds = await OddsPage.open(t, "/ashore/duel");
  await odds.page.getByLabel("A’s bonus").fill("0");
  await odds.page.waitForURL(/a_bonus=0/);
  await odds.page.getByRole("link", { name: "Rally" }).click();
  await odds.page.getByRole("rowheader", { name: "Rallies" }).waitFor();
  await odds.page.goBack();
  await odds.page.getByLabel("A’s bonus").waitFor();
  assert.deepEqual(await odds.chances("Result", "Level"), ["44.4%"]);
});

test("the front page leads to the odds, and a scenario's set-up to the odds under its options", async (t) => {
  const { page } = await visit(t, { screen: PHONE });
  await page.getByRole("link", { name: "The odds" }).click();
  await page.getByRole("table", { name: "Inches moved" }).waitFor();
  await page.getByRole("link", { name: "Front page" }).click();
  await page.getByRole("button", { name: "Set up Treasure Island", exact: true }).click();
  await page.getByRole("group", { name: "Digging" }).getByLabel("Small").check();
  await page.getByRole("dialog").getByRole("button", { name: "Odds" }).click();
  assert.deepEqual(await new OddsPage(page).chances("What is found", "Locals"), ["30.0%"]);
});

test("an edit is kept however soon it follows another", async (t) => {
  const odds = await OddsPage.open(t, "/ashore/shoot");
  const { page } = odds;
  await odds.settled();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const shooters = odds.form().getByLabel("Shooters");
  for (let step = 1; step <= 12; step++) {
    await shooters.fill("20");
    await page.clock.runFor(112 + step * 2);
    await shooters.fill(`${step}`);
    await page.clock.runFor(500);
    assert.match(await page.evaluate(() => location.hash), new RegExp(`shooters=${step}\\b`));
  }
});

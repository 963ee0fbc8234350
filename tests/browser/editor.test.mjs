import assert from "node:assert/strict";
import { test } from "node:test";
import { output } from "../cli/program.mjs";
import { assertAccessible, follow, PHONE } from "./browser.mjs";
import { linkOf } from "./multiplayer.mjs";
import { Organiser } from "./organiser.mjs";

const screen = { viewport: { width: 1400, height: 900 } };

async function begin(t, game, from, options = { screen }) {
  const organiser = await Organiser.arrive(t, options);
  await organiser.begin(game, from);
  return organiser;
}

/** The file without its layout. */
const squashed = async (organiser) =>
  (await organiser.download()).replace(/\s+/g, " ").replace(/\[ | \]|, \]/g, (it) => it.replace(/[ ,]/g, ""));

test("terrain is drawn, reshaped and moved, and all of it undone and redone", async (t) => {
  const organiser = await begin(t, "Trouble Ashore");
  const { keyboard } = organiser.page;
  const blank = await organiser.download();
  await organiser.draw("Building", [10, 10], [16, 14]);
  await organiser.drag([16, 10], [18, 8]);
  await organiser.drag([10, 12], [8, 12]);
  await organiser.drag([13, 14], [12, 15]);
  await organiser.drag([13, 12], [14, 13]);
  await organiser.click([11, 11], { clickCount: 2 });
  await keyboard.press("Shift+ArrowRight");
  assert.match(
    await squashed(organiser),
    /points = \[\[20, 9\], \[18, 15\], \[12, 15\], \[10, 13\]\],? doors = \[\[14, 15\]\]/,
  );

  await organiser.tool("Wall");
  for (const corner of [
    [2, 2],
    [8, 2],
    [8, 6],
    [8, 6],
  ])
    await organiser.click(corner);
  const drawn = await organiser.download();
  assert.match(await squashed(organiser), /kind = "wall",? points = \[\[2, 2\], \[8, 2\], \[8, 6\]\]/);

  for (let step = 0; step < 8; step++) await keyboard.press("Control+z");
  assert.equal(await organiser.download(), blank);
  assert.ok(await organiser.button("Undo").isDisabled());
  for (let step = 0; step < 8; step++) await organiser.button("Redo").click();
  await organiser.settled();
  await organiser.page.reload();
  assert.equal(await organiser.download(), drawn);
});

test("problems show on the map as they arise, and stop a game from starting", async (t) => {
  const organiser = await begin(t, "Trouble Ashore");
  const { page } = organiser;
  await organiser.draw("Rock", [14, 6], [26, 18]);
  await organiser.tab("Forces");
  await organiser.place("Pirate crew", [5, 12], "The Reds");
  assert.equal(await page.locator(".figure").count(), 10);
  await organiser.place("Soldiers", [20, 12], "The Blues");
  assert.match((await organiser.problems()).join(), /Sergeant No\.1 › Place/);
  const [ring, [x, y]] = [await page.locator(".flaw-ring").boundingBox(), await organiser.pixel([20, 12])];
  assert.ok(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y) < 3);
  await organiser.button("Play").click();
  await page.getByText("Put this right first").waitFor();
  await assertAccessible(page);

  await organiser.drag([20, 12], [31, 12]);
  assert.deepEqual(await organiser.problems(), []);
  await organiser.tab("Objectives");
  await organiser.place("Loot to carry off", [20, 12]);
  assert.equal(await page.locator(".flaw-mark.mild").count(), 1);
});

test("a new name is followed wherever it is used, even by way of another's", async (t) => {
  const organiser = await begin(t, "Riverbluff", "Ship Duel");
  const before = await organiser.download();
  await organiser.tab("Forces");
  await organiser.item("vessels[0]");
  for (const name of ["", "the Kestrel", "the Kestrel II"]) await organiser.field("Name").fill(name);
  assert.deepEqual(await organiser.problems(), []);
  assert.equal(await organiser.download(), before.replaceAll('"the Sea Hag"', '"the Kestrel II"'));
  await organiser.button("Undo").click();
  assert.equal(await organiser.download(), before);
});

test("letters in a box for a number are not kept, and the page says so", async (t) => {
  const organiser = await begin(t, "Trouble Ashore");
  const before = await organiser.download();
  await organiser.tab("Table");
  await organiser.page.locator("input.number:visible").first().fill("six");
  await organiser.page.keyboard.press("Tab");
  await organiser.page.getByText(/“six” was not kept\. This takes a/).waitFor();
  assert.equal(await organiser.download(), before);
});

test("a crew is dropped aboard a ship, which is turned by its handle", async (t) => {
  const organiser = await begin(t, "Riverbluff");
  await organiser.tab("Forces");
  await organiser.place("Large ship", [20, 20], "The Reds");
  const [x, y] = await organiser.pixel([20, 20]);
  const { mouse } = organiser.page;
  await mouse.move(x + 64, y);
  await mouse.down();
  await mouse.move(x, y + 90, { steps: 3 });
  await mouse.up();
  await organiser.place("Party ashore", [40, 20]);
  assert.match((await organiser.problems()).join(), /Party 1/);
  await organiser.drag([40, 20], [20, 23]);
  assert.doesNotMatch((await organiser.problems()).join(), /Party 1/);
  assert.match(
    await squashed(organiser),
    /heading = 90 .*name = "party 1" side = "the Reds" vessel = "galleon 1" figures/,
  );
});

test("a roster's errors and notices are shown, and a failed import changes nothing", async (t) => {
  const organiser = await begin(t, "Fast Play Muskets", "The Ford");
  const { page } = organiser;
  const before = await organiser.download();
  await organiser.tab("Forces");
  await organiser.button("Paste a roster…").click();
  await page.getByRole("dialog").getByRole("textbox").fill("Name,Count,Weapon\nFusilier,six,muskit\n");
  await page.getByText(/Row 2, Weapon.*musket/).waitFor();
  assert.ok(await organiser.button("Add them").isDisabled());
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  assert.equal(await organiser.download(), before);

  await organiser.button("Paste a roster…").click();
  await organiser.chooseFile("Read a file…", "army.txt", Buffer.from("\ufeffName\tCount\r\nValdés\t\r\n", "utf16le"));
  await page.getByText(/Row 2, Count/).waitFor();
  await organiser.button("Add them").click();
  assert.match(await organiser.download(), /name = "Valdés"/);

  await organiser.home();
  await organiser.open(output("export the-ford").replace("rounds =", "ruonds ="));
  await page
    .getByRole("dialog")
    .getByText(/Line \d+.*did you mean "rounds"/)
    .waitFor();
  await page.keyboard.press("Escape");
  await page.reload();
  await page.getByRole("link", { name: "Edit The Ford (copy)" }).waitFor();
  assert.equal(await page.locator(".own-scenarios .scenario").count(), 1);
});

test("edits made while the connection is down are kept once it is back", async (t) => {
  const line = { up: true };
  const prepare = (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      line.cut = () => socket.close();
      if (line.up) socket.connectToServer();
      else socket.close();
    });
  const organiser = await begin(t, "Trouble Ashore", undefined, { screen, prepare });
  await organiser.tab("Story");
  line.up = false;
  await line.cut();
  await organiser.field("Title").fill("Written at sea");
  await organiser.page.getByText("Keeping…").waitFor();
  line.up = true;
  await organiser.settled();
  await organiser.page.reload();
  await organiser.page.getByRole("heading", { name: "Written at sea" }).waitFor();
});

test("a second window overwrites nothing, and can keep its work as a new scenario", async (t) => {
  const first = await begin(t, "Trouble Ashore");
  const second = new Organiser(new first.player.constructor(await first.page.context().newPage()));
  await second.page.goto(first.page.url());
  await second.settled();
  for (const [organiser, title] of [
    [first, "Mine"],
    [second, "Yours"],
  ]) {
    await organiser.tab("Story");
    await organiser.field("Title").fill(title);
    await first.settled();
  }
  await second.button("Keep mine as a new scenario").click();
  await second.settled();
  await second.home();
  await second.page.getByRole("link", { name: "Edit Mine" }).waitFor();
  assert.deepEqual(await second.page.locator(".own-scenarios h3").allInnerTexts(), ["Yours", "Mine"]);
  await second.button("Delete the scenario Yours").click();
  await second.button("Delete it").click();
  await second.page.getByRole("link", { name: "Edit Yours" }).waitFor({ state: "detached" });
});

test("on a phone a scenario is made by taps and keys, and a friend joins it by link", async (t) => {
  const organiser = await begin(t, "Fast Play Muskets", undefined, { screen: PHONE });
  const { page } = organiser;
  await organiser.tool("Woods");
  await page.keyboard.press("Enter");
  await organiser.tab("Forces");
  for (const [side, at] of [
    ["The Reds", [5, 18]],
    ["The Blues", [31, 18]],
  ]) {
    await page.getByRole("radio", { name: side }).check();
    await organiser.tool("Archers");
    await page.touchscreen.tap(...(await organiser.pixel(at)));
  }
  assert.deepEqual(await organiser.problems(), []);
  await assertAccessible(page);
  await organiser.tab("House rules");
  await page.locator("summary", { hasText: "Numbers to hit" }).click();
  await assertAccessible(page);

  await organiser.home();
  await organiser.button("Set up My Scenario").click();
  await page.getByRole("radio", { name: "By link" }).last().check();
  await organiser.button("Start the game").click();
  const friend = await follow(t, await linkOf(organiser, 0), { screen: PHONE });
  await friend.until(() => friend.board);
  assert.deepEqual(
    friend.board.table.features.map(({ kind }) => kind),
    ["woods"],
  );
});

test("a file's comments stay with their items through edits, undo and a reload", async (t) => {
  const organiser = await Organiser.arrive(t, { screen });
  const { page } = organiser;
  const theirs = output("export the-ford")
    .replace("[[squads]]", "# The van\n[[squads]]")
    .replace("rounds = 14", "rounds = 14 # an evening");
  await page.getByRole("link", { name: "Make a scenario" }).click();
  await page.getByRole("heading", { name: "Make a scenario" }).waitFor();
  await organiser.open(`# Club night\n\n${theirs}# The end\n`);
  await organiser.settled();
  await organiser.tab("Forces");
  await organiser.item("squads[0]");
  await organiser.button("Later").click();
  await organiser.field("Name").fill("Scouts");
  await organiser.paste("Name,Count\nPioneer,2\nTotal figures,2", "The County Militia");
  const edited = await organiser.download();
  assert.match(
    edited,
    /^# Club night\n[\s\S]*# an evening\n[\s\S]*Tolley’s file[\s\S]*# The van\n\[\[squads\]\]\nname = "Scouts"/,
  );
  assert.match(edited, /"Pioneer", count = 2.*\n\]\n# The end\n$/);

  await organiser.item("squads[1]");
  await organiser.button("Remove Scouts").click();
  await organiser.settled();
  assert.doesNotMatch(await organiser.download(), /# The van/);
  await organiser.button("Undo").click();
  await organiser.settled();
  await page.reload();
  assert.equal(await organiser.download(), edited);
});

test("Delete on a row removes that row, and a side whose name is cleared and typed again keeps its forces", async (t) => {
  const organiser = await begin(t, "Fast Play Muskets", "The Ford");
  const { page } = organiser;
  const count = async (pattern) => (await organiser.download()).match(pattern).length;
  const [squads, names] = [await count(/\[\[squads\]\]/g), await count(/name = /g)];
  await organiser.tab("Forces");
  await organiser.item("squads[0]");
  await organiser.item("squads[0].figures[1]");
  await page.getByRole("application").press("Delete");
  assert.deepEqual([await count(/\[\[squads\]\]/g), await count(/name = /g)], [squads, names - 1]);

  await organiser.item("sides[0]");
  const name = page.locator('[data-item="sides[0]"]').getByLabel("Name", { exact: true });
  await name.fill("");
  await name.blur();
  await name.fill("the Greys");
  assert.deepEqual(await organiser.problems(), []);
});

test("a pasted roster is not set down in deep water", async (t) => {
  const organiser = await begin(t, "Fast Play Muskets");
  await organiser.draw("Deep water", [1, 6], [9, 18]);
  await organiser.tab("Forces");
  await organiser.page.getByRole("button", { name: "roster" }).click();
  await organiser.button("Start from the example").click();
  await organiser.button("Add them").click();
  assert.doesNotMatch((await organiser.problems()).join(), /room|water/);
});

// The scenario language at the table: deployment, teams, events, stunts and the referee's hand in them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { overlapping } from "./boxes.mjs";
import { assertAccessible, PHONE } from "./browser.mjs";
import { card, LAPTOP, log } from "./multiplayer.mjs";
import { Organiser } from "./organiser.mjs";
import { apart } from "./player.mjs";

const oblong = (left, top, right, bottom) =>
  `[[${left}, ${top}], [${right}, ${top}], [${right}, ${bottom}], [${left}, ${bottom}]]`;

const crew = (name, side, at, more = "") =>
  `{ name = "${name}", side = "${side}", at = [${at}], character = { name = "${name}’s chief" }, ${more}
     dogs = [{ role = "sailor", count = 2 }] }`.replace(/\n/g, "");

const RAID = `format = 1
name = "raid"
game = "ashore"
title = "The Raid"
rounds = 50
sides = [
  { name = "the Raiders", colour = "red", emblem = "skull" },
  { name = "the Watch", colour = "blue", emblem = "crown", team = "the Town" },
  { name = "the Mob", colour = "green", emblem = "star", team = "the Town" },
]
areas = [{ name = "the beach", points = ${oblong(1, 1, 9, 19)} }, { name = "the lane", points = ${oblong(52, 14, 58, 19)} }]
objectives = [{ kind = "keep_alive", side = "the Watch", figure = "Watch’s chief", points = 7, label = "Live to tell it", secret = true }]
crews = [
  ${crew("Raiders", "the Raiders", "4, 4", 'deploy = "the beach",')},
  ${crew("Watch", "the Watch", "55, 3")},
  ${crew("Mob", "the Mob", "55, 9")},
  ${crew("Relief", "the Watch", "30, 3", "reserve = true,")},
]
stunts = [{ name = "Light the fuse", area = "the beach", side = "the Raiders", once = true, then = [{ score = 3 }] }]

[table]
width = 60
depth = 20
features = [{ kind = "rock", look = "gate", name = "Sea gate", points = ${oblong(12, 9, 13, 12)} }]

[[events]]
name = "the blast"
when = { after = "Light the fuse" }
then = [{ say = "The gate <b>goes</b> up." }, { terrain = "Sea gate", becomes = "rough" }]
known = true

[[events]]
name = "the relief"
when = { round = 40 }
then = [{ say = "Drums in the lane." }, { arrive = "Relief", area = "the lane" }]
`;

async function playRaid(t, screen, text = RAID) {
  const organiser = await Organiser.arrive(t, { screen, players: ["person", "stand", "stand"] });
  await organiser.open(text);
  assert.deepEqual(await organiser.problems(), []);
  await organiser.button("Play").click();
  await organiser.player.asked();
  return organiser.player;
}

const raiders = ({ view }) => view.scene.figures.filter(({ side }) => side === 0);
const drawnTerrain = ({ page }) => page.locator(".sheet.terrain").innerHTML();

test("T24 a force is dragged to its place in its area, and no farther", async (t) => {
  const player = await playRaid(t, LAPTOP);
  const { mouse } = player.page;
  await assertAccessible(player.page);
  await player.answer(async () => {
    await player.point(raiders(player)[0].at);
    await mouse.down();
    await mouse.move(...(await player.pixel([20, 15])), { steps: 4 });
    await mouse.up();
  });
  for (const { at } of raiders(player)) assert.ok(at[0] <= 9 && apart(at, [8, 15]) < 4, `${at}`);
  assert.equal(player.offer("deploy"), undefined);
  assert.equal(await player.page.locator(".team-ring").count(), 6);
});

test("T29 a stunt on a phone scores, is announced, changes the terrain, and is taken back", async (t) => {
  const player = await playRaid(t, PHONE);
  const { page } = player;
  const placed = await player.drawn();
  await player.answer(() => player.button("Accept").click());
  assert.deepEqual(await player.drawn(), placed);
  while (!player.offer("stunt")) await player.pressMain();

  const before = await drawnTerrain(player);
  await player.answer(() => page.locator(".place-button", { hasText: "Light the fuse" }).click());
  await card(player, "Announcements").getByText("The gate <b>goes</b> up.").waitFor();
  assert.equal(player.view.scene.scores[0].points, 3);
  assert.notEqual(await drawnTerrain(player), before);
  assert.equal(await page.locator(".stunt-mark").count(), 0);
  await assertAccessible(page);

  await player.answer(() => player.button("Undo").click());
  await card(player, "Announcements").waitFor({ state: "detached" });
  assert.equal(await drawnTerrain(player), before);
  assert.equal(await page.locator(".stunt-mark").count(), 1);
});

test("T28 the referee sets off an event that the players do not know of, and the reserve is drawn", async (t) => {
  const player = await playRaid(t, LAPTOP);
  const { page } = player;
  await player.acceptPlaces();
  assert.doesNotMatch(await page.locator("body").textContent(), /Relief|Drums|Live to tell it/);
  assert.deepEqual([player.board.sides[1].figures, player.view.scene.scores[1].figures], [3, 3]);

  const before = new Set(player.view.scene.figures.map(({ id }) => id));
  await player.button("Referee").click();
  await player.button("Events…").click();
  await player.button("Set off the blast").waitFor();
  assert.equal(await player.button("Set off the relief").count(), 0);
  await player.button("Show the events that players may not know").click();
  await assertAccessible(page);
  await player.button("Set off the relief").click();
  await log(player).getByText("Drums in the lane.").waitFor();
  await page.waitForFunction(() => document.querySelectorAll(".pieces .figure").length === 12);
  await player.until(() => player.view.scene.figures.length === 12);
  for (const { at } of player.view.scene.figures.filter(({ id }) => !before.has(id)))
    assert.ok(at[0] > 52 && at[1] > 14, `${at}`);
});

const LONG_OPENING = `[[events]]
name = "dawn"
when = { round = 1 }
then = [{ say = "${"The tide is on the turn. ".repeat(14)}" }]`;

test("a long announcement moves aside from the figures that are to act", async (t) => {
  const player = await playRaid(t, PHONE, `${RAID.replace("at = [4, 4]", "at = [4, 6]")}\n${LONG_OPENING}`);
  await player.acceptPlaces();
  const announcement = card(player, "Announcements");
  await announcement.waitFor();
  assert.ok(player.offer("move"));
  for (const { at } of raiders(player)) {
    const [[, y], box] = [await player.pixel(at), await announcement.boundingBox()];
    assert.ok(y < box.y || y > box.y + box.height, JSON.stringify([y, box]));
  }
});

test("a stunt's button and a target's arrow keep off an announcement, and go back once it is put away", async (t) => {
  const near = RAID.replace("at = [4, 4]", "at = [4, 6]").replace("at = [55, 3]", "at = [7, 14.5]");
  const player = await playRaid(t, PHONE, `${near}\n${LONG_OPENING}`);
  const { page } = player;
  await player.acceptPlaces();
  await card(player, "Announcements").waitFor();
  await player.point(raiders(player)[0].at);
  await page.locator(".place-button").waitFor();
  assert.deepEqual(await overlapping(page, ".place-button", ".announcements"), [], "the stunt's button");

  await page.mouse.wheel(0, -2000);
  await page.locator(".target-pointer").first().waitFor();
  await player.point(raiders(player)[0].at);
  assert.deepEqual(await overlapping(page, ".target-pointer", ".announcements"), [], "the arrow");

  const { y } = await card(player, "Announcements").boundingBox();
  await player.button("Put the announcement away").tap();
  await page.waitForFunction((top) => document.querySelector(".target-pointer").getBoundingClientRect().y > top, y);
});

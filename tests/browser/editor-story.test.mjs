// The scenario language in the editor.
import assert from "node:assert/strict";
import { test } from "node:test";
import { output, write } from "../cli/program.mjs";
import { assertAccessible } from "./browser.mjs";
import { Organiser } from "./organiser.mjs";

const SCREEN = { viewport: { width: 1400, height: 900 } };

test("teams, a secret aim, a timed arrival and a stunt are built from blank, and read as sentences", async (t) => {
  const organiser = await Organiser.arrive(t, { screen: SCREEN });
  const { page, field } = organiser;
  const sentence = (path) => page.locator(`[data-item="${path}"] > .sentence`).innerText();
  await organiser.begin("Trouble Ashore");

  await organiser.tab("Forces");
  await organiser.button("Add a side").click();
  await field("Name").fill("The Greens");
  await field("Team").fill("the Town");
  await organiser.item("sides[1]");
  await field("Team").fill("The town");
  await field("Briefing").fill("Hold on until dusk.");
  await organiser.place("Pirate crew", [4, 12], "The Reds");
  await organiser.place("Pirate crew", [30, 6], "The Blues");
  await organiser.place("Pirate crew", [30, 18], "The Greens");
  await page.getByRole("checkbox", { name: "In reserve" }).check();
  assert.equal(await field("Crew’s name").inputValue(), "reserve 1");
  await field("Crew’s name").fill("the Relief Column");

  await organiser.tab("Objectives");
  await organiser.draw("Area to hold", [15, 9], [21, 15]);
  await organiser.item("objectives[0]");
  await field("For").selectOption({ label: "The Reds" });
  await page.getByRole("checkbox", { name: "Only its side knows of it" }).check();

  await organiser.tab("Events");
  await organiser.draw("Other area", [26, 1], [34, 4]);
  await field("Name").fill("the north road");
  await organiser.tab("Events");
  await organiser.button("Add an event").click();
  await field("From the start of round").fill("4");
  await page.getByLabel("When: add a condition").selectOption({ label: "On a D6 each round of at least" });
  await page.getByLabel("Then: add an effect").selectOption({ label: "Bring on the reserve" });
  await field("In the area").selectOption({ label: "The north road" });
  await organiser.settled();
  assert.equal(
    await sentence("events[0]"),
    "When round 4 begins, on a 4+: the Relief Column arrives at the north road.",
  );
  assert.equal(await page.locator(".named-outline").count(), 1);
  await assertAccessible(page);

  await organiser.draw("Place for a stunt", [2, 9], [7, 15]);
  await field("Name").fill("Ring the bell");
  assert.deepEqual(await organiser.problems(), []);

  write("story.toml", await organiser.download());
  const report = output("playtest story.toml --games 20");
  for (const words of [/the Town/i, /Ring the bell/, /event 1/i]) assert.match(report, words);
  await organiser.button("Print").click();
  await page.getByRole("checkbox", { name: "Show private sheets" }).check();
  await page.getByText("Hold on until dusk.").first().waitFor();
});

test("a weapon of one's own is given to a figure, and keeps what it is like", async (t) => {
  const organiser = await Organiser.arrive(t, { screen: SCREEN });
  const { page } = organiser;
  await organiser.begin("Fast Play Muskets", "The Ford");
  await organiser.tab("House rules");
  await page.locator("summary", { hasText: "Numbers to hit" }).click();
  await page.getByLabel("name of a new row").fill("Long rifle");
  await page.getByLabel("what the new row is like").selectOption("musket");
  await organiser.button("Add it").click();
  await organiser.field("Long rifle: Long range").fill("6");
  await organiser.tab("Forces");
  await organiser.paste("Name,Count,Weapon\nSharpshooter,2,Long Rifle\n", "The County Militia");
  assert.deepEqual(await organiser.problems(), []);
  const toml = await organiser.download();
  assert.match(toml, /like = "musket"/);
  assert.match(toml, /weapon = "long_rifle"/);
});

test("a picture is traced over, outlasts a reload, and is no part of the scenario", async (t) => {
  const organiser = await Organiser.arrive(t, { screen: SCREEN });
  const { page } = organiser;
  await organiser.begin("Trouble Ashore");
  const before = await organiser.download();
  await organiser.chooseFile("Trace a photo or sketch…", "notes.txt", "Not a picture");
  await page.getByText(/notes\.txt/).waitFor();
  await organiser.chooseFile("Trace a photo or sketch…", "table.png", await page.screenshot());
  await page.locator("image.traced").waitFor();
  await page.reload();
  await page.locator("image.traced").waitFor();
  assert.equal(await organiser.download(), before);
  await organiser.button("Remove it").click();
  await page.locator("image.traced").waitFor({ state: "detached" });
});

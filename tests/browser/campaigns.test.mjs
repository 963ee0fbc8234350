import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE } from "./browser.mjs";
import { Organiser } from "./organiser.mjs";

test("a campaign is written in the editor, played from the front page, and mended when a scenario is deleted", async (t) => {
  const organiser = await Organiser.arrive(t, { screen: PHONE, rules: ["rounds=1"], players: ["regular", "regular"] });
  const { page, player } = organiser;
  await organiser.begin("Trouble Ashore", "Tavern Brawl");
  await organiser.tab("Campaign");
  await organiser.button("Write the next scenario").click();
  await page.getByRole("heading", { name: "Tavern Brawl (copy) 2" }).waitFor();
  await organiser.tab("Story");
  await organiser.field("Title").fill("The Morning After");
  await organiser.settled();

  await page.goBack();
  await page.getByText("On to “The Morning After”. Carried over by name: Captain Marlinspike and").waitFor();
  await organiser.field("The story so far").fill("<b>Everybody</b> wakes in the gutter.");
  await organiser.field("The campaign’s title").fill("Shore Leave");
  assert.deepEqual(await organiser.problems(), []);
  await assertAccessible(page);

  await organiser.button("Share…").click();
  const { hash } = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await page.keyboard.press("Escape");
  const friend = await Organiser.arrive(t);
  await friend.page.evaluate((link) => location.assign(link), hash);
  await friend.page.getByRole("heading", { name: "A campaign for you" }).waitFor();
  await friend.page.getByText("A campaign of 2 games").waitFor();

  await organiser.home();
  const campaigns = page.getByRole("region", { name: "Your own campaigns" });
  await campaigns.getByText("A campaign of 2 games").waitFor();
  await organiser.button("Play Shore Leave").click();
  await page.getByRole("region", { name: "The campaign" }).getByText("<b>Everybody</b> wakes in the gutter.").waitFor();
  await page.getByRole("region", { name: "Characters" }).getByText("Captain Scuttle").waitFor();
  await organiser.button("Next scenario").click();
  await page.getByRole("heading", { name: "Shore Leave: the end" }).waitFor();
  assert.equal(player.board.title, "The Morning After");
  assert.equal(await organiser.button("Next scenario").count(), 0);

  await page.getByRole("dialog").getByRole("link", { name: "Front page" }).click();
  await organiser.button("Delete the scenario The Morning After").click();
  await page.getByText("A campaign will have nowhere to go after Tavern Brawl (copy)").waitFor();
  await organiser.button("Delete it").click();
  await campaigns.getByText("The next scenario has been deleted.").waitFor();
  await player.link("Edit Shore Leave").click();
  await page.locator(".flaws li button").click();
  await organiser.field("Go on to").selectOption({ label: "Teague’s Hoard (built in)" });
  assert.deepEqual(await organiser.problems(), []);
});

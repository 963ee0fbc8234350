import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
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
  await friend.page.locator("svg.table-picture").waitFor();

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

test("a campaign downloads as a zip, which a friend opens even after it has been edited and zipped again", async (t) => {
  const writer = await Organiser.arrive(t);
  await writer.begin("Trouble Ashore", "Tavern Brawl");
  await writer.tab("Campaign");
  await writer.button("Write the next scenario").click();
  await writer.page.getByRole("heading", { name: "Tavern Brawl (copy) 2" }).waitFor();
  await writer.page.goBack();
  await writer.page.getByText("On to “Tavern Brawl (copy) 2”").waitFor();
  const [download] = await Promise.all([writer.page.waitForEvent("download"), writer.button("Download").click()]);
  assert.equal(download.suggestedFilename(), "tavern-brawl-copy.zip");
  const files = unzipSync(readFileSync(await download.path()));
  assert.deepEqual(Object.keys(files), ["tavern-brawl-copy.toml", "tavern-brawl-copy-2.toml"]);
  const [first, second] = Object.values(files).map((bytes) => strFromU8(bytes));

  const friend = await Organiser.arrive(t);
  const open = (zip) => friend.chooseFile("Open a scenario file…", "theirs.ZIP", zip);
  const many = Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`${i}.toml`, strToU8(first)]));
  for (const [zip, reason] of [
    [strToU8(first), "is damaged, or is not a zip"],
    [zipSync({ "notes.txt": strToU8(first) }), "has no scenario in it"],
    [zipSync({ "backup.json": strToU8("{}") }), "is a backup"],
    [zipSync(many), "holds over 100 scenarios"],
    [zipSync({ "vast.toml": new Uint8Array(13e6) }), "or 12 MB"],
    [zipSync({ "a.toml": strToU8(first), "b.toml": strToU8("[[[") }), "b.toml, Line 1"],
  ]) {
    await open(zip);
    await friend.page.getByText(reason).first().waitFor();
  }
  await friend.page.keyboard.press("Escape");

  const inNotepad = `\ufeff${second.replace("Tavern Brawl (copy) 2", "Hangover").replaceAll("\n", "\r\n")}`;
  await open(
    zipSync({
      "__MACOSX/ours/._tavern-brawl-copy.toml": new Uint8Array(9),
      "ours/Tavern-Brawl-Copy-2.TOML": strToU8(inNotepad),
      "ours/tavern-brawl-copy.toml": strToU8(first),
    }),
  );
  await friend.page.getByRole("heading", { name: "Tavern Brawl (copy)", exact: true }).waitFor();
  await friend.tab("Campaign");
  await friend.page.getByText("On to “Hangover”").waitFor();
  await friend.home();
  await friend.page.getByText("A campaign of 2 games").waitFor();
  assert.equal(await friend.page.locator(".own-scenarios .scenario").count(), 2);
});

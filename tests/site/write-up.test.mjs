import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../browser/browser.mjs";
import { choose, savedBy } from "../browser/files.mjs";
import { assertMapSaves, assertRecordHas, concede } from "../browser/write-up.mjs";
import { visitSite } from "./site.mjs";

test("the site writes up a game, keeps its result through a reload, and hands it to a server", async (t) => {
  const player = await visitSite(t);
  const { page } = player;
  await player.start("the-ford", 1);
  await concede(player);
  await player.link("Battle report").click();
  await assertMapSaves(player);
  assert.match(await page.locator(".story").textContent(), /gave up the fight/);
  await player.link("Front page").click();
  await player.button("Delete The Ford").click();
  await player.button("Delete it").click();
  await player.button("Delete The Ford").waitFor({ state: "hidden" });
  await page.reload();
  await assertRecordHas(player, /^The Ford1 lost $/);

  const server = await visit(t);
  await choose(server, "Restore a backup…", await savedBy(player, "Back up everything"));
  await server.button("Close").click();
  await assertRecordHas(server, /^The Ford1 lost $/);
});

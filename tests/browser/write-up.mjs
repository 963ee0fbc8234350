// What both the server's page and the site must do after a game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { savedBy } from "./files.mjs";

export async function concede(player) {
  await player.button("Settings").click();
  await player.button("Concede…").click();
  await player.button("Concede").click();
  await player.page.locator(".result").waitFor();
}

export async function assertRecordHas(player, row) {
  const rows = player.page.getByRole("region", { name: "Your record" }).locator("tbody tr");
  await rows.first().waitFor();
  assert.match((await rows.allTextContents()).join("\n"), row);
}

/** Saves the first map, and checks that the picture has the table's colours, as it would not without its styles. */
export async function assertMapSaves(player) {
  const png = readFileSync(await savedBy(player, "Save as PNG: The table")).toString("base64");
  const { width, dark } = await player.page.evaluate(async (bytes) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${bytes}` });
    await image.decode();
    const pen = new OffscreenCanvas(20, 20).getContext("2d");
    pen.drawImage(image, 0, 0, 20, 20);
    const greens = pen.getImageData(0, 0, 20, 20).data.filter((_, place) => place % 4 === 1);
    return { width: image.width, dark: greens.filter((green) => green < 100).length / greens.length };
  }, png);
  assert.equal(width, 1600);
  assert.ok(dark < 0.2, `${dark} of the picture is dark or empty`);
}

import { readFileSync } from "node:fs";

/** The path of the file that a button saves. */
export async function savedBy(player, name) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.button(name).click()]);
  return download.path();
}

export const textSavedBy = async (player, name) => readFileSync(await savedBy(player, name), "utf8");

export async function choose(player, name, file) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.button(name).click()]);
  await chooser.setFiles(file);
}

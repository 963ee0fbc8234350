// Sets up a game for several screens, as a host would.
import { follow, visit } from "./browser.mjs";

/** Several browsers at once are cheaper to draw at this size. */
export const LAPTOP = { viewport: { width: 1100, height: 700 }, reducedMotion: "reduce" };

export const card = (player, name) => player.page.getByRole("region", { name });
export const log = (player) => player.page.getByRole("log", { name: "Log" });

/** The host of a new game with a link for every side, looking at the sheet of links. */
export async function invite(t, scenario, options) {
  const host = await visit(t, { screen: LAPTOP, ...options });
  await host.page.locator(`[data-scenario="${scenario}"]`).getByRole("button", { name: "Set up" }).click();
  await host.button("A phone for every side").click();
  await host.button("Start the game").click();
  await host.page.locator(".qr-code").first().waitFor();
  return host;
}

/** The sheet's cards are each side's, then the spectators', then the referee's. */
export const linkCard = (host, index) => host.page.locator(".link-card").nth(index);

export async function linkOf(host, index) {
  const shown = linkCard(host, index);
  await shown.waitFor();
  const uncover = shown.getByRole("button", { name: "Show the code" });
  if (await uncover.count()) await uncover.click();
  return shown.getByRole("textbox").inputValue();
}

/** Opens a seat's link in a new browser, and gives a name. */
export async function sitDown(t, link, name, options) {
  const guest = await follow(t, link, { screen: LAPTOP, ...options });
  await guest.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await guest.button("Sit down").click();
  await card(guest, "You play").waitFor({ state: "detached" });
  return guest;
}

/** Waits until every screen has heard of the same order, and gives one that is asked something. */
export async function nextToPlay(players) {
  for (;;) {
    const latest = Math.max(...players.map(({ view }) => view.orders));
    const asked = players.find(({ view }) => view.orders === latest && (view.prompt || view.outcome));
    if (asked) return asked;
    await Promise.any(players.map((player) => player.news()));
  }
}

/** Answers by a gesture, at a screen that may not be the next to be asked. */
export async function give(player, gesture) {
  const { orders, prompt } = player.view;
  await player.page.locator(`.command-bar[data-prompt="${prompt.id}"]`).waitFor();
  await gesture();
  await player.until(() => player.view.orders > orders);
}

/** Plays a card if one is wanted, and otherwise does as little as it can. */
export const pass = (player) =>
  give(player, async () => {
    const main = player.page.locator(".command-bar .main");
    const other = player.page.locator(".held-card:enabled, .command-bar .offer").first();
    await ((await main.count()) > 0 ? main : other).click();
  });

// A game's replay in brief, a line for each frame, to hold later builds to what the one that wrote it showed.
import { createHash } from "node:crypto";
import { Client } from "../server/table.mjs";

/** What must stay exact. Badges and notes need not. */
function essence({ round, figures, vessels, scores }, realTable) {
  return {
    round,
    figures: figures.map(({ id, side, at }) => [id, side, realTable ? [] : at]),
    vessels: vessels.map(({ id, pose }) => [id, realTable ? {} : pose]),
    scores: scores.map(({ points, figures, lost, beaten, secret }) => [points, figures, lost, beaten, secret]),
  };
}

/** The spectators' screen, and then each seat's. */
async function screensOf(server, host, match) {
  const { links } = await host.ask("get_links");
  const screens = [];
  for (const role of ["spectator", "seat"]) {
    for (const { token } of links.filter((link) => link.role === role)) {
      const screen = await Client.of(server, { token });
      await screen.ask("open_match", { match });
      screens.push(screen);
    }
  }
  return screens;
}

/** Up to so many `orders`, since bots may be playing on. Opening a game may add to the log of its last frame. */
export async function framesOf(server, match, orders) {
  const host = await Client.of(server);
  const opened = await host.ask("open_match", { match });
  const screens = opened.recording ? [host] : await screensOf(server, host, match);
  const last = orders ?? opened.view.orders;
  let lines = "";
  for (let order = 0; order <= last; order++) {
    const frames = await Promise.all(screens.map((screen) => screen.ask("get_frame", { orders: order })));
    const seen = frames.map(({ scene, events, logged }) => [
      essence(scene, opened.real_table),
      order < last && [logged, events.map(({ text }) => text)],
    ]);
    const hash = createHash("sha256").update(JSON.stringify(seen)).digest("hex").slice(0, 12);
    const scores = frames[0].scene.scores.map(({ points, lost }) => `${points}/${lost}`);
    lines += `${order}: points/lost ${scores.join(" ")}, all screens ${hash}\n`;
  }
  for (const client of [host, ...screens]) client.socket.close();
  return lines;
}

/** Undefined for a recording. */
export const ordersIn = (file) =>
  file.match.history?.filter(({ act }) => ["order", "ruling"].includes(act.type)).length;

// Holds many games on the real server, with a connection for each seat, and times every order until each screen has
// its update. Usage: node bench/club_night.mjs [--games 100] [--seconds 60] [--pause 1000] [--scenario NAME]
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Client, serve } from "../tests/server/table.mjs";

const SCREENS_IN_A_GAME = 6;
const TICKS_IN_A_SECOND = 100;

const text = (usual) => ({ type: "string", default: usual });
const { values: options } = parseArgs({
  options: { games: text("100"), seconds: text("60"), pause: text("1000"), scenario: text("treasure-island") },
});

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Any offer, with all its figures. A move goes a few inches from the first of them. */
function anyOrder({ prompt, scene }) {
  const { verb, choice, aim, figures, singly, targets, vessel, target_vessels } = anyOf(prompt.offers);
  const order = { prompt: prompt.id, side: prompt.side, verb, choice, vessel };
  order.figures = singly ? [anyOf(figures)] : figures;
  if (aim === "figure") order.target = anyOf(targets);
  if (aim === "vessel") order.target_vessel = anyOf(target_vessels);
  if (aim === "ground") {
    const from = scene.figures.find(({ id }) => id === figures[0])?.at ?? [10, 10];
    const far = [board.table.width - 1, board.table.depth - 1];
    order.to = from.map((inches, axis) =>
      Math.min(far[axis], Math.max(1, Math.round(inches + 16 * Math.random() - 8))),
    );
  }
  return order;
}

const waits = [];
const counts = { orders: 0, refused: 0, bytes: 0 };

/** Seats first, and then spectators to make up the number. */
async function setUp(server, host, sides) {
  const away = [...sides.keys()];
  const players = away.map(() => "person");
  const match = await host.start(options.scenario, players, { away });
  const { links } = await host.ask("get_links");
  const game = { screens: [] };
  while (game.screens.length < Math.max(SCREENS_IN_A_GAME, sides.length)) {
    const screen = await Client.of(server, { token: links[Math.min(game.screens.length, sides.length)].token });
    await screen.ask("open_match", { match, only_changes: true });
    screen.socket.on("message", (message) => {
      if (!message.subarray(0, 40).includes('"update"')) return;
      waits.push(performance.now() - game.sent);
      counts.bytes += message.length;
    });
    game.screens.push(screen);
  }
  return game;
}

async function play(game, end) {
  for (;;) {
    await setTimeout(options.pause * (0.5 + Math.random()));
    const asked = game.screens.find(({ view }) => view.prompt);
    if (!asked || performance.now() > end) return;
    const order = anyOrder(asked.view);
    game.sent = performance.now();
    const { type } = await asked.request("give_order", { order });
    counts[type === "done" ? "orders" : "refused"]++;
  }
}

const server = await serve({ after: (stop) => process.on("exit", stop) });
const about = (file) => readFileSync(`/proc/${server.pid}/${file}`, "utf8");
const cpuSeconds = () => {
  const [user, system] = about("stat").split(" ").slice(13, 15).map(Number);
  return (user + system) / TICKS_IN_A_SECOND;
};

const host = await Client.of(server);
const { board, scene } = await host.ask("get_scenario", { scenario: options.scenario });
const games = [];
while (games.length < options.games) games.push(await setUp(server, host, board.sides));
await host.ask("sign_in", { token: server.token });

const cpuBefore = cpuSeconds();
const end = performance.now() + options.seconds * 1000;
await Promise.all(games.map((game) => play(game, end)));

waits.sort((a, b) => a - b);
const ms = (share) => `${waits[Math.ceil(share * waits.length) - 1].toFixed(1)} ms`;
console.log(`${games.length} games of ${board.title} (${scene.figures.length} figures), \
${games.flatMap(({ screens }) => screens).length} connections
${counts.orders} orders (and ${counts.refused} refused) in ${options.seconds} s
${waits.length} updates of ${(counts.bytes / waits.length / 1000).toFixed(1)} kB on average
order to update: median ${ms(0.5)}, 99th percentile ${ms(0.99)}, longest ${ms(1)}
server: ${((1000 * (cpuSeconds() - cpuBefore)) / counts.orders).toFixed(1)} ms of processor time an order, \
${Math.round((about("status").match(/VmHWM:\s+(\d+)/)[1] * 1024) / 1e6)} MB at most`);
process.exit();

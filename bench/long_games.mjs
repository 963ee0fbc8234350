// What a large or a long game costs to open, replay and download, and what that costs everybody else on the server.
// Usage: node bench/long_games.mjs [--figures 5000]
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { folder, json, program, read, write } from "../tests/cli/program.mjs";
import { Client, serve } from "../tests/server/table.mjs";

const CREW = 50;
const CREWS_IN_A_FILE = 25;
const ABANDONED = 50;

const { values: options } = parseArgs({ options: { figures: { type: "string", default: "5000" } } });

/** Two lines of Trouble Ashore crews on open ground, for six rounds. */
function battle(figures) {
  const each = figures / CREW / 2;
  const width = 30 * Math.ceil(each / CREWS_IN_A_FILE) + 20;
  const crews = Array.from({ length: 2 * each }, (_, crew) => {
    const [side, place] = [Math.floor(crew / each), crew % each];
    const x = 15 * (Math.floor(place / CREWS_IN_A_FILE) + 0.5);
    return `[[crews]]\nside = "${side}"\nat = [${side ? width - x : x}, ${15 * ((place % CREWS_IN_A_FILE) + 0.5)}]
character = { name = "Captain ${crew}" }\ndogs = [{ role = "musketman", count = 24 }, { role = "sailor", count = 25 }]`;
  });
  return `format = 1\nname = "battle"\ngame = "ashore"\nrounds = 6\nsides = [{ name = "0" }, { name = "1" }]
table = { width = ${width}, depth = ${15 * Math.min(each, CREWS_IN_A_FILE)} }
objectives = [{ kind = "put_out", points = 1 }]\n${crews.join("\n")}\n`;
}

/** The processor seconds and the peak megabytes of a command. */
function costOf(line) {
  const { stderr } = spawnSync("time", ["-f", "%U %S %M", program, ...line.split(" ")], { cwd: folder });
  const [user, system, kibibytes] = stderr.toString().trim().split("\n").at(-1).split(" ").map(Number);
  return { seconds: user + system, megabytes: (kibibytes * 1024) / 1e6 };
}

const startServer = () => serve({ after: (stop) => process.on("exit", stop) });
const peakOf = ({ pid }) => (readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] * 1024) / 1e6;

function row(what, one, other, unit) {
  const figure = (number) => Number(number.toPrecision(3));
  console.log(`| ${what} | ${figure(one)} and ${figure(other)} ${unit} | ${(one / other).toFixed(2)} |`);
}

/** The bystander's longest wait includes the time that this script takes to read a long reply. */
async function timed(bystander, request) {
  const began = performance.now();
  let [answered, longest] = [false, 0];
  request.finally(() => {
    answered = true;
  });
  while (!answered) {
    const sent = performance.now();
    await bystander.ask("heartbeat");
    longest = Math.max(longest, performance.now() - sent);
    await setTimeout(10);
  }
  return { answer: await request, longest, took: performance.now() - began };
}

async function largeGame(figures) {
  write("battle.toml", battle(figures));
  const { orders } = json("play battle.toml --save battle.json");
  const text = read("battle.json");
  const name = `${figures} figures`;
  const opening = costOf("replay battle.json --json");
  row(`${name}: memory to open a save, over its size`, opening.megabytes, text.length / 1e6, "MB");

  const server = await startServer();
  const [host, bystander] = [await Client.of(server), await Client.of(server)];
  const ask = async (type, fields) => {
    const { answer, longest, took } = await timed(bystander, host.ask(type, fields));
    row(`${name}: another game's wait, over the time for \`${type}\``, longest, took, "ms");
    return { answer, took };
  };
  const { match } = (await ask("open_file", { text })).answer;
  await ask("open_match", { match });
  await ask("get_frame", { orders: orders - 1 });
  for (const side of [0, 1]) await host.ask("set_seat", { side, player: "person", away: false });
  await ask("go_back", { orders: orders - 5 });
  const { took } = await ask("download");
  row(`${name}: a download in play, over opening the save`, took / 1000, opening.seconds, "s");
}

/** Treasure Island at one screen, near the end of a hundred rounds. */
async function longGame() {
  const { orders, players } = json("play treasure-island --set rounds=100 --save long.json");
  const server = await startServer();
  const host = await Client.of(server);
  const { match } = await host.ask("open_file", { text: read("long.json") });
  await host.ask("open_match", { match, only_changes: true, all_seats: true });
  for (const side of players.keys()) await host.ask("set_seat", { side, player: "person", away: false });

  let bytes = 0;
  host.socket.on("message", (message) => {
    bytes += message.length;
  });
  const kilobytesAnOrder = async (from) => {
    await host.ask("go_back", { orders: from });
    bytes = 0;
    for (let order = 0; order < 50; order++)
      await host.ask("overrule", { ruling: { kind: "skip", side: host.view.waiting_for[0] } });
    return bytes / 50 / 1000;
  };
  const late = await kilobytesAnOrder(orders - 300);

  const { token } = (await host.ask("get_links")).links.find(({ role }) => role === "spectator");
  const before = peakOf(server);
  for (let visit = 0; visit < ABANDONED; visit++) {
    const spectator = await Client.of(server, { token });
    await spectator.ask("open_match", { match });
    spectator.request("download");
    await spectator.ask("heartbeat");
    spectator.socket.terminate();
  }
  row(
    `100 rounds: the server's memory after ${ABANDONED} abandoned downloads, over before`,
    peakOf(server),
    before,
    "MB",
  );
  row("100 rounds: an order at a shared screen, late over early", late, await kilobytesAnOrder(0), "kB");
}

console.log("| ratio of | measured | ratio |\n|---|---|---|");
await largeGame(options.figures / 10);
await largeGame(Number(options.figures));
await longGame();
process.exit();

// Plays bots' games of shipped and generated scenarios, and reports any crash, dead end or refused order.
// Usage: node bench/soak.mjs [--games 100000] [--first 1] [GAME…]
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { GAMES, generate } from "../tests/cli/battles.mjs";
import { folder, json, run } from "../tests/cli/program.mjs";

const { values: options, positionals } = parseArgs({
  options: { games: { type: "string", default: "100000" }, first: { type: "string", default: "1" } },
  allowPositionals: true,
});
/** A lot has about so many figures over all its games, so that large battles take no more of the time. */
const FIGURES_IN_A_LOT = 25_000;
const GENERATED = [
  { size: "small", sides: 2, figures: 25 },
  { size: "small", sides: 2, figures: 25 },
  { size: "medium", sides: 2, figures: 60 },
  { size: "small", sides: 3, figures: 60 },
];
const BOTS = ["regular", "random", "regular", "beginner", "regular", "rush", "recruit"];

const { scenarios } = json("list");

/** Shipped and generated scenarios by turns. */
function scenarioFor(game, lot) {
  const turn = lot >> 1;
  if (lot % 2 === 0) {
    const shipped = scenarios.filter((scenario) => scenario.game === game);
    return shipped[turn % shipped.length];
  }
  const { size, sides, figures } = GENERATED[turn % GENERATED.length];
  return { name: generate(game, lot, size, sides), seats: sides, figures };
}

console.log("| game | games | orders | lots with a fault |\n|---|--:|--:|--:|");
for (const game of positionals.length > 0 ? positionals : GAMES) {
  const total = { games: 0, orders: 0, faults: 0 };
  for (let lot = Number(options.first); total.games < Number(options.games); lot++) {
    const { name, seats, figures } = scenarioFor(game, lot);
    const games = Math.ceil(FIGURES_IN_A_LOT / Math.max(figures, 20) / (figures > 100 ? 4 : 1));
    const bots = Array.from({ length: seats }, (_, seat) => BOTS[(lot + 2 * seat) % BOTS.length]);
    const line = `playtest ${name} --games ${games} --seed ${lot} --bots ${bots} --shard 1/1 --json`;
    const { stdout, stderr } = run(line);
    const report = stdout ? JSON.parse(stdout) : undefined;
    total.games += games;
    total.orders += report?.orders ?? 0;
    if (report?.unfinished === 0 && report.refused_orders === 0) continue;
    total.faults++;
    process.exitCode = 1;
    if (name.endsWith(".toml")) copyFileSync(join(folder, name), name);
    console.error(`${line}: ${report ? `${report.unfinished} unfinished, ${report.refused_orders} refused` : stderr}`);
  }
  console.log(`| \`${game}\` | ${total.games} | ${total.orders} | ${total.faults} |`);
}

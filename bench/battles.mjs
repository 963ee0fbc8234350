// How fair generated battles are, and how well `regular` plays them.
// Usage: node bench/battles.mjs [--first 101] [--seeds 20] [GAME…]
import { parseArgs } from "node:util";
import {
  GAMES,
  generate,
  playtest,
  roundsOf,
  sharesPaid,
  stalls,
  startEngine,
  unopposed,
} from "../tests/cli/battles.mjs";

const { values: options, positionals } = parseArgs({
  options: { first: { type: "string", default: "101" }, seeds: { type: "string", default: "20" } },
  allowPositionals: true,
});
const FRESH_GAMES = 200;
const YARDSTICK_GAMES = 10;
const YARDSTICKS = ["random", "stand", "rush"];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const share = (tallies) => `${Math.round((100 * sum(tallies)) / tallies.length)}%`;
const count = (flags) => `${flags.filter(Boolean).length} of ${flags.length}`;

async function measure(engine, game, seed) {
  const began = performance.now();
  const file = generate(game, seed);
  const found = { seconds: (performance.now() - began) / 1000, paid: [], stalled: [] };
  const report = playtest(file, FRESH_GAMES, "--seed 77");
  found.isFair = report.sides.every(({ wins }) => Math.abs(wins / FRESH_GAMES - 0.5) <= 0.15);
  const isDefender = (side) => side === 1 && /The Road to|Breakout at|The Rescue at/.test(report.title);
  for (const bot of YARDSTICKS) {
    found[bot] = [0, 1]
      .filter((side) => bot !== "stand" || !isDefender(1 - side))
      .map((side) => {
        const bots = side === 0 ? `regular,${bot}` : `${bot},regular`;
        return playtest(file, YARDSTICK_GAMES, `--bots ${bots}`).sides[side].wins / YARDSTICK_GAMES;
      });
  }
  for (const [side, { name }] of report.sides.entries()) {
    const alone = unopposed(file, name);
    const objectives = sharesPaid(playtest(alone, YARDSTICK_GAMES), side);
    found.paid.push(...objectives.map(({ scored }) => scored >= 0.9));
    found.stalled.push(stalls(await roundsOf(engine, alone, side, 1), side));
    for (const { label, scored } of objectives.filter(({ scored }) => scored < 0.9))
      console.error(`${game} ${seed}, ${name}: "${label}" paid in ${scored} of the games`);
    if (found.stalled.at(-1)) console.error(`${game} ${seed}, ${name}: stalled`);
  }
  return found;
}

const engine = startEngine();
console.log(
  "| game | fair | seconds: median, most | beats `random` | `stand` | `rush` | objectives won unopposed | stalls |",
);
console.log("|---|---|---|---|---|---|---|---|");
for (const game of positionals.length > 0 ? positionals : GAMES) {
  const all = [];
  for (let i = 0; i < Number(options.seeds); i++) all.push(await measure(engine, game, Number(options.first) + i));
  const each = (key) => all.flatMap((found) => found[key]);
  const seconds = each("seconds").sort((a, b) => a - b);
  const cells = [
    `\`${game}\``,
    count(each("isFair")),
    `${seconds[seconds.length >> 1].toFixed(1)}, ${seconds.at(-1).toFixed(1)}`,
    ...YARDSTICKS.map((bot) => share(each(bot))),
    count(each("paid")),
    count(each("stalled")),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
engine.stop();

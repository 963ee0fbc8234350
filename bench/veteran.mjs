// How often each level beats the one below, with the seats rotated. The same build always gives the same table.
// Usage: node bench/veteran.mjs [--games 24] [--nodes 5000] [--seeds 10] [SCENARIO…]
import { parseArgs } from "node:util";
import { GAMES, generate, playtest } from "../tests/cli/battles.mjs";
import { json, liftTimeLimit } from "../tests/cli/program.mjs";

const { values: options, positionals } = parseArgs({
  options: {
    games: { type: "string", default: "24" },
    nodes: { type: "string", default: "5000" },
    seeds: { type: "string", default: "10" },
  },
  allowPositionals: true,
});
/** Neither the trainer nor any tuning has seen the battles from this seed on. */
const FIRST_SEED = 301;
const GAMES_A_BATTLE = 4;
const QUICK_GAMES_A_BATTLE = 40;

/** Wilson's interval, at 95%. */
function row(label, results) {
  const [wins, games] = [0, 1].map((i) => results.reduce((sum, result) => sum + result[i], 0));
  const [share, spread] = [wins / games, 1.96 ** 2 / games];
  const half = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  const [low, high] = [-half, half].map((off) => Math.round((100 * (share + spread / 2 + off)) / (1 + spread)));
  console.log(`| ${label} | ${wins} of ${games} | ${Math.round(100 * share)}% | ${low} to ${high} |`);
}

/** In lots, each with a seed of its own and the veteran in every seat. */
function contest(scenario, bots, games) {
  const lot = bots[0] === "veteran" ? Math.max(GAMES_A_BATTLE, bots.length) : games;
  const reports = Array.from({ length: Math.ceil(games / lot) }, (_, seed) =>
    playtest(scenario, lot, `--bots ${bots} --rotate --nodes ${options.nodes} --seed ${seed}`),
  );
  if (reports.some(({ unfinished }) => unfinished > 0))
    throw new Error(`${scenario}: a game of ${bots} did not finish`);
  return [reports.reduce((wins, report) => wins + report.bots[bots[0]].wins, 0), lot * reports.length];
}

liftTimeLimit();
console.log("| in | wins | share | 95% interval |\n|---|--:|--:|--:|");
const seeds = Array.from({ length: Number(options.seeds) }, (_, i) => FIRST_SEED + i);
const battles = GAMES.map((game) => seeds.map((seed) => generate(game, seed)));
if (seeds.length > 0) {
  for (const bots of [
    ["recruit", "beginner"],
    ["regular", "recruit"],
  ]) {
    const results = battles.flat().map((file) => contest(file, bots, QUICK_GAMES_A_BATTLE));
    row(`all random battles: \`${bots[0]}\` against \`${bots[1]}\``, results);
  }
  const results = GAMES.flatMap((game, i) => {
    const own = battles[i].map((file) => contest(file, ["veteran", "regular"], GAMES_A_BATTLE));
    row(`random battles of \`${game}\``, own);
    return own;
  });
  row("**all random battles**", results);
}
const twoSided = positionals.flatMap((scenario) => {
  const others = json(`show ${scenario}`)
    .sides.slice(1)
    .map(() => "regular");
  const result = contest(scenario, ["veteran", ...others], Number(options.games));
  row(`\`${scenario}\`${others.length > 1 ? `, among ${others.length}` : ""}`, [result]);
  return others.length === 1 ? [result] : [];
});
if (twoSided.length > 1) row("**all those with two sides**", twoSided);

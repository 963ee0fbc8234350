// Generated battles, and what the `regular` bot does in them. The tests and bench/battles.mjs share this.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { folder, json, output, program, read, write } from "./program.mjs";

export const GAMES = ["ashore", "riverbluff", "muskets", "treasure", "morvalistan"];

/** Gives the name of its file. */
export function generate(game, seed, size = "small", sides = 2) {
  const file = `${game}-${size}-${sides}-${seed}.toml`;
  write(file, output(`generate ${game} --seed ${seed} --size ${size} --sides ${sides}`));
  return file;
}

/** A play-test with no findings, which take more games. */
export const playtest = (file, games, flags = "") =>
  json(`playtest ${file} --games ${games} --shard 1/1 ${flags}`.trim());

/** The same battle with the other sides' forces in a reserve that never comes, and no marker that could rouse locals. */
export function unopposed(file, side) {
  const waiting = [];
  const entries = read(file)
    .split(/^(?=\[\[)/m)
    .filter((entry) => !/^\[\[things\]\]\nname = "marker/.test(entry))
    .map((entry) => {
      const isForce = /^\[\[(crews|squads|forces|units|vessels|boats)\]\]/.test(entry);
      if (!isForce || entry.includes(`side = "${side}"`) || /^(vessel|boat) = /m.test(entry)) return entry;
      waiting.push(`{ arrive = ${entry.match(/^name = (".*")/m)[1]} }`);
      return entry.replace("\n", "\nreserve = true\n");
    });
  const never = `[[events]]\nname = "never"\nwhen = { losses = 99, side = "${side}" }\nthen = [${waiting}]\n`;
  write(`alone-${file}`, `${entries.join("")}\n${never}`);
  return `alone-${file}`;
}

/** `ask` sends a request to `grapeshot engine`, and gives the reply. */
export function startEngine() {
  const child = spawn(program, ["engine"], { cwd: folder });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (type, fields) => {
    child.stdin.write(`${JSON.stringify({ type, ...fields })}\n`);
    return JSON.parse((await lines.next()).value);
  };
  return { ask, stop: () => child.kill() };
}

const isAnErrand = ({ label }) => !/^Put |^Events|removed|^Treasure brought off/i.test(label);

/** How often each of a side's objectives paid, but for putting enemies out. */
export const sharesPaid = (report, side) => report.sides[side].objectives.filter(isAnErrand);

/** The side's scene as each round begins, with `regular` giving its orders. */
export async function roundsOf({ ask }, scenario, side, seed) {
  const players = [...Array(side).fill("regular"), "person"];
  const scenes = [];
  for (let turn = await ask("new_game", { scenario, players, seed }); !turn.outcome; ) {
    const { scene } = await ask("view", { side, since: 1e6 });
    if (scene.round > (scenes.at(-1)?.round ?? 0)) scenes.push(scene);
    turn = await ask("order", { order: (await ask("candidates", { side, most: 1 })).orders[0] });
  }
  return scenes;
}

/** Whether three rounds left all of its figures within 2" of where they were, before it had scored at all. */
export function stalls(scenes, side) {
  return scenes.slice(3).some((after, index) => {
    const before = new Map(scenes[index].figures.map(({ id, at }) => [id, at]));
    const own = after.figures.filter((figure) => figure.side === side && before.has(figure.id));
    const hasMoved = ({ id, at: [x, y] }) => Math.hypot(x - before.get(id)[0], y - before.get(id)[1]) > 2;
    return after.scores[side].points === 0 && own.length > 0 && !own.some(hasMoved);
  });
}

// What the tests of `playtest`, `merge` and `balance` share.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { folder, program, read, write } from "./program.mjs";

export const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

write("mirror.toml", readFileSync(example("mirror.toml")));

export function timeless({ seconds, ...rest }) {
  assert.ok(seconds > 0);
  return rest;
}

/** The rows of a file that `--csv` wrote, each as a list of cells. */
export function rowsOf(name) {
  const cells = /"((?:[^"]|"")*)"|([^,]*)/y;
  return read(name)
    .slice(1)
    .split("\r\n")
    .slice(0, -1)
    .map((line) => {
      const row = [];
      for (cells.lastIndex = 0; cells.lastIndex < line.length; cells.lastIndex++) {
        const [, quoted, bare] = cells.exec(line);
        row.push(quoted?.replaceAll('""', '"') ?? bare);
      }
      return row;
    });
}

/** Runs a play-test that writes `csv`, and signals it once it has played enough games for findings. */
export async function interrupt(t, line, csv, signal) {
  const child = spawn(program, `${line} --json --csv ${csv}`.split(" "), { cwd: folder });
  t.after(() => child.kill("SIGKILL"));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  while (child.exitCode === null && !(existsSync(join(folder, csv)) && rowsOf(csv).length > 60)) await pause(20);
  child.kill(signal);
  const [stdout, stderr, [status]] = await ended;
  return { stdout, stderr, status };
}

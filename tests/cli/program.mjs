// Runs the real program, in a scratch folder that is removed afterwards.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const program = fileURLToPath(new URL("../../build/release/grapeshot", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "grapeshot-cli-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export const read = (name) => readFileSync(join(folder, name), "utf8");
export const write = (name, text) => writeFileSync(join(folder, name), text);

const options = { cwd: folder, encoding: "utf8", timeout: 120_000, maxBuffer: 1 << 26 };

/** For a benchmark, whose commands may rightly run for longer than any test's. */
export function liftTimeLimit() {
  options.timeout = 0;
}

/** `words` is a list, or a line to be split at its spaces. */
export const run = (words) => spawnSync(program, Array.isArray(words) ? words : words.split(" "), options);

/** A line for the shell, in which `"$0"` is the program. */
export const shell = (line) => spawnSync("sh", ["-c", line, program], options);

/** The output of a command that must succeed. */
export function output(words) {
  const { status, stdout, stderr } = run(words);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

export const json = (line) => JSON.parse(output(`${line} --json`));

/** The command must exit with 2 and print nothing but a one-line message. */
export function assertRefused(words, message) {
  const { status, stdout, stderr } = run(words);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, stderr);
  assert.match(stderr, /^grapeshot: .*\n$/);
  assert.match(stderr, message);
}

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { folder, program } from "./program.mjs";

/** Starts `engine`, and gives a function that sends a request, or a line of any text, and gives the reply. */
export function start(t) {
  const child = spawn(program, ["engine"], { cwd: folder });
  t.after(() => child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return async (request) => {
    child.stdin.write(`${typeof request === "string" ? request : JSON.stringify(request)}\n`);
    return JSON.parse((await lines.next()).value);
  };
}

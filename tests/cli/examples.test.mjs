import assert from "node:assert/strict";
import { test } from "node:test";
import { output, shell, write } from "./program.mjs";

test("--version gives the version", () => assert.match(output("--version"), /^grapeshot \d+\.\d+\.\d+\n$/));

test("every command's help has examples, and they run", () => {
  write("crew.csv", "Role,Count\nsailor,4\n");
  write("requests.jsonl", "");
  const commands = [...output("--help").matchAll(/^ {2}([a-z]+) {2,}/gm)].map((match) => match[1]);
  assert.ok(commands.includes("playtest"));
  for (const command of commands) {
    const examples = [...output(`${command} --help`).matchAll(/^ {2}grapeshot (.*)$/gm)].map((match) => match[1]);
    assert.notEqual(examples.length, 0, command);
    // It would serve until it was stopped.
    if (command === "serve") continue;
    for (const example of examples) {
      const { status, stderr } = shell(`"$0" ${example}`);
      assert.equal(status, 0, `${example}: ${stderr}`);
    }
  }
});

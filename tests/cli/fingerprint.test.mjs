// The fingerprint by which `merge` tells builds apart, taken of copies of the project's sources.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { folder, json, read, write } from "./program.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
for (const part of ["src", "data"]) cpSync(join(root, part), join(folder, part), { recursive: true });
const { build } = json("playtest tavern-brawl --games 1 --shard 1/1").shard;

function fingerprint() {
  const output = join(folder, "fingerprint.cpp");
  execFileSync("cmake", [`-DROOT=${folder}`, `-DOUTPUT=${output}`, "-P", join(root, "cmake/fingerprint.cmake")]);
  return readFileSync(output, "utf8").match(/return "(\w+)"/)[1];
}

/** With the first file of that folder changed. */
function fingerprintWith(place, change) {
  const [{ name }] = readdirSync(join(folder, place), { withFileTypes: true }).filter((entry) => entry.isFile());
  const [file, text] = [join(place, name), read(join(place, name))];
  write(file, change(text));
  const changed = fingerprint();
  write(file, text);
  return changed;
}

test("the same sources elsewhere have the program's fingerprint, whatever their line endings or litter", () => {
  assert.equal(fingerprint(), build);
  for (const litter of [".DS_Store", "veteran.cpp~"]) writeFileSync(join(folder, "src/games", litter), "litter");
  assert.equal(
    fingerprintWith("src/bots", (text) => text.replaceAll("\n", "\r\n")),
    build,
  );
});

test("a change to a bot, a weight or a rule changes it, and one to the server does not", () => {
  const longer = (text) => `${text}1`;
  for (const place of ["src/bots", "data/bots", "src/games/ashore/tactics", "src/rules", "src/table"]) {
    assert.notEqual(fingerprintWith(place, longer), build, place);
  }
  assert.equal(fingerprintWith("src/server", longer), build);
});

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { folder, json, program } from "./program.mjs";

const build = dirname(program);
const call = (command, words, options = {}) => execFileSync(command, words, { encoding: "utf8", ...options });

/** From another folder, and with no Node or anything else on the path. */
async function assertWorks(t, installed) {
  const options = { cwd: folder, env: { PATH: "", HOME: folder } };
  const words = "playtest the-ford --games 4";
  const report = JSON.parse(call(installed, [...words.split(" "), "--json"], options));
  assert.equal(report.digest, json(words).digest);

  const server = spawn(installed, ["serve", "--port", "0", "--no-browser"], options);
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  const page = await fetch(String(line).match(/http:\/\/[^\s/]+/)[0]);
  assert.match(await page.text(), /<title>Grapeshot/);
}

test("cmake --install gives a program that plays and serves", async (t) => {
  const prefix = join(folder, "prefix");
  call("cmake", ["--install", build, "--prefix", prefix]);
  assert.ok(existsSync(join(prefix, "share/doc/grapeshot/docs/playing.md")));
  await assertWorks(t, join(prefix, "bin/grapeshot"));
});

test("so does the .deb, which names its maintainer and the libraries that it needs, and has their notices", async (t) => {
  const packages = join(folder, "packages");
  call("cpack", ["--config", join(build, "CPackConfig.cmake"), "-B", packages]);
  const deb = join(
    packages,
    readdirSync(packages).find((name) => name.endsWith(".deb")),
  );
  const needs = call("dpkg-deb", ["--field", deb, "Depends"]);
  assert.match(needs, /libsqlite3/);
  assert.doesNotMatch(needs, /nodejs/);
  call("dpkg-deb", ["--extract", deb, join(folder, "unpacked")]);
  assert.match(call("dpkg-deb", ["--field", deb, "Maintainer"]), /^.+ <.+@.+>$/m);
  const notices = readFileSync(join(folder, "unpacked/usr/share/doc/grapeshot/copyright"), "utf8");
  for (const name of ["Grapeshot", "preact", "Boost", "CLI11"]) assert.ok(notices.includes(`=\n${name}\n=`), name);
  await assertWorks(t, join(folder, "unpacked/usr/bin/grapeshot"));
});

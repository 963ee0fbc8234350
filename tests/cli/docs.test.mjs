// Runs the commands that the manual shows, page by page, with their play-tests cut to a few games.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { folder, output, program, shell, write } from "./program.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const docs = readdirSync(join(root, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...docs.map((name) => join("docs", name))];
const textOf = (page) => readFileSync(join(root, page), "utf8");

/** These build, or measure for minutes. */
const FOR_DEVELOPERS =
  /^(\.\/(check|site)|npm |cmake |cpack |sudo |valgrind |tests\/fuzz\/|(node )?bench\/|build\/release\/(\w+-bench|freeze-saves|train-veteran))/;

/** Slurm, for an array of 16 tasks. */
const SBATCH = `sbatch() {
  shift 2
  for task in $(seq 16); do SLURM_ARRAY_TASK_ID=$task SLURM_ARRAY_TASK_COUNT=16 bash "$@" || return; done
}`;

function commandsOf(page) {
  return [...textOf(page).matchAll(/^```(sh|console)\n(.*?)^```/gms)]
    .flatMap(([, kind, block]) => block.split("\n").filter((line) => kind === "sh" || line.startsWith("$ ")))
    .map((line) => line.replace(/^\$ | +# .*/g, ""))
    .filter((line) => line && !FOR_DEVELOPERS.test(line));
}

const shortened = (line) =>
  line
    .replace(/ --games \d+/, "")
    .replace(/\b(playtest|balance)(\.sbatch)? \S+/, "$& --games 16")
    .replace(/--bots veteran\S*/, "--nodes 10 $&");

async function assertServes(line) {
  const flags = line
    .replace(/^\.\/run( serve)?| --port \d+| --no-browser/g, "")
    .split(" ")
    .filter(Boolean);
  const words = ["serve", "--port", "0", "--no-browser", "--data", join(folder, "served"), ...flags];
  const server = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(server, "exit");
  const [printed] = await Promise.race([once(server.stdout, "data"), exit]);
  server.kill();
  await exit;
  assert.match(String(printed), /#\/host\//, line);
}

mkdirSync(join(folder, "build/release"), { recursive: true });
for (const name of ["run", "build/release/grapeshot"]) symlinkSync(program, join(folder, name));
symlinkSync(join(root, "examples"), join(folder, "examples"));

for (const page of pages.filter((one) => commandsOf(one).length > 0)) {
  test(`the commands in ${page} run`, async () => {
    write("mine.toml", output("export tavern-brawl"));
    write("company.csv", textOf("docs/rosters.md").match(/^```\n(.*?)^```/ms)[1]);
    for (const line of commandsOf(page)) {
      if (/^\.\/run( serve|$)/.test(line)) {
        await assertServes(line);
        continue;
      }
      const { status, stderr } = shell(`export PARALLEL_HOME=.\n${SBATCH}\n${shortened(line)}`);
      assert.equal(status, 0, `${line}: ${stderr}`);
    }
  });
}

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const broken = pages.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        if (!existsSync(join(root, target))) return true;
        return (
          anchor && ![...textOf(target).matchAll(/^#+ (.*)$/gm)].some(([, heading]) => anchorOf(heading) === anchor)
        );
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test("the README lists every page of the manual", () => {
  const unlisted = docs.filter((name) => !name.includes("/") && !textOf("README.md").includes(`(docs/${name})`));
  assert.deepEqual(unlisted, []);
});

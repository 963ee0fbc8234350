// What each job takes through the command line, the server and the browser build, for a small and a large generated
// battle of each game. The browser's rows need ./site's build.
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { CHROMIUM } from "../tests/browser/chromium.mjs";
import { GAMES, generate, startEngine } from "../tests/cli/battles.mjs";
import { json, output, read } from "../tests/cli/program.mjs";
import { Client, serve } from "../tests/server/table.mjs";
import { SINGLE_FILE } from "../tests/site/web-host.mjs";

const JOBS = ["load", "order", "preview", "undo", "save", "open a whole game", "jump", "validate", "print"];
const RUNS = 3;

async function timed(work) {
  const began = performance.now();
  const answer = await work();
  return { answer, took: performance.now() - began };
}

/** Presses the main button until it can move as many figures as an offer has toward the table's middle. */
async function marchToTheMiddle(promptNow, give, { width, depth }) {
  for (;;) {
    const { id, side, offers } = await promptNow();
    const orderOf = ({ verb, choice, vessel, figures, singly }) => ({
      prompt: id,
      side,
      verb,
      choice,
      vessel,
      figures: singly ? figures.slice(0, 1) : figures,
    });
    const march = offers.find(({ aim, verb }) => aim === "ground" && ["move", "sail", "row"].includes(verb));
    if (march) return { ...orderOf(march), to: [width / 2, depth / 2] };
    await give(orderOf(offers.find(({ main }) => main) ?? offers[0]));
  }
}

/** Each command's time includes starting the program. An order, a preview and saving go through `engine`. */
async function throughCommands({ file, save }) {
  const run = async (line) => (await timed(() => output(line))).took;
  const { ask, stop } = startEngine();
  let turn = await ask("new_game", { scenario: file, players: ["person", "person"] });
  const order = await marchToTheMiddle(
    async () => (await ask("offers", { side: turn.waiting_for[0] })).prompt,
    async (order) => {
      turn = await ask("order", { order });
    },
    turn.board.table,
  );
  const preview = (await timed(() => ask("preview", { order }))).took;
  const given = (await timed(() => ask("order", { order }))).took;
  await ask("load", { save: JSON.parse(read(save)) });
  const saving = (await timed(() => ask("save"))).took;
  stop();
  return {
    load: await run(`show ${file}`),
    order: given,
    preview,
    save: saving,
    "open a whole game": await run(`replay ${save} --json`),
    validate: await run(`validate ${file}`),
    print: await run(`print ${file} --out sheets.html`),
  };
}

/** A host's `ask` gives the `answer`, what it `took`, and the latest `view`. */
async function throughHost(ask, { file, save, orders }) {
  const took = async (type, fields) => (await ask(type, fields)).took;
  const open = async (type, fields) => {
    const made = await ask(type, fields);
    const opened = await ask("open_match", { match: made.answer.match, all_seats: true });
    return { ...opened, took: made.took + opened.took };
  };
  const { name: scenario } = (await ask("import_scenario", { text: read(file) })).answer;
  const opened = await open("create_match", { scenario, players: ["person", "person"] });
  let { view } = opened;
  const order = await marchToTheMiddle(
    async () => {
      if (!view.prompt) ({ view } = await ask("show_seat", { side: view.waiting_for[0] }));
      return view.prompt;
    },
    async (order) => {
      ({ view } = await ask("give_order", { order }));
    },
    opened.answer.board.table,
  );
  return {
    load: opened.took,
    preview: await took("get_preview", { order }),
    order: await took("give_order", { order }),
    undo: await took("go_back", { orders: view.orders }),
    "open a whole game": (await open("open_file", { text: read(save) })).took,
    jump: await took("get_frame", { orders: orders >> 1 }),
    save: await took("download"),
    validate: await took("review_scenario", { scenario }),
    print: await took("get_handouts", { scenario }),
  };
}

async function askTheServer() {
  const client = await Client.of(await serve({ after: (stop) => process.on("exit", stop) }));
  return async (type, fields) => ({ ...(await timed(() => client.ask(type, fields))), view: client.view });
}

/** Runs in the page. It talks to the page's own worker, and keeps the replies from the page. */
function borrowTheWorker() {
  let [id, view] = [1e6];
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      window.ask ??= (ask) =>
        new Promise((resolve) => {
          const began = performance.now();
          this.onmessage = ({ data }) => {
            const reply = data.type === "reply" && JSON.parse(data.json);
            view = reply.answer?.view ?? view;
            if (reply.id === id) resolve({ answer: reply.answer, took: performance.now() - began, view });
          };
          this.postMessage({ type: "request", json: JSON.stringify({ id: ++id, ask }) });
        });
    }
  };
}

async function askTheBrowser(browser) {
  const page = await browser.newPage();
  await page.addInitScript(borrowTheWorker);
  await page.goto(`${SINGLE_FILE}#/lab/the-ford`);
  await page.getByRole("button", { name: "Play-test" }).waitFor();
  return async (type, fields) => {
    const reply = await page.evaluate((ask) => window.ask(ask), { type, ...fields });
    if (reply.answer.type === "refused") throw new Error(`${type}: ${reply.answer.problem.message}`);
    return reply;
  };
}

async function mediansOf(measure, battle) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(battle));
  return JOBS.map((job) => runs.map((times) => times[job]).sort((a, b) => a - b)[RUNS >> 1]);
}

const browser = existsSync(new URL(SINGLE_FILE)) && (await chromium.launch(CHROMIUM));
const interfaces = { commands: throughCommands, server: throughHost.bind(null, await askTheServer()) };
if (browser) interfaces.browser = throughHost.bind(null, await askTheBrowser(browser));

const figure = (milliseconds) => milliseconds.toFixed(milliseconds < 10 ? 1 : 0);
console.log(`| game | through | ${JOBS.join(" | ")} |\n|---|---|${"--:|".repeat(JOBS.length)}`);
for (const game of GAMES) {
  const battles = ["small", "large"].map((size) => {
    const [file, save] = [generate(game, 1, size), `${game}-${size}.json`];
    return { file, save, orders: json(`play ${file} --save ${save}`).orders };
  });
  for (const [name, measure] of Object.entries(interfaces)) {
    const [small, large] = [await mediansOf(measure, battles[0]), await mediansOf(measure, battles[1])];
    const cells = small.map((time, job) => (time === undefined ? "" : `${figure(time)}, ${figure(large[job])}`));
    console.log(`| \`${game}\` | ${name} | ${cells.join(" | ")} |`);
  }
}
if (browser) await browser.close();
process.exit();

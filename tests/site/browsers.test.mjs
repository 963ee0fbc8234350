import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { PATIENCE_MS } from "../browser/player.mjs";
import { json, output } from "../cli/program.mjs";
import { scratch, serve } from "../server/table.mjs";
import { beforeTheWorker, hostSite, SINGLE_FILE } from "./web-host.mjs";
import { BROWSERS, Window } from "./webdriver.mjs";

const THE_FORD = '//*[@data-scenario="the-ford"]';
const fourRounds = output("export the-ford").replace(/^rounds = \d+/m, "rounds = 4");
const SHORT_GAME = `#/shared/scenario/${deflateSync(fourRounds).toString("base64url")}`;

/** For the worker. On the visit that makes the database, it begins a transaction that never ends. */
function readForever() {
  const { open } = IDBFactory.prototype;
  const read = (store) => store.get("now").addEventListener("success", () => read(store));
  IDBFactory.prototype.open = (...words) => {
    const opening = open.apply(indexedDB, words);
    opening.onupgradeneeded = () =>
      opening.addEventListener("success", () => {
        read(opening.result.transaction("clock").objectStore("clock"));
        fetch("reading");
      });
    return opening;
  };
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let window;
    before(async () => {
      window = await Window.open(browser);
    });
    after(() => window?.close());

    const startGame = () => window.pressByKey("Play", THE_FORD);

    async function startShortGame() {
      await window.find(".game");
      await window.run((link) => location.assign(link), SHORT_GAME);
      await window.press("Play The Ford", '//main[contains(@class, "shared")]');
    }

    async function assertOutlastsAReload() {
      const [prompt, log] = [await window.asked(), await window.textOf('[role="log"]')];
      await window.reload();
      assert.equal(await window.asked(), prompt);
      assert.equal(await window.textOf('[role="log"]'), log);
    }

    async function playThroughAReload(address, start = startShortGame) {
      await window.go(address);
      await start();
      await window.play(2);
      await assertOutlastsAReload();
      await window.play();
      assert.match(await window.textOf(".result"), /Play again/);
    }

    test("plays a whole game on the site, through a reload", async (t) =>
      playThroughAReload((await hostSite(t)).address, startGame));

    test("plays a whole game in the single file, through a reload", () => playThroughAReload(SINGLE_FILE));

    test("plays a whole game on a server, through a reload", async (t) =>
      playThroughAReload((await serve(t)).hostLink));

    test("finds a server again that has been away", async (t) => {
      const flags = ["--no-browser", "--data", scratch()];
      const server = await serve(t, { flags });
      await window.go(server.hostLink);
      await startGame();
      await window.play(1);
      await server.stop("SIGTERM");
      await window.shows("Lost touch");
      // Firefox would hold each socket that fails against the next, for up to a minute.
      await window.run(() => {
        self.dialled = 0;
        self.WebSocket = new Proxy(WebSocket, { construct: (Plain, [to]) => ++self.dialled && new Plain(to) });
      });
      await setTimeout(1500);
      assert.equal(await window.run(() => self.dialled), 0);
      await serve(t, { flags, port: server.port });
      await window.wait(() => !document.body.textContent.includes("Lost touch"));
      await window.play(1);
    });

    test("edits a scenario on the site, prints it, and plays it after a reload", async (t) => {
      await window.go((await hostSite(t)).address);
      await window.press("Make a scenario");
      await window.press("The Ford", '//main[contains(@class, "new-scenario")]');
      await window.press("The Ford (copy)");
      await window.type("title", "Le Gué\t");
      await window.shows("Le Gué");
      await window.shows("All kept");
      await window.reload();
      await window.press("Print");
      await window.wait(() => document.querySelector(".handout-sheets")?.shadowRoot?.textContent.includes("Le Gué"));
      await window.driver.navigate().back();
      await window.press("Play", '//header[@class="editor-bar"]');
      await window.asked();
      assert.match(await window.driver.getTitle(), /Le Gué/);
    });

    for (const where of ["the site", "the single file"]) {
      test(`has the command line's verdict in the Lab of ${where}`, async (t) => {
        await window.go(`${where === "the site" ? (await hostSite(t)).address : SINGLE_FILE}#/lab/the-ford`);
        await window.type("Games", "30");
        await window.press("Play-test");
        const { headline } = json("playtest the-ford --games 30").verdict;
        assert.equal(await window.textOf(".lab-verdict strong"), headline);
      });
    }

    test("stores a game though an earlier page was left while it read, and plays on after Back", async (t) => {
      const site = await hostSite(t);
      site.change = beforeTheWorker(`(${readForever})()`);
      await window.driver.get(site.address);
      await window.driver.wait(() => site.asked.some((url) => url.endsWith("reading")), PATIENCE_MS);
      await window.go(site.address);
      await startGame();
      await window.asked();
      await window.driver.get("about:blank");
      await window.driver.navigate().back();
      await window.play(1);
    });

    test("plays offline after one visit", async (t) => {
      const site = await hostSite(t);
      await window.driver.get(site.address);
      await window.wait(() => navigator.serviceWorker.controller !== null);
      site.stop();
      await window.go(site.address);
      await startGame();
      await window.play(1);
      await assertOutlastsAReload();
    });
  });
}

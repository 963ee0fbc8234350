// Opens the site in Chromium, with a player who overhears its worker as others do a socket.
import { follow, outlasting } from "../browser/browser.mjs";
import { beforeTheWorker, hostSite } from "./web-host.mjs";

export const LAPTOP = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };

/** Runs in the page. */
function tapWorkers() {
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      this.addEventListener("message", ({ data }) => data.type === "reply" && window.hearReply(data.json));
    }
  };
}

/** With no `link`, it is the front page of a new web host, whose worker runs any `workerPrelude` first. */
export async function visitSite(t, { link, workerPrelude, prepare, ...options } = {}) {
  const site = link ? undefined : await hostSite(outlasting(t));
  if (workerPrelude) site.change = beforeTheWorker(workerPrelude);
  const tapped = async (page, player) => {
    await page.exposeFunction("hearReply", (json) => player.hearReply(json));
    await page.addInitScript(tapWorkers);
    await prepare?.(page);
  };
  const player = await follow(t, link ?? site.address, { screen: LAPTOP, ...options, prepare: tapped });
  return Object.assign(player, { site });
}

export const logOf = (player) => player.page.getByRole("log", { name: "Log" }).textContent();

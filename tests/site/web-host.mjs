// The plainest of web hosts: it serves the site from a sub-folder, compresses nothing, and knows only a few types.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("../../build/site", import.meta.url));
export const SINGLE_FILE = new URL("../../build/grapeshot.html", import.meta.url).href;

const FOLDER = "/club/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const beforeTheWorker = (script) => (name, bytes) => (name.startsWith("worker-") ? `${script};${bytes}` : bytes);

/** `change` may alter a file as it is served. `pace` is awaited before each part of a file, and given its length. */
export async function hostSite(t, { pace } = {}) {
  const site = { asked: [], change: (_, bytes) => bytes };
  const server = createServer(async ({ url }, response) => {
    site.asked.push(url);
    const name = url.split("?")[0].slice(FOLDER.length) || "index.html";
    const file = url.startsWith(FOLDER) && (await readFile(join(SITE, name)).catch(() => undefined));
    if (!file) return response.writeHead(404).end();
    const bytes = Buffer.from(site.change(name, file));
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Last-Modified": new Date(0).toUTCString(),
    });
    for (let sent = 0; sent < bytes.length; sent += 16_384) {
      const part = bytes.subarray(sent, sent + 16_384);
      await pace?.(part.length, sent === 0);
      response.write(part);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(site.stop);
  return site;
}

// Writes down the replay of each frozen save and database that has none yet, as the present build shows it.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { framesOf, ordersIn } from "../tests/saves/frames.mjs";
import { Client, scratch, serve } from "../tests/server/table.mjs";

const folder = new URL("../tests/saves/", import.meta.url);

async function framesIn(name) {
  const data = scratch();
  if (name.endsWith(".sqlite")) copyFileSync(new URL(name, folder), join(data, "games.sqlite"));
  const server = await serve({ after() {} }, { flags: ["--no-browser", "--data", data] });
  try {
    const host = await Client.of(server);
    if (name.endsWith(".json")) {
      const text = readFileSync(new URL(name, folder), "utf8");
      const { match } = await host.ask("open_file", { text });
      return await framesOf(server, match, ordersIn(JSON.parse(text)));
    }
    let lines = "";
    for (const { match } of (await host.ask("get_front_page")).matches) lines += await framesOf(server, match);
    return lines;
  } finally {
    await server.stop("SIGKILL");
  }
}

for (const name of readdirSync(folder).filter((file) => /\.(json|sqlite)$/.test(file))) {
  const file = new URL(`frames/${name.replace(/\.\w+$/, ".txt")}`, folder);
  if (existsSync(file)) continue;
  await framesIn(name).then(
    (lines) => writeFileSync(file, lines),
    (error) => console.error(`${name}: ${error.message}`),
  );
}

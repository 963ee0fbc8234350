import { MOST_SCENARIO_MEGABYTES } from "../editor/files";
import { host, Refusal, Unreachable } from "../host/host";
import type { Imported, ImportResult } from "../protocol";
import { MOST_GAME_MEGABYTES } from "../replay/file";
import { addPreferences, preferences } from "../ui/memory";
import { saveAs } from "../ui/saveAs";
import type { Contents } from "./archive";

// The zip library builds its tables as it is loaded, which no first page should wait for.
const archives = () => import("./archive");

/** What could not be backed up or restored, and why. */
type Skipped = string[];

/** One damaged item must not cost the rest. */
async function orSkip(title: string, skipped: Skipped, step: () => Promise<void>) {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Unreachable) throw error;
    skipped.push(`${title}: ${error.message}`);
  }
}

/** Saves a game's whole save, which any Grapeshot can play on from. */
export async function saveGame(match: string) {
  const { name, text } = await host.ask({ type: "export_match", match }, "exported_match");
  saveAs(name, text);
}

export async function backUp(): Promise<{ matches: number; scenarios: number; results: number; skipped: Skipped }> {
  const [archive, skipped] = [new (await archives()).ArchiveWriter(), [] as Skipped];
  const { results } = await host.ask({ type: "export_results" }, "game_results");
  const contents: Contents = { matches: [], scenarios: [], results, preferences: preferences() };
  for (const { scenario, title } of (await host.ask({ type: "list_scenarios" }, "own_scenarios")).scenarios) {
    await orSkip(title, skipped, async () => {
      const file = `scenarios/${scenario}.toml`;
      archive.add(file, (await host.ask({ type: "open_scenario", scenario }, "draft")).text);
      contents.scenarios.unshift({ file, title, scenario });
    });
  }
  const { matches } = await host.ask({ type: "get_front_page", only_matches: true }, "front_page");
  for (const { match, title, last_played } of matches) {
    await orSkip(title, skipped, async () => {
      const { name, text, details } = await host.ask({ type: "export_match", match }, "exported_match");
      const file = `games/${match}-${name}`;
      archive.add(file, text);
      contents.matches.unshift({ file, title, match, details, last_played });
    });
  }
  saveAs(`grapeshot-backup-${new Date().toISOString().slice(0, 10)}.zip`, archive.finish(contents));
  return { matches: contents.matches.length, scenarios: contents.scenarios.length, results: results.length, skipped };
}

export type Restored = Record<"matches" | "scenarios", ImportResult[]> & { results: number; skipped: Skipped };

/** Adds to what is here, and removes nothing. */
export async function restore(file: File): Promise<Restored> {
  const archive = await (await archives()).ArchiveReader.open(file);
  const contents = archive.contents();
  const restored: Restored = { matches: [], scenarios: [], results: 0, skipped: [] };
  const add = (title: string, results: ImportResult[], ask: () => Promise<Imported>) =>
    orSkip(title, restored.skipped, async () => void results.push((await ask()).result));
  for (const { file, title, scenario } of contents.scenarios) {
    await add(title, restored.scenarios, () =>
      host.ask({ type: "import_scenario", text: archive.text(file, MOST_SCENARIO_MEGABYTES), scenario }, "imported"),
    );
  }
  for (const { file, title, match, details, last_played } of contents.matches) {
    await add(title, restored.matches, () => {
      const text = archive.text(file, MOST_GAME_MEGABYTES);
      return host.ask({ type: "import_match", text, match, details, last_played }, "imported");
    });
  }
  await orSkip("Your record", restored.skipped, async () => {
    const taken = await host.ask({ type: "import_results", results: contents.results ?? [] }, "game_results");
    restored.results = taken.results.length;
  });
  addPreferences(contents.preferences);
  return restored;
}

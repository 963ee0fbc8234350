import { host, Refusal } from "../host/host";
import type { CreateScenario, Downloaded, Problem } from "../protocol";
import { links } from "../route";
import { report } from "../ui/notice";
import { saveAs } from "../ui/saveAs";

/** Well past the host's own limit on a file, and within what a connection carries. */
export const MOST_SCENARIO_MEGABYTES = 12;

/** As many as a campaign may have. */
export const MOST_SCENARIOS_LINKED = 100;

// The zip library builds its tables as it is loaded, which no first page should wait for.
const zips = () => import("./zip");

/** The host works out how a file is encoded, so it is sent byte for byte. */
export const hexOf = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

async function contentsOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_SCENARIO_MEGABYTES * 1e6)
    throw new Refusal(`“${file.name}” is far too large, at over ${MOST_SCENARIO_MEGABYTES} MB.`);
  const read = await file.arrayBuffer().catch(() => Promise.reject(new Refusal(`“${file.name}” cannot be read.`)));
  return new Uint8Array(read);
}

export const bytesOf = async (file: File) => hexOf(await contentsOf(file));

let creating = false;

/** Makes a scenario and goes to its editor, or gives what is wrong with its file. A double click makes only one. */
export async function createScenario(from: CreateScenario): Promise<Problem[] | undefined> {
  if (creating) return undefined;
  creating = true;
  try {
    const answer = await host.ask({ type: "create_scenario", ...from }, ["drafted", "unread"]);
    if (answer.type === "unread") return answer.problems;
    location.hash = links.editor(answer.scenario);
  } catch (error) {
    report(error);
  } finally {
    creating = false;
  }
  return undefined;
}

/** Goes to the editor of a file's scenario, or of the first in a campaign's zip, or gives what is wrong. */
export async function openScenarioFile(file: File): Promise<Problem[] | undefined> {
  if (!/\.zip$/i.test(file.name)) return createScenario({ bytes: await bytesOf(file) });
  const files = (await zips()).scenariosIn(await contentsOf(file), file.name);
  const answer = await host.ask({ type: "import_scenario_files", files }, ["imported", "unread"]);
  if (answer.type === "unread") return answer.problems;
  location.hash = links.editor(answer.name);
  return undefined;
}

/** One that leads on to others of the host's own is zipped with them. */
export async function saveScenario({ name, text, sequels = [] }: Downloaded) {
  if (sequels.length === 0) saveAs(name, text);
  else saveAs(name.replace(/toml$/, "zip"), (await zips()).zipped([{ name, text }, ...sequels]));
}

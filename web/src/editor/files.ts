import { host, Refusal } from "../host/host";
import type { CreateScenario, Problem } from "../protocol";
import { links } from "../route";
import { report } from "../ui/notice";

/** Well past the host's own limit on a file, and within what a connection carries. */
export const MOST_SCENARIO_MEGABYTES = 12;

/** The host works out how a file is encoded, so it is sent byte for byte. */
export const hexOf = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export async function bytesOf(file: File): Promise<string> {
  if (file.size > MOST_SCENARIO_MEGABYTES * 1e6)
    throw new Refusal(`“${file.name}” is far too large, at over ${MOST_SCENARIO_MEGABYTES} MB.`);
  const read = await file.arrayBuffer().catch(() => Promise.reject(new Refusal(`“${file.name}” cannot be read.`)));
  return hexOf(new Uint8Array(read));
}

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

// A campaign's scenario files, zipped so that they travel as one.
import { strToU8, unzipSync, zipSync } from "fflate";
import { Refusal } from "../host/host";
import type { ScenarioBytes, TextFile } from "../protocol";
import { hexOf, MOST_SCENARIO_MEGABYTES, MOST_SCENARIOS_LINKED } from "./files";

export const zipped = (files: TextFile[]) =>
  new Blob([zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]))) as BlobPart]);

/** Files that have been unzipped and zipped again are inside a folder. */
const withoutFolder = (path: string) => path.replace(/.*[/\\]/, "");

/** No more is unpacked than the sizes that the zip declares. */
export function scenariosIn(zip: Uint8Array, zipName: string): ScenarioBytes[] {
  let [count, size] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    const file = withoutFolder(name);
    if (file === "backup.json") throw new Refusal(`“${zipName}” is a backup. Open it with “Restore a backup…”.`);
    // A Mac adds a hidden twin of each file.
    if (file.startsWith(".") || !/\.toml$/i.test(file)) return false;
    size += originalSize;
    return ++count <= MOST_SCENARIOS_LINKED && size <= MOST_SCENARIO_MEGABYTES * 1e6;
  };
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`“${zipName}” is damaged, or is not a zip.`);
  }
  if (count === 0) throw new Refusal(`“${zipName}” has no scenario in it. A scenario’s file ends in .toml.`);
  if (count > Object.keys(files).length)
    throw new Refusal(`“${zipName}” holds over ${MOST_SCENARIOS_LINKED} scenarios or ${MOST_SCENARIO_MEGABYTES} MB.`);
  return Object.entries(files).map(([path, bytes]) => ({ name: withoutFolder(path), bytes: hexOf(bytes) }));
}

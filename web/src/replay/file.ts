import { host, Refusal } from "../host/host";
import { links } from "../route";
import { report } from "../ui/notice";
import { saveAs } from "../ui/saveAs";

/** Grapeshot writes no larger file, and opens none. */
export const MOST_GAME_MEGABYTES = 256;

/** Saves the open game as one file. */
export async function download() {
  try {
    const { name, text } = await host.ask({ type: "download" }, "downloaded");
    saveAs(name, text);
  } catch (error) {
    report(error);
  }
}

async function textOf(file: File): Promise<string> {
  if (file.size > MOST_GAME_MEGABYTES * 1e6) throw new Refusal(`it is over the limit of ${MOST_GAME_MEGABYTES} MB`);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal("it cannot be read")));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("it is not UTF-8 text, as a saved game is");
  }
}

/** Adds a downloaded game to the host's, and goes to its replay. */
export async function openFile(file: File) {
  try {
    const { match } = await host.ask({ type: "open_file", text: await textOf(file) }, "created");
    location.hash = links.replay(match);
  } catch (error) {
    report(error instanceof Refusal ? new Refusal(`“${file.name}” was not opened: ${error.message}`) : error);
  }
}

import { host, Refusal } from "../host/host";
import { links } from "../route";
import { report } from "../ui/notice";
import { saveAs } from "../ui/saveAs";

/** The host closes a connection that sends more at once. */
const MOST_MIB = 32;
const MOST_BYTES = MOST_MIB * 2 ** 20 - 1024;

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
  const tooLarge = new Refusal(`it is larger than the ${MOST_MIB} MiB that can be sent`);
  if (file.size > MOST_BYTES) throw tooLarge;
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal("it cannot be read")));
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("it is not UTF-8 text, as a saved game is");
  }
  if (new Blob([JSON.stringify(text)]).size > MOST_BYTES) throw tooLarge;
  return text;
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

// A backup is a zip of ordinary saves and scenario files, with a list of them. docs/saves.md has the format.
import { strToU8, unzipSync, Zip, ZipDeflate } from "fflate";
import { Refusal } from "../host/host";
import type { GameResult, MatchDetails } from "../protocol";

const [FORMAT, VERSION, LIST] = ["grapeshot-backup", 1, "backup.json"];
const MOST_MEGABYTES = 1000;
const MOST_LIST_MEGABYTES = 20;

export interface Contents {
  matches: { file: string; title: string; match: string; details: MatchDetails; last_played: number }[];
  scenarios: { file: string; title: string; scenario: string }[];
  results?: GameResult[];
  preferences: Record<string, string>;
}

export class ArchiveWriter {
  private readonly chunks: Uint8Array<ArrayBuffer>[] = [];
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });

  add(name: string, text: string) {
    const file = new ZipDeflate(name, { level: 3 });
    this.zip.add(file);
    file.push(strToU8(text), true);
  }

  finish(contents: Contents): Blob {
    this.add(LIST, JSON.stringify({ format: FORMAT, version: VERSION, ...contents }, null, 2));
    this.zip.end();
    const archive = new Blob(this.chunks);
    if (archive.size <= MOST_MEGABYTES * 1e6) return archive;
    throw new Refusal(`A backup may have ${MOST_MEGABYTES} MB. Download and delete some finished games first.`);
  }
}

const isListOfFiles = (list: unknown) => Array.isArray(list) && list.every((item) => typeof item?.file === "string");

export class ArchiveReader {
  /** A backup that has been unzipped and zipped again is inside a folder. */
  private folder = "";

  private constructor(private readonly bytes: Uint8Array) {}

  static async open(file: File): Promise<ArchiveReader> {
    if (file.size > MOST_MEGABYTES * 1e6) throw new Refusal(`it is over the limit of ${MOST_MEGABYTES} MB`);
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal("it cannot be read")));
    return new ArchiveReader(new Uint8Array(bytes));
  }

  /** The host checks what is in each item. */
  contents(): Contents {
    let list: (Contents & { format: string; version: number }) | undefined;
    try {
      const isList = (name: string) => name === LIST || name.endsWith(`/${LIST}`);
      const [name, text] = this.unzip(isList, MOST_LIST_MEGABYTES);
      this.folder = name.slice(0, -LIST.length);
      list = JSON.parse(text);
    } catch {
      list = undefined;
    }
    if (list?.format !== FORMAT) throw new Refusal("it is not a Grapeshot backup, or it is damaged");
    if (list.version > VERSION) throw new Refusal("a newer Grapeshot made it; restore it with that one");
    if (![list.matches, list.scenarios].every(isListOfFiles)) throw new Refusal(`its ${LIST} is damaged`);
    return list;
  }

  text(file: string, mostMegabytes: number): string {
    return this.unzip((name) => name === this.folder + file, mostMegabytes)[1];
  }

  /** No more is unpacked than the size that the zip declares. */
  private unzip(isWanted: (name: string) => boolean, mostMegabytes: number): [string, string] {
    let found = "";
    const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
      if (found || !isWanted(name)) return false;
      if (originalSize > mostMegabytes * 1e6) throw new Refusal(`it is over the limit of ${mostMegabytes} MB`);
      found = name;
      return true;
    };
    try {
      const bytes = unzipSync(this.bytes, { filter })[found];
      if (!bytes) throw new Refusal("its file is missing from the backup");
      return [found, new TextDecoder("utf-8", { fatal: true }).decode(bytes)];
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal("its file in the backup is damaged");
    }
  }
}

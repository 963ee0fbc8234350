// Games, their results and own scenarios in IndexedDB. The texts are the engine's JSON, as a server keeps it in SQLite.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** All that the front page needs of a match. */
export interface MatchRow {
  id: string;
  summary: string;
  access: string;
  playedMs: number;
}

export interface ScenarioRow {
  name: string;
  text: string;
  edition: number;
  changedMs: number;
}

export interface ResultRow {
  key: string;
  text: string;
  writtenMs: number;
}

interface Origin {
  settings: string;
  origin: string;
}

interface Progress {
  saveVersion: number;
  progress: string;
}

export type WholeMatch = Origin & Progress & { access: string; pages: string[] };

/** The match's history is now its first `keptPages` and then `pages`. A new match has its `origin`. */
export type MatchChange = MatchRow & Progress & { keptPages: number; pages: string[]; origin?: Origin };

/** Every write, by any tab, moves the database's clock on by one, and stamps its row with the new time. */
export type Stamped<Row> = Row & { stamp: number };

interface Schema extends DBSchema {
  clock: { key: "now"; value: number };
  matches: { key: string; value: Stamped<MatchRow> };
  origins: { key: string; value: Origin };
  progress: { key: string; value: Progress };
  pages: { key: [string, number]; value: string };
  scenarios: { key: string; value: Stamped<ScenarioRow> };
  results: { key: string; value: Stamped<ResultRow> };
}

const STORES = ["clock", "matches", "origins", "progress", "pages", "scenarios", "results"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Another tab has written the row since this one read it. */
export class WriteConflict extends Error {}

const pagesFrom = (id: string, first: number) => IDBKeyRange.bound([id, first], [id, Number.POSITIVE_INFINITY]);

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** Safari drops connections while a page sleeps, so after any failure the next use makes a new one. */
async function connected<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    connection ??= openDB<Schema>("grapeshot", 2, {
      upgrade(database) {
        for (const name of STORES) {
          if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
        }
      },
      blocking: disconnect,
      terminated: disconnect,
    });
    return await use(await connection);
  } catch (error) {
    disconnect();
    throw error;
  }
}

/** Gives the write's stamp, once it is on the disk. */
function write(change: (transaction: Writing, stamp: number) => Promise<unknown>): Promise<number> {
  return connected(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const failure = transaction.done.catch((error: unknown) => error);
    const clock = transaction.objectStore("clock");
    try {
      const stamp = ((await clock.get("now")) ?? 0) + 1;
      await change(transaction, stamp);
      await Promise.all([clock.put(stamp, "now"), transaction.done]);
      return stamp;
    } catch (error) {
      // A request that fails aborts its transaction, but an exception half way through would leave it to commit.
      if (!transaction.error) transaction.abort();
      await failure;
      throw transaction.error ?? error;
    }
  });
}

export const readClock = () => connected(async (database) => (await database.get("clock", "now")) ?? 0);

export const readIndex = () =>
  connected(async (database) => {
    const transaction = database.transaction(STORES);
    const [clock = 0, matches, scenarios, results] = await Promise.all([
      transaction.objectStore("clock").get("now"),
      transaction.objectStore("matches").getAll(),
      transaction.objectStore("scenarios").getAll(),
      transaction.objectStore("results").getAll(),
    ]);
    return { clock, matches, scenarios, results };
  });

export const readMatch = (id: string) =>
  connected(async (database): Promise<WholeMatch | undefined> => {
    const transaction = database.transaction(STORES);
    const [row, origin, progress, pages] = await Promise.all([
      transaction.objectStore("matches").get(id),
      transaction.objectStore("origins").get(id),
      transaction.objectStore("progress").get(id),
      transaction.objectStore("pages").getAll(pagesFrom(id, 0)),
    ]);
    return row && origin && progress && { access: row.access, ...origin, ...progress, pages };
  });

/** `known` is the row's stamp as this tab last read or wrote it. */
export const writeMatch = (change: MatchChange, known?: number) =>
  write(async (transaction, stamp) => {
    const { saveVersion, progress, keptPages, pages, origin, ...row } = change;
    const { id } = row;
    if ((await transaction.objectStore("matches").get(id))?.stamp !== known) throw new WriteConflict();
    await Promise.all([
      transaction.objectStore("matches").put({ ...row, stamp }, id),
      transaction.objectStore("progress").put({ saveVersion, progress }, id),
      origin && transaction.objectStore("origins").put(origin, id),
      transaction.objectStore("pages").delete(pagesFrom(id, keptPages)),
      ...pages.map((page, index) => transaction.objectStore("pages").put(page, [id, keptPages + index])),
    ]);
  });

export const removeMatch = (id: string) =>
  write((transaction) =>
    Promise.all([
      ...(["matches", "origins", "progress"] as const).map((name) => transaction.objectStore(name).delete(id)),
      transaction.objectStore("pages").delete(pagesFrom(id, 0)),
    ]),
  );

export const writeScenario = (row: ScenarioRow, known?: number) =>
  write(async (transaction, stamp) => {
    const scenarios = transaction.objectStore("scenarios");
    if ((await scenarios.get(row.name))?.stamp !== known) throw new WriteConflict();
    await scenarios.put({ ...row, stamp }, row.name);
  });

export const removeScenario = (name: string) =>
  write((transaction) => transaction.objectStore("scenarios").delete(name));

export const writeResult = (row: ResultRow) =>
  write((transaction, stamp) => transaction.objectStore("results").put({ ...row, stamp }, row.key));

export const removeResult = (key: string) => write((transaction) => transaction.objectStore("results").delete(key));

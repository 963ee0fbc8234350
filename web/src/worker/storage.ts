import type { MatchChange, MatchRow, ResultRow, ScenarioRow, Stamped, WholeMatch } from "./database";
import * as database from "./database";
import type { StorageTrouble } from "./messages";

/** While writes fail, each try has all the changes so far to write, so they are spaced out. */
const RETRY_MS = 3000;

/** One table's rows in memory, with the changes to them that are not yet in the database. */
class Table<Row, Change> {
  readonly rows = new Map<string, Row>();
  /** Each row's stamp in the database, when this tab last read or wrote it. */
  readonly stamps = new Map<string, number>();
  /** A removal is `undefined`. */
  readonly unsaved = new Map<string, Change | undefined>();

  constructor(
    readonly write: (change: Change, known?: number) => Promise<number>,
    readonly remove: (key: string) => Promise<number>,
  ) {}

  change(key: string, row?: Row, change?: Change) {
    if (row) this.rows.set(key, row);
    else this.rows.delete(key);
    this.unsaved.set(key, change);
  }

  /** Takes the database's rows wherever they differ, and gives their keys. */
  reload(stored: Map<string, Stamped<Row>>): string[] {
    const keys = new Set([...stored.keys(), ...this.stamps.keys()]);
    const changed = [...keys].filter((key) => stored.get(key)?.stamp !== this.stamps.get(key));
    for (const key of changed) {
      const row = stored.get(key);
      this.change(key, row);
      this.saved(key, row?.stamp);
    }
    return changed;
  }

  saved(key: string, stamp?: number) {
    this.unsaved.delete(key);
    if (stamp === undefined) this.stamps.delete(key);
    else this.stamps.set(key, stamp);
  }
}

function merged(earlier: MatchChange | undefined, later: MatchChange): MatchChange {
  if (!earlier || later.origin) return later;
  const keptPages = Math.min(earlier.keptPages, later.keptPages);
  const pages = earlier.pages.slice(0, later.keptPages - keptPages).concat(later.pages);
  return { ...later, origin: earlier.origin, keptPages, pages };
}

function applied(stored: WholeMatch | undefined, change?: MatchChange): WholeMatch | undefined {
  const origin = change?.origin ?? stored;
  if (!change || !origin) return stored;
  const pages = (stored?.pages ?? []).slice(0, change.keptPages).concat(change.pages);
  return { ...change, settings: origin.settings, origin: origin.origin, pages };
}

/**
 * The engine's store. The engine cannot wait, so it reads and writes here in memory, and the worker calls the
 * asynchronous methods between requests. What the database will not take stays here, so that play can go on.
 */
export class Storage {
  trouble?: StorageTrouble;

  private readonly matchTable = new Table<MatchRow, MatchChange>(database.writeMatch, database.removeMatch);
  private readonly scenarioTable = new Table<ScenarioRow, ScenarioRow>(database.writeScenario, database.removeScenario);
  private readonly resultTable = new Table<ResultRow, ResultRow>(database.writeResult, database.removeResult);
  private readonly prefetched = new Map<string, WholeMatch | undefined>();
  /** The database's clock when this tab was last fully up to date with it. */
  private clock?: number;
  private retryAt = 0;

  // For the engine: src/browser/browser_store.cpp.

  matches = () => [...this.matchTable.rows.values()].reverse().sort((a, b) => b.playedMs - a.playedMs);
  match = (id: string) => this.matchTable.rows.get(id);
  wholeMatch = (id: string) => this.prefetched.get(id);
  scenarios = () => [...this.scenarioTable.rows.values()].sort((a, b) => b.changedMs - a.changedMs);
  scenario = (name: string) => this.scenarioTable.rows.get(name);
  results = () => [...this.resultTable.rows.values()].sort((a, b) => a.writtenMs - b.writtenMs);

  writeMatch(given: Omit<MatchChange, "playedMs"> & { playedMs?: number }) {
    const change = { playedMs: Date.now(), ...given };
    const { id, summary, access, playedMs } = change;
    this.matchTable.change(id, { id, summary, access, playedMs }, merged(this.matchTable.unsaved.get(id), change));
    if (this.prefetched.has(id)) this.prefetched.set(id, applied(this.prefetched.get(id), change));
  }

  removeMatch(id: string) {
    this.matchTable.change(id);
    this.retryAt = 0;
  }

  writeScenario(name: string, edition: number, text: string) {
    const row = { name, edition, text, changedMs: Date.now() };
    this.scenarioTable.change(name, row, row);
  }

  removeScenario(name: string) {
    this.scenarioTable.change(name);
  }

  writeResult(key: string, text: string) {
    const row = { key, text, writtenMs: Date.now() };
    this.resultTable.change(key, row, row);
  }

  clearResults() {
    for (const { key } of this.results()) this.resultTable.change(key);
  }

  // For the worker.

  /** Takes in what other tabs have written, and gives the matches that they changed. */
  async refresh(): Promise<string[]> {
    try {
      if ((await database.readClock()) === this.clock) return [];
      const { clock, matches, scenarios, results } = await database.readIndex();
      this.clock = clock;
      this.scenarioTable.reload(new Map(scenarios.map((row) => [row.name, row])));
      this.resultTable.reload(new Map(results.map((row) => [row.key, row])));
      const changed = this.matchTable.reload(new Map(matches.map((row) => [row.id, row])));
      for (const id of changed) this.prefetched.delete(id);
      return changed;
    } catch {
      if (this.clock === undefined) this.trouble = "denied";
      return [];
    }
  }

  /** Reads a match that the engine may ask for. It is kept until `release`. */
  async prefetch(id: string) {
    if (!this.match(id)) return;
    const stored = await database.readMatch(id).catch(() => undefined);
    this.prefetched.set(id, applied(stored, this.matchTable.unsaved.get(id)));
  }

  release() {
    this.prefetched.clear();
  }

  /** Writes all changes. If another tab has changed one of their rows, it says so, and `refresh` drops that change. */
  async flush(): Promise<"clash" | undefined> {
    const isAllSaved = [this.resultTable, this.matchTable, this.scenarioTable].every(({ unsaved }) => !unsaved.size);
    if (isAllSaved || performance.now() < this.retryAt) return undefined;
    // A result goes before its game. If the tab is closed between them, the game ends again and replaces it.
    const failures = [
      ...(await this.save(this.resultTable)),
      ...(await this.save(this.matchTable)),
      ...(await this.save(this.scenarioTable)),
    ];
    const faults = failures.filter((failure) => !(failure instanceof database.WriteConflict));
    const isFull = faults.some((fault) => fault instanceof DOMException && fault.name === "QuotaExceededError");
    this.trouble = faults.length === 0 ? undefined : isFull ? "full" : "denied";
    if (this.trouble) this.retryAt = performance.now() + RETRY_MS;
    return faults.length < failures.length ? "clash" : undefined;
  }

  private async save<Row, Change>(table: Table<Row, Change>): Promise<unknown[]> {
    const failures = [];
    // Removals go first, since they make room.
    for (const [key, change] of [...table.unsaved].sort(([, a], [, b]) => Number(!b) - Number(!a))) {
      try {
        const stamp = await (change ? table.write(change, table.stamps.get(key)) : table.remove(key));
        table.saved(key, change && stamp);
        if (this.clock === stamp - 1) this.clock = stamp;
      } catch (failure) {
        failures.push(failure);
      }
    }
    return failures;
  }
}

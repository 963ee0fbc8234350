import type { ScenarioCard, TableLook } from "../protocol";
import { keep, recall } from "../ui/memory";

/** Values that differ from the scenario's own, by the names that `--set` takes. */
export type Changes = Record<string, string>;

export const settingsOf = (changes: Changes) => Object.entries(changes).map((setting) => setting.join("="));

export const cellName = ({ name }: TableLook, row: string, column: string) => `${name}.${row}.${column}`;

export const cellNames = (table: TableLook) =>
  table.rows.flatMap((row) => table.columns.map((column) => cellName(table, row, column)));

/** Whether it is one of the host's own scenarios, and not a shipped one. */
export const isOwnScenario = (scenario: string) => scenario.startsWith("own-");

/**
 * The cells that this browser's player overwrote the last time, so that a book is typed in only once.
 * An own scenario has none, since its author has already chosen its numbers.
 */
export function keptCells({ board, tables }: ScenarioCard): Changes {
  if (isOwnScenario(board.scenario)) return {};
  const names = tables.flatMap(cellNames);
  const kept = new URLSearchParams(recall(`tables.${board.game}`));
  return Object.fromEntries([...kept].filter(([name]) => names.includes(name)));
}

export const keepCells = ({ board }: ScenarioCard, cells: Changes) =>
  isOwnScenario(board.scenario) || keep(`tables.${board.game}`, new URLSearchParams(cells).toString());

import type { TableLook } from "../protocol";
import { spelled } from "../ui/words";
import { type Changes, cellName, cellNames } from "./settings";

interface Props {
  table: TableLook;
  cells: Changes;
  onChange(cells: Changes): void;
}

/** A game's numbers, for a player to overwrite. */
export function NumberTable({ table, cells, onChange }: Props) {
  const without = (names: string[]) =>
    Object.fromEntries(Object.entries(cells).filter(([name]) => !names.includes(name)));
  const overwritten = cellNames(table).filter((name) => name in cells);
  const cell = (row: string, column: string, usual = "") => {
    const name = cellName(table, row, column);
    const type = (value: string) => onChange(value === usual ? without([name]) : { ...cells, [name]: value });
    return (
      <td key={column}>
        <input
          class={name in cells ? "overwritten" : undefined}
          aria-label={`${spelled(row)}: ${spelled(column)}`}
          inputMode={/^\d+$/.test(usual) ? "numeric" : undefined}
          style={{ width: `${usual.length > 2 ? 7.4 : 2.7}em` }}
          autocomplete="off"
          autocapitalize="off"
          value={cells[name] ?? usual}
          onInput={({ currentTarget }) => type(currentTarget.value.trim())}
        />
      </td>
    );
  };
  return (
    <details class="numbers">
      <summary>
        {table.label} {overwritten.length > 0 && <small>{overwritten.length} overwritten</small>}
      </summary>
      <p class="quiet">{table.note} This browser keeps what you type.</p>
      <div class="numbers-frame">
        <table>
          <thead>
            <tr>
              <td />
              {table.columns.map((column) => (
                <th key={column} scope="col">
                  {spelled(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, y) => (
              <tr key={row}>
                <th scope="row">{spelled(row)}</th>
                {table.columns.map((column, x) => cell(row, column, table.cells[y]?.[x]))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <button
        type="button"
        class="button"
        disabled={overwritten.length === 0}
        onClick={() => onChange(without(overwritten))}
      >
        Restore the usual numbers
      </button>
    </details>
  );
}

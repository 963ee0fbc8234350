import type { ReportRow, ReportTable, SideLook } from "../protocol";
import { sideClass } from "../ui/sides";

const percent = (share: number) => `${100 * share}%`;

function Bar({ bar, interval }: ReportRow) {
  if (bar === undefined) return null;
  return (
    <span class={interval ? "chart-track share" : "chart-track"}>
      <i class="chart-fill" style={{ width: percent(bar) }} />
      {interval && (
        <i class="whisker" style={{ left: percent(interval.low), width: percent(interval.high - interval.low) }} />
      )}
    </span>
  );
}

/** A table, with a bar beside each row's figures. */
export function Chart({ table, sides }: { table: ReportTable; sides: SideLook[] }) {
  const { title, note, headings, rows } = table;
  const barred = rows.some(({ bar }) => bar !== undefined);
  const wide = !barred || rows.some(({ interval }) => interval);
  const nested = rows.some(({ part }) => part);
  return (
    <section class={wide ? "chart wide" : "chart"}>
      <h3>{title}</h3>
      <p class="quiet">{note}</p>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            {barred && <td class="chart-bar" />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} class={`${sideClass(sides[row.side ?? -1])} ${row.part ? "part" : nested ? "whole" : ""}`}>
              <th scope="row">{row.cells[0]}</th>
              {row.cells.slice(1).map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
              {barred && (
                <td class="chart-bar">
                  <Bar {...row} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

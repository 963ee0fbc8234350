import { useMemo, useState } from "preact/hooks";
import { Areas } from "../art/Areas";
import { Labels } from "../art/labels/Labels";
import { Terrain } from "../art/terrain/Terrain";
import type { Board, LossMap, SquareReport } from "../protocol";
import { Choice } from "../ui/Choice";
import { sideClass, sidesOf } from "../ui/sides";
import { capitalised } from "../ui/words";

function summed(squares: SquareReport[]): SquareReport[] {
  const sums = new Map<string, SquareReport>();
  for (const { at, figures } of squares) {
    sums.set(at.join(), { at, figures: figures + (sums.get(at.join())?.figures ?? 0) });
  }
  return [...sums.values()];
}

/** The table, with a dot for each square in which figures fell. */
export function LossChart({ board, losses }: { board: Board; losses: LossMap }) {
  const { note, many_maps, square_size, by_side } = losses;
  const { table } = board;
  const sides = sidesOf(board);
  const [whose, setWhose] = useState("all");
  const side = whose === "all" ? undefined : Number(whose);
  const squares = summed(side === undefined ? by_side.flat() : (by_side[side] ?? []));
  const most = Math.max(1, ...squares.map(({ figures }) => figures));
  const ground = useMemo(
    () =>
      !many_maps && (
        <>
          <Terrain table={table} />
          <Areas board={board} />
          <Labels board={board} />
        </>
      ),
    [board],
  );
  const losers = sides.flatMap(({ name }, index): [string, string][] =>
    by_side[index]?.length ? [[`${index}`, capitalised(name)]] : [],
  );
  return (
    <section class="chart wide falls">
      <h3>Where figures fell</h3>
      <p class="quiet">
        {note} A dot’s area shows the figures that fell in its {square_size}-inch square.
      </p>
      <Choice label="Whose" value={whose} choices={[["all", "All sides"], ...losers]} onChange={setWhose} />
      <svg
        viewBox={`0 0 ${table.width} ${table.depth}`}
        role="img"
        aria-label="The table, with dots where figures fell"
      >
        <rect class="bare" width={table.width} height={table.depth} />
        {ground}
        <g class={`fallen-dots ${side === undefined ? "" : sideClass(sides[side])}`}>
          {squares.map(({ at: [x, y], figures }) => (
            <circle key={`${x} ${y}`} cx={x} cy={y} r={0.62 * square_size * Math.sqrt(figures / most)} />
          ))}
        </g>
      </svg>
    </section>
  );
}

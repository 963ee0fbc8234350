import { bearing, middle, type Point, toward } from "../../geometry/points";
import type { FigureLook } from "../../protocol";
import { line, place } from "../svg";

/** Figures of a group share a line if they are bound for the same square of this many inches. */
const SQUARE = 6;

/** Faint lines to where figures keep going from turn to turn. */
export function Bearings({ figures }: { figures: FigureLook[] }) {
  const parties = new Map<string, { from: Point[]; to: Point[] }>();
  for (const { group, at, bound_for } of figures) {
    if (!bound_for) continue;
    const key = [group, ...bound_for.map((inches) => Math.round(inches / SQUARE))].join();
    const { from = [], to = [] } = parties.get(key) ?? {};
    parties.set(key, { from: [...from, at], to: [...to, bound_for] });
  }
  return (
    <g>
      {[...parties].map(([key, party]) => {
        const [from, to] = [middle(party.from), middle(party.to)];
        return (
          <g key={key} class="bound-for">
            <path class="bound-edge" d={line([from, toward(to, from, 0.5)])} />
            <path class="bound-line" d={line([from, toward(to, from, 0.5)])} />
            <path class="bound-head" d="M0 0L-.7 -.32L-.52 0L-.7 .32Z" transform={place(to, bearing(from, to))} />
          </g>
        );
      })}
    </g>
  );
}

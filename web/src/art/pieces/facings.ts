import { bearing, distance, nearest } from "../../geometry/points";
import type { FigureLook } from "../../protocol";

const STEP = 15;

/** Each figure turns its weapon on the nearest enemy. It is only for the look of the thing. */
export function facings(figures: FigureLook[]): Map<number, number> {
  return new Map(
    figures.map(({ id, side, at }) => {
      const enemy = nearest(figures, (other) =>
        other.side === side ? Number.POSITIVE_INFINITY : distance(at, other.at),
      );
      return [id, enemy ? Math.round(bearing(at, enemy.at) / STEP) * STEP : 0];
    }),
  );
}

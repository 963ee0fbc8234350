import { distance, nearest } from "../../geometry/points";
import type { FigureLook } from "../../protocol";

/** 1 for right and -1 for left. */
export type Facing = 1 | -1;

/** Each figure turns toward the nearest enemy. It is only for the look of the thing. */
export function facings(figures: FigureLook[]): Map<number, Facing> {
  return new Map(
    figures.map(({ id, side, at }) => {
      const enemy = nearest(figures, (other) =>
        other.side === side ? Number.POSITIVE_INFINITY : distance(at, other.at),
      );
      return [id, enemy && enemy.at[0] < at[0] ? -1 : 1];
    }),
  );
}

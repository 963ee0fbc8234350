import { add, type Point, polar, scale } from "../geometry/points";

/** Where a drawing is put: scaled, turned by `angle` degrees, moved to `at`, and last of all mirrored. */
export interface Placing {
  at?: Point;
  angle?: number;
  size?: number;
  mirrored?: boolean;
}

/**
 * Path data with a pose worked into its numbers. A browser does work for every `transform` on the page in every frame
 * in which anything moves, so the parts of 300 figures must do without. It knows M, L, H, V, Q, C, A, Z and a.
 */
export function posed(path: string, { at = [0, 0], angle = 0, size = 1, mirrored = false }: Placing): string {
  let pen: Point = [0, 0];
  const to = (point: Point) => {
    pen = point;
    const [x, y] = add(at, scale(add(polar(angle, point[0]), polar(angle + 90, point[1])), size));
    return `${+(mirrored ? -x : x).toFixed(2)} ${+y.toFixed(2)}`;
  };
  return path.replace(/([a-z])([^a-z]*)/gi, (_, command: string, rest: string) => {
    const numbers = (rest.match(/-?[\d.]+/g) ?? []).map(Number);
    const [first = 0, , , large, sweep, x = 0, y = 0] = numbers;
    if (command === "H") return `L${to([first, pen[1]])}`;
    if (command === "V") return `L${to([pen[0], first])}`;
    if (command === "A" || command === "a") {
      const [radius, end] = [+(first * size).toFixed(2), to(command === "a" ? add(pen, [x, y]) : [x, y])];
      return `A${radius} ${radius} 0 ${large} ${Number(Boolean(sweep) !== mirrored)} ${end}`;
    }
    return command + numbers.flatMap((across, i) => (i % 2 ? [] : to([across, numbers[i + 1] ?? 0]))).join(" ");
  });
}

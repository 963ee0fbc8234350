/** Inches right and down from the table's top left corner. */
export type Point = [number, number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Point, times: number): Point => [a[0] * times, a[1] * times];
export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];
export const distance = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const between = (a: Point, b: Point, share: number): Point => add(a, scale(subtract(b, a), share));
export const direction = (from: Point, to: Point): Point => scale(subtract(to, from), 1 / (distance(from, to) || 1));
export const toward = (from: Point, to: Point, length: number) => add(from, scale(direction(from, to), length));
export const bearing = (from: Point, to: Point) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** To the thousandth of an inch, which is as fine as the host measures. */
export const tidied = ([x, y]: Point): Point => [Math.round(x * 1000) / 1000 || 0, Math.round(y * 1000) / 1000 || 0];

export function polar(degrees: number, length: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians) * length, Math.sin(radians) * length];
}

export const middle = (points: Point[]): Point => scale(points.reduce(add, [0, 0]), 1 / (points.length || 1));

export function bounds(points: Point[], margin = 0): Box {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** The nearest point that is on a table, and `margin` in from its rim. */
export function within({ width, depth }: { width: number; depth: number }, [x, y]: Point, margin = 0): Point {
  return [clamp(x, margin, width - margin), clamp(y, margin, depth - margin)];
}

export const inBox = (box: Box, [x, y]: Point) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export const centreOf = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

export const sizeOf = ({ left, top, right, bottom }: Box): Point => [right - left, bottom - top];

export const encloses = (outer: Box, { left, top, right, bottom }: Box) =>
  inBox(outer, [left, top]) && inBox(outer, [right, bottom]);

export const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export function boxAbout([x, y]: Point, [width, height]: Point): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export const legs = (path: Point[]) => path.slice(1).map((to, i): [Point, Point] => [path[i] ?? to, to]);

export const pathLength = (path: Point[]) => legs(path).reduce((sum, [a, b]) => sum + distance(a, b), 0);

/** The point `length` along a path, or its end. */
export function along(path: Point[], length: number): Point {
  let left = length;
  for (const [a, b] of legs(path)) {
    if (left <= distance(a, b)) return toward(a, b, left);
    left -= distance(a, b);
  }
  return path.at(-1) ?? [0, 0];
}

/** Evenly spaced points on a path, about `step` apart, with both its ends. */
export function resample(path: Point[], step: number): Point[] {
  const length = pathLength(path);
  const count = Math.max(1, Math.round(length / step));
  return Array.from({ length: count + 1 }, (_, i) => along(path, (length * i) / count));
}

export function nearest<T>(items: readonly T[], howFar: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const far = howFar(item);
    if (far < least) [best, least] = [item, far];
  }
  return best;
}

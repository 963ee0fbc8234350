import {
  add,
  bearing,
  between,
  bounds,
  centreOf,
  clamp,
  distance,
  dot,
  legs,
  middle,
  nearest,
  type Point,
  polar,
  subtract,
} from "./points";

export const edges = (polygon: Point[]) => legs([...polygon, ...polygon.slice(0, 1)]);

/** Positive when the points run clockwise on the screen. */
export const signedArea = (polygon: Point[]) =>
  edges(polygon).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;

export const clockwise = (polygon: Point[]) => (signedArea(polygon) < 0 ? [...polygon].reverse() : polygon);

// This and `depthIn` are most of the work of drawing a table, so they make no arrays and destructure none.
export function contains(polygon: Point[], point: Point): boolean {
  const x = point[0];
  const y = point[1];
  let inside = false;
  let a = polygon.at(-1) ?? point;
  for (const b of polygon) {
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
    a = b;
  }
  return inside;
}

export function nearestOnEdge([a, b]: [Point, Point], point: Point): Point {
  const run = subtract(b, a);
  return between(a, b, clamp(dot(subtract(point, a), run) / (dot(run, run) || 1), 0, 1));
}

export const distanceToEdge = (edge: [Point, Point], point: Point) => distance(point, nearestOnEdge(edge, point));

/** How far inside a polygon a point lies; negative outside. */
export function depthIn(polygon: Point[], point: Point): number {
  let least = Number.POSITIVE_INFINITY;
  let a = polygon.at(-1) ?? point;
  for (const b of polygon) {
    const runX = b[0] - a[0];
    const runY = b[1] - a[1];
    const x = point[0] - a[0];
    const y = point[1] - a[1];
    const share = clamp((x * runX + y * runY) / (runX * runX + runY * runY || 1), 0, 1);
    least = Math.min(least, (x - share * runX) ** 2 + (y - share * runY) ** 2);
    a = b;
  }
  return contains(polygon, point) ? Math.sqrt(least) : -Math.sqrt(least);
}

/** A point well inside, and near the middle where there is a choice. */
export function heart(polygon: Point[]): Point {
  const { left, top, right, bottom } = bounds(polygon);
  const centre = centreOf({ left, top, right, bottom });
  const shares = Array.from({ length: 15 }, (_, i) => (i + 1) / 16);
  const grid = shares.flatMap((u) => shares.map((v): Point => [left + (right - left) * u, top + (bottom - top) * v]));
  return nearest(grid, (point) => distance(point, centre) / 10 - depthIn(polygon, point)) ?? centre;
}

/** A rectangle turned so that its length lies at `angle` degrees. */
export interface Oblong {
  centre: Point;
  angle: number;
  length: number;
  width: number;
}

function oblongAt(polygon: Point[], angle: number): Oblong {
  const box = bounds(polygon.map((point) => [dot(point, polar(angle, 1)), dot(point, polar(angle + 90, 1))]));
  const centre = add(polar(angle, (box.left + box.right) / 2), polar(angle + 90, (box.top + box.bottom) / 2));
  const [length, width] = [box.right - box.left, box.bottom - box.top];
  return length >= width
    ? { centre, angle, length, width }
    : { centre, angle: angle + 90, length: width, width: length };
}

/** The smallest rectangle round a polygon. */
export function oblongRound(polygon: Point[]): Oblong {
  const candidates = edges(polygon).map(([a, b]) => oblongAt(polygon, bearing(a, b)));
  return nearest(candidates, ({ length, width }) => length * width) ?? oblongAt(polygon, 0);
}

/** The rectangle round a polygon that lies along the line between its farthest corners, if it is pointed like a hull. */
export function longAxis(polygon: Point[]): Oblong {
  if (polygon.length <= 4) return oblongRound(polygon);
  const pairs = polygon.flatMap((a) => polygon.map((b): [Point, Point] => [a, b]));
  const [bow, quarter] = nearest(pairs, ([a, b]) => -distance(a, b)) ?? [middle(polygon), middle(polygon)];
  const angles = Array.from({ length: 41 }, (_, i) => bearing(bow, quarter) + i - 20);
  const lopsided = (oblong: Oblong) =>
    Math.abs(dot(subtract(middle(polygon), oblong.centre), polar(oblong.angle + 90, 1)));
  const candidates = angles.map((angle) => oblongAt(polygon, angle));
  return nearest(candidates, (oblong) => oblong.width + 4 * lopsided(oblong)) ?? oblongRound(polygon);
}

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

export function contains(polygon: Point[], [x, y]: Point): boolean {
  let inside = false;
  let [ax, ay] = polygon.at(-1) ?? [0, 0];
  for (const [bx, by] of polygon) {
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
    [ax, ay] = [bx, by];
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
  const gap = Math.min(...edges(polygon).map((edge) => distanceToEdge(edge, point)));
  return contains(polygon, point) ? gap : -gap;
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

import { add, between, direction, distance, type Point, resample, scale, toward } from "../../geometry/points";
import { clockwise } from "../../geometry/polygons";
import type { Layout } from "../../protocol";

/** The most, in inches, by which a rounded corner may fall short of the true one. */
const MOST_CUT = 0.18;
const WOBBLE = 0.035;
const STEP = 0.25;
const OVERHANG = 3;

function withNeighbours(points: Point[]): [Point, Point, Point][] {
  return points.map((point, i) => [points.at(i - 1) ?? point, point, points[(i + 1) % points.length] ?? point]);
}

/** Carries the edges that lie along the table's rim beyond it, so that no border is drawn there. */
export function overhang(polygon: Point[], { width, depth }: Layout): Point[] {
  const past = (value: number, limit: number) => (value <= 0 ? -1 : value >= limit ? 1 : 0);
  const out = ([x, y]: Point): Point => [past(x, width), past(y, depth)];
  const shareRim = (a: Point, b: Point) => a[0] * b[0] > 0 || a[1] * b[1] > 0;
  return withNeighbours(clockwise(polygon)).flatMap(([before, point, after]) => {
    const beyond = add(point, scale(out(point), OVERHANG));
    const [arrives, leaves] = [before, after].map((other) => shareRim(out(point), out(other)));
    if (arrives && leaves) return [beyond];
    if (arrives) return [beyond, point];
    return leaves ? [point, beyond] : [point];
  });
}

function roundCorner([before, corner, after]: [Point, Point, Point]): Point[] {
  const sharpness = distance([0, 0], add(direction(corner, before), direction(corner, after))) / 2;
  const cut = Math.min(distance(corner, before) / 2, distance(corner, after) / 2, (2 * MOST_CUT) / (sharpness + 0.01));
  const [from, to] = [toward(corner, before, cut), toward(corner, after, cut)];
  return [0, 0.2, 0.4, 0.6, 0.8, 1].map((t) => between(between(from, corner, t), between(corner, to, t), t));
}

const wobble = ([x, y]: Point): Point => [
  x + WOBBLE * (Math.sin(2.9 * y + x) + Math.sin(1.1 * y + 2)),
  y + WOBBLE * (Math.sin(2.6 * x - y) + Math.sin(1.3 * x + 1)),
];

/** A polygon as a hand would draw it: clockwise, in short steps. */
export function soften(polygon: Point[], table: Layout): Point[] {
  const rounded = withNeighbours(overhang(polygon, table)).flatMap(roundCorner);
  return resample([...rounded, ...rounded.slice(0, 1)], STEP)
    .slice(1)
    .map(wobble);
}

export interface Verge {
  at: Point;
  outward: Point;
}

/** Each point of a clockwise outline, with its outward direction. */
export function verges(outline: Point[]): Verge[] {
  return withNeighbours(outline).map(([before, at, after]) => {
    const [x, y] = direction(before, after);
    return { at, outward: [y, -x] };
  });
}

export const offset = ({ at, outward }: Verge, length: number) => add(at, scale(outward, length));

/** The unbroken stretches of a list with gaps in it. */
export function stretches(points: (Point | undefined)[]): Point[][] {
  const found: Point[][] = [[]];
  for (const point of [...points, points[0]]) {
    if (point) found.at(-1)?.push(point);
    else found.push([]);
  }
  return found.filter((stretch) => stretch.length > 1);
}

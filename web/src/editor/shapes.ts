import { add, between, distance, legs, nearest, type Point, polar, tidied } from "../geometry/points";
import { edges, nearestOnEdge } from "../geometry/polygons";
import type { ToolShape } from "../protocol";

/** Places are drawn to the quarter inch, which keeps walls straight and files short. */
export const GRID = 0.25;
const ROUND_CORNERS = 10;
const THINNEST = 1;
const TILLER_PX = 64;

const rounded = (value: number, parts: number) => Math.round(value * parts) / parts || 0;
export const snapped = ([x, y]: Point): Point => [rounded(x, 1 / GRID), rounded(y, 1 / GRID)];

/** The outline that a drag from one corner to the other draws. */
export function dragged(shape: ToolShape, from: Point, to: Point): Point[] {
  if (shape === "line") return [from, to];
  const [left, top] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  const [right, bottom] = [Math.max(from[0], to[0], left + THINNEST), Math.max(from[1], to[1], top + THINNEST)];
  if (shape === "oblong") {
    return [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
  }
  return Array.from({ length: ROUND_CORNERS }, (_, i): Point => {
    // Uneven, as ground is, and the same whenever it is drawn from the same place.
    const [x, y] = polar((360 * i) / ROUND_CORNERS, 0.95 + 0.07 * Math.sin(i * 2.4 + from[0] + from[1]));
    return [rounded((left + right + x * (right - left)) / 2, 10), rounded((top + bottom + y * (bottom - top)) / 2, 10)];
  });
}

export const sidesOfOutline = (points: Point[], closed: boolean) => (closed ? edges(points) : legs(points));

export function ontoOutline(polygon: Point[], place: Point): Point {
  const feet = edges(polygon).map((edge) => nearestOnEdge(edge, place));
  return tidied(nearest(feet, (foot) => distance(foot, place)) ?? place);
}

/** The middle of the longest wall that has no door yet; of two alike, the lower. */
export function nextDoor(polygon: Point[], doors: Point[]): Point {
  const walls = edges(polygon).map(([a, b]) => ({ at: between(a, b, 0.5), length: distance(a, b) }));
  const taken = (at: Point) => doors.some((door) => distance(door, at) < 1);
  return tidied(nearest(walls, ({ at, length }) => (taken(at) ? 1000 : 0) - length - at[1] / 1000)?.at ?? [0, 0]);
}

/** Where the handle that turns a vessel is, at so many pixels an inch. */
export const tiller = (at: Point, heading: number, scale: number) => add(at, polar(heading, TILLER_PX / scale));

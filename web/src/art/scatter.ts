import { bounds, distance, type Point } from "../geometry/points";
import { depthIn } from "../geometry/polygons";

/** A seeded random number between two limits, so that a table is drawn the same every time. */
export type Random = (low?: number, high?: number) => number;

export function seeded(seed: number): Random {
  let state = Math.imul(Math.round(seed * 1000), 2654435761);
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return low + ((state >>> 8) / 2 ** 24) * (high - low);
  };
}

export const seededBy = (points: Point[]) => seeded(points.reduce((sum, [x, y]) => sum + 7 * x + 13 * y, 1));

export const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));

const TRIES_PER_PLACE = 14;
const MOST_TRIES = 4000;

/** Places inside a polygon, `spacing` apart and `margin` from its outline, from the top down. */
export function scatter(polygon: Point[], spacing: number, margin: number): Point[] {
  const random = seededBy([...polygon, [spacing, margin]]);
  const { left, top, right, bottom } = bounds(polygon, -margin);
  const room = Math.abs((right - left) * (bottom - top)) / spacing ** 2;
  const places: Point[] = [];
  for (let tries = Math.min(MOST_TRIES, (room + 2) * TRIES_PER_PLACE); tries > 0; tries--) {
    const place: Point = [random(left, right), random(top, bottom)];
    if (places.every((other) => distance(other, place) >= spacing) && depthIn(polygon, place) >= margin) {
      places.push(place);
    }
  }
  return places.sort((a, b) => a[1] - b[1]);
}

import { add, type Point, polar } from "../geometry/points";

// Makers of SVG path data and transforms.

export const xy = ([x, y]: Point) => `${+x.toFixed(3)} ${+y.toFixed(3)}`;
export const line = (points: Point[]) => (points.length > 0 ? `M${points.map(xy).join("L")}` : "");
export const loop = (points: Point[]) => `${line(points)}Z`;

export function disc([x, y]: Point, radius: number): string {
  const r = +radius.toFixed(3);
  return `M${xy([x - r, y])}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;
}

export function star(centre: Point, points: number, outer: number, inner: number): string {
  const corner = (_: unknown, i: number) => add(centre, polar((i * 180) / points - 90, i % 2 ? inner : outer));
  return loop(Array.from({ length: 2 * points }, corner));
}

export const place = (at: Point, angle = 0, size = 1) =>
  `translate(${xy(at)})${angle ? ` rotate(${+angle.toFixed(1)})` : ""}${size === 1 ? "" : ` scale(${+size.toFixed(5)})`}`;

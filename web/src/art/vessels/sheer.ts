import { between, direction, distance, dot, type Point } from "../../geometry/points";
import { edges } from "../../geometry/polygons";
import { xy } from "../svg";

/** Inches of each edge that go to rounding a gentle bend, and a corner; but never more than a share of it. */
const BEND = 2.8;
const CORNER = 0.4;
const MOST_SHARE = 0.75;
/** Edges that meet at less than this cosine make a corner. */
const GENTLE = 0.5;

/** Path data for a hull's outline, with its straight edges faired into curves. */
export function sheer(outline: Point[]): string {
  const sides = edges(outline);
  const rounded = sides.map(([from, corner], i) => {
    const next = sides[(i + 1) % sides.length]?.[1] ?? from;
    const gentle = dot(direction(from, corner), direction(corner, next)) > GENTLE;
    const cut = gentle ? BEND : CORNER;
    const back = (to: Point) => between(corner, to, Math.min(cut / distance(corner, to), MOST_SHARE));
    return `${i === 0 ? "M" : "L"}${xy(back(from))}Q${xy(corner)} ${xy(back(next))}`;
  });
  return `${rounded.join("")}Z`;
}

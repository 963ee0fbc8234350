import { distance, nearest, type Point } from "../geometry/points";
import { depthIn } from "../geometry/polygons";
import { footprint } from "../geometry/poses";
import type { FigureLook, VesselLook } from "../protocol";
import type { Spot } from "./input";

function touched<T>(pieces: T[], gap: (piece: T) => number, grace: number): T | undefined {
  const piece = nearest(pieces, gap);
  return piece && gap(piece) <= grace ? piece : undefined;
}

export const vesselAt = (vessels: VesselLook[], at: Point, grace = 0) =>
  touched(vessels, (vessel) => -depthIn(footprint(vessel), at), grace);

/** What is at a place, or within `grace` inches of it. */
export function spotAt(
  { figures, vessels }: { figures: FigureLook[]; vessels: VesselLook[] },
  at: Point,
  by: Spot["by"],
  grace = 0,
): Spot {
  const figure = touched(figures, (other) => distance(other.at, at) - other.radius, grace);
  const vessel = figure ? vessels.find(({ id }) => id === figure.aboard) : vesselAt(vessels, at, grace);
  return { at, by, figure, vessel };
}

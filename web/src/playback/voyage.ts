import { carried } from "../geometry/poses";
import type { FigureLook, Pose, ThingLook, VesselLook } from "../protocol";

/** Those of the pieces that are aboard a vessel go with it to a new pose. */
export function ferried<T extends FigureLook | ThingLook>(pieces: T[], vessel: VesselLook, pose: Pose): T[] {
  return pieces.map((piece) =>
    piece.aboard === vessel.id ? { ...piece, at: carried(piece.at, vessel.pose, pose) } : piece,
  );
}

import { add, boxAbout, distance, type Point, polar, scale, within } from "../../geometry/points";
import { depthIn } from "../../geometry/polygons";
import { footprint } from "../../geometry/poses";
import type { Board, VesselLook } from "../../protocol";
import { place } from "../svg";
import { isDecked } from "./Hull";

interface PlatesProps {
  board: Board;
  vessels: VesselLook[];
}

/** From a hull to the middle of its plate: beyond the ensign astern, or the yards abeam. */
const CLEARANCE: Point = [1.9, 1.5];
const HALF_PLATE: Point = [2, 0.7];

/** Astern, abeam or ahead, whichever is first found to be on the table and clear of other hulls. */
function placeForPlate(vessel: VesselLook, { board, vessels }: PlatesProps): Point {
  const { pose, length, beam } = vessel;
  const room = isDecked(vessel) ? 1 : 0;
  const beyond = (aside: number, far: number): Point => {
    const [x, y] = polar(pose.heading + aside, 1);
    return add(pose.at, [x * (far + HALF_PLATE[0]), y * (far + HALF_PLATE[1])]);
  };
  const astern = beyond(180, length / 2 + room * CLEARANCE[0]);
  const abeam = [90, -90].map((aside) => beyond(aside, beam / 2 + room * CLEARANCE[1]));
  const ahead = beyond(0, length / 2);
  const isClear = (at: Point) =>
    distance(at, within(board.table, at, HALF_PLATE[0])) === 0 &&
    vessels.every((other) => other === vessel || depthIn(footprint(other), at) < -HALF_PLATE[0]);
  return [astern, ...abeam, ahead].find(isClear) ?? within(board.table, astern, HALF_PLATE[0]);
}

const hasPlate = (vessel: VesselLook) => vessel.full_hull > 0 && (isDecked(vessel) || vessel.hull !== vessel.full_hull);

export const plateBoxes = (fleet: PlatesProps) =>
  fleet.vessels.filter(hasPlate).map((vessel) => boxAbout(placeForPlate(vessel, fleet), scale(HALF_PLATE, 2)));

function Plate({ vessel, ...fleet }: PlatesProps & { vessel: VesselLook }) {
  const { name, hull, full_hull, sinking } = vessel;
  const ship = isDecked(vessel);
  return (
    <g class="plate" transform={place(placeForPlate(vessel, fleet), 0, ship ? 0.11 : 0.08)}>
      <text class="map-label on-water" y={-5}>
        {ship && name}
      </text>
      <rect x={-17} y={-0.5} width={34} height={7.5} rx={1.5} />
      <rect class="sound" x={-16.2} y={0.3} width={(32.4 * Math.max(0, hull)) / full_hull} height={5.9} rx={1} />
      <text class="points" y={5.2}>
        {sinking ? "Sinking" : `Hull ${hull}/${full_hull}`}
      </text>
    </g>
  );
}

/** Each ship's name and hull points, and a boat's once it is holed. */
export function Plates(props: PlatesProps) {
  return (
    <>
      {props.vessels.filter(hasPlate).map((vessel) => (
        <Plate key={vessel.id} vessel={vessel} {...props} />
      ))}
    </>
  );
}

import { add, between, distance, nearest, type Point, polar, within } from "../../geometry/points";
import { footprint, onTable } from "../../geometry/poses";
import type { Board, VesselLook } from "../../protocol";
import type { Role } from "../pieces/Figure";
import { disc, line, loop, place } from "../svg";
import { SHADOW, shadowOf } from "../terrain/palette";
import { Vessel } from "./Vessel";

interface FleetProps {
  board: Board;
  vessels: VesselLook[];
  roleOf?: (vessel: VesselLook) => Role;
}

/** The hulls, each in a ring that shows its role. */
export function Fleet({ board, vessels, roleOf }: FleetProps) {
  return (
    <>
      {vessels.map((vessel) => {
        const [outline, role] = [loop(footprint(vessel)), roleOf?.(vessel) ?? "idle"];
        return (
          <g key={vessel.id} class={`berth berth-${role}`}>
            <path d={outline} transform={shadowOf(vessel.beam / 14)} fill={SHADOW} opacity={0.3} />
            <path class="berth-edge" d={outline} />
            <path class="berth-ring" d={outline} />
          </g>
        );
      })}
      {vessels.map((vessel) => (
        <Vessel key={vessel.id} vessel={vessel} side={board.sides[vessel.side ?? -1]} />
      ))}
    </>
  );
}

const BAR = 3.4;
/** From the stern to the nearest edge of its plate, which leaves room for the ensign. */
const ASTERN = 1.8;

function Plate({ vessel, board }: { vessel: VesselLook; board: Board }) {
  const { name, pose, length, shape, hull, full_hull, sinking } = vessel;
  const ship = shape === "ship";
  if (full_hull === 0 || (!ship && hull === full_hull)) return null;
  const [aft, down] = polar(pose.heading + 180, 1);
  const centre = add(onTable(pose, [-length / 2 - (ship ? ASTERN : 0), 0]), [(aft * BAR) / 2, down * 0.7]);
  return (
    <g class="plate" transform={place(within(board.table, centre, 1), 0, ship ? 0.1 : 0.07)}>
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

/** Where along the lighter hull the lines are made fast, as shares of its length. */
const CLEATS = [-0.33, -0.03, 0.27];

function Grapple({ pair }: { pair: VesselLook[] }) {
  const [light, heavy] = [...pair].sort((a, b) => a.length - b.length);
  if (!light || !heavy) return null;
  const keel = Array.from({ length: 17 }, (_, i) => onTable(heavy.pose, [(i / 20 - 0.4) * heavy.length, 0]));
  const ropes = CLEATS.map((share, i): [Point, Point] => {
    const from = onTable(light.pose, [share * light.length, 0]);
    const aim = onTable(light.pose, [(share + (i % 2 ? -0.12 : 0.12)) * light.length, 0]);
    const to = nearest(keel, (at) => distance(at, aim)) ?? heavy.pose.at;
    const inboard = ({ beam }: VesselLook) => (0.3 * beam) / distance(from, to);
    return [between(from, to, inboard(light)), between(to, from, inboard(heavy))];
  });
  return (
    <g class="grapple">
      <path class="rope-edge" d={ropes.map(line).join("")} />
      <path class="rope" d={ropes.map(line).join("")} />
      <path class="hooks" d={ropes.flatMap((rope) => rope.map((end) => disc(end, 0.13))).join("")} />
    </g>
  );
}

/** Grappling lines, and each hull's name and points. */
export function Tackle({ board, vessels, grapples }: FleetProps & { grapples: [number, number][] }) {
  return (
    <>
      {grapples.map((ids) => (
        <Grapple key={ids.join()} pair={vessels.filter(({ id }) => ids.includes(id))} />
      ))}
      {vessels.map((vessel) => (
        <Plate key={vessel.id} vessel={vessel} board={board} />
      ))}
    </>
  );
}

import { between, distance, nearest, type Point } from "../../geometry/points";
import { onTable } from "../../geometry/poses";
import type { VesselLook } from "../../protocol";
import { disc, line } from "../svg";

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
    const inboard = ({ beam }: VesselLook) => (0.36 * beam) / distance(from, to);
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

export function Grapples({ vessels, grapples }: { vessels: VesselLook[]; grapples: [number, number][] }) {
  return (
    <>
      {grapples.map((ids) => (
        <Grapple key={ids.join()} pair={vessels.filter(({ id }) => ids.includes(id))} />
      ))}
    </>
  );
}

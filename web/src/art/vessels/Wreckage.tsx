import type { Point } from "../../geometry/points";
import type { VesselLook, WreckLook } from "../../protocol";
import { plank } from "../Smoke";
import { seeded, times } from "../scatter";
import { disc, place, star } from "../svg";
import { CANVAS, FOAM, INK, WOOD } from "../terrain/palette";

/** In inches. Anything shorter is a boat, and has no mast to leave. */
const SHORTEST_SHIP = 5;
const MOST_HOLES = 7;

function Wreck({ wreck: { pose, length, beam } }: { wreck: WreckLook }) {
  const random = seeded(pose.at[0] + pose.at[1]);
  const adrift = (): Point => [random(-0.45, 0.45) * length, random(-0.6, 0.6) * beam];
  const planks = times(Math.ceil(3 + length), () => plank(adrift(), random(0, 360), random(0.6, 1.3), 0.18));
  const casks = times(Math.ceil(length / 4), () => disc(adrift(), 0.2));
  return (
    <g class="wreck" transform={place(pose.at, pose.heading)} stroke-linejoin="round">
      <path
        d="M-.46 -.3Q.1 -.62 .5 0Q.1 .62 -.46 .3Z"
        transform={`rotate(9) scale(${length} ${beam})`}
        fill="#12333d"
        opacity={0.3}
      />
      <path d={planks.join("") + casks.join("")} fill="none" stroke={FOAM} stroke-opacity={0.6} stroke-width={0.2} />
      <g stroke={INK} stroke-width={0.04}>
        <path d={planks.join("")} fill={WOOD.light} />
        <path d={casks.join("")} fill={WOOD.mid} />
        {length >= SHORTEST_SHIP && (
          <g transform={place([0, 0], 28, length / 8)}>
            <path d="M.5 -1L.6 1L-.3 .8L0 .4L-.7 .1L-.2 -.2L-.6 -.7Z" fill={CANVAS} opacity={0.85} />
            <path d={plank([0, 0], 180, 3.4, 0.18) + plank([0.55, 0], 87, 2.3, 0.12)} fill={WOOD.dark} />
          </g>
        )}
      </g>
    </g>
  );
}

/** What floats where vessels sank. It is in nobody's way. */
export function Wrecks({ wrecks }: { wrecks: WreckLook[] }) {
  return (
    <g>
      {wrecks.map((wreck, i) => (
        <Wreck key={i} wreck={wreck} />
      ))}
    </g>
  );
}

/** The share of its hull points that a vessel has lost. */
export const damageOf = ({ hull, full_hull }: VesselLook) => (full_hull > 0 ? 1 - Math.max(hull, 0) / full_hull : 0);

/** Holes and splinters along a vessel's sides, more as its hull points go. Old ones stay where they were. */
export function ShotHoles({ vessel }: { vessel: VesselLook }) {
  const { id, length, beam } = vessel;
  const random = seeded(id + 1);
  const size = Math.min(0.42, beam / 5);
  const holes = times(Math.ceil(damageOf(vessel) * Math.min(MOST_HOLES, length)), (i) => {
    const at: Point = [(((i * 0.31 + 0.2) % 0.5) - 0.36) * length, (i % 2 ? 1 : -1) * random(0.32, 0.4) * beam];
    return star(at, 7, size * random(0.8, 1.2), size / 2);
  });
  return <path class="shot-holes" d={holes.join("")} fill="#1b120a" stroke="#f0dcae" stroke-width={0.05} />;
}

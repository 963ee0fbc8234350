import { useId } from "preact/hooks";
import type { SideLook, VesselLook } from "../../protocol";
import { EMBLEMS } from "../pieces/emblems";
import { times } from "../scatter";
import { disc, place } from "../svg";
import { BRASS, FOAM, INK, WOOD } from "../terrain/palette";
import { sheer } from "./sheer";
import { Engine, Lateen } from "./Upperworks";

const PLANK = 0.36;
const PLANK_LENGTH = 2.4;
const DECK = "#dcb87f";

interface Props {
  vessel: VesselLook;
  side?: SideLook;
}

export const isDecked = ({ shape }: VesselLook) => shape === "ship" || shape === "steamer" || shape === "dhow";

function seams({ length, beam }: VesselLook): string {
  return times(Math.ceil(beam / PLANK), (row) => {
    const y = -beam / 2 + row * PLANK;
    const first = -length / 2 + ((row % 3) * PLANK_LENGTH) / 3;
    const butts = times(Math.ceil(length / PLANK_LENGTH), (i) => `M${first + i * PLANK_LENGTH} ${y}v${PLANK}`);
    return `M${-length / 2} ${y}h${length}${butts.join("")}`;
  }).join("");
}

/** The raised decks at bow and stern, and the hatch between them. */
function Castles({ vessel: { length, beam } }: Props) {
  const [poop, forecastle, hatch] = [-length * 0.3, length * 0.31, beam * 0.16];
  const grating = times(5, (i) => (i - 2) * hatch * 0.4).map(
    (at) => `M${at} ${-hatch}V${hatch}M${-hatch} ${at}H${hatch}`,
  );
  return (
    <g stroke={WOOD.dark}>
      <path
        d={`M${poop} ${-beam}V${beam}H${-length}V${-beam}ZM${forecastle} ${-beam}V${beam}H${length}V${-beam}Z`}
        fill={WOOD.mid}
        fill-opacity={0.42}
        stroke-width={0.12}
      />
      <rect x={-hatch} y={-hatch} width={2 * hatch} height={2 * hatch} fill="#3d2814" stroke-width={0.12} />
      <path d={grating.join("")} stroke={WOOD.light} stroke-width={0.08} />
    </g>
  );
}

function Thwarts({ vessel: { length, beam } }: Props) {
  const thwarts = [-0.32, -0.06, 0.2].map((share) => `M${share * length} ${-beam}V${beam}`);
  return <path d={thwarts.join("")} stroke={WOOD.mid} stroke-width={0.3} />;
}

/** What sticks out over the water: a bowsprit, a sail, oars or paddles. */
function Spars({ vessel }: Props) {
  const { shape, length, beam } = vessel;
  if (shape === "steamer") return <Engine vessel={vessel} />;
  if (shape === "dhow") return <Lateen vessel={vessel} />;
  if (shape === "ship") {
    const sprit = `M${length / 2 - 0.4} -.14l1.8 .09v.1l-1.8 .09Z`;
    return <path d={sprit} fill={WOOD.mid} stroke={INK} stroke-width={0.05} />;
  }
  const blade = shape === "canoe" ? "M0 0H.4Q.7 -.26 1 0Q.7 .26 .4 0" : "M0 -.04H.7l.55 -.08v.24L.7 .04H0Z";
  return (
    <g fill={WOOD.light} stroke={INK} stroke-width={0.04}>
      {[-0.22, 0.06].flatMap((share) =>
        [-1, 1].map((way) => (
          <path key={share + way} d={blade} transform={place([share * length, way * (beam / 2 - 0.3)], way * 112)} />
        )),
      )}
    </g>
  );
}

export function Ensign({ side, x, size }: { side?: SideLook; x: number; size: number }) {
  return (
    <g transform={place([x, 0], 0, size)}>
      <path class="ensign" d="M0 -8Q-7 -11 -14 -8T-27 -8L-22 0L-27 8Q-21 11 -14 8T0 8Z" />
      {side && <path class="emblem" d={EMBLEMS[side.emblem]} transform={place([-11.5, 0], 90, 0.66)} />}
      <path d={disc([0, 0], 2.4)} fill={BRASS} stroke={INK} />
    </g>
  );
}

/** A hull about its own centre, with the bow to the right. */
export function Hull(props: Props) {
  const { vessel, side } = props;
  const [clip, outline, ship] = [useId(), sheer(vessel.outline), isDecked(vessel)];
  const rail = ship ? 0.62 : 0.4;
  return (
    <g stroke-linejoin="round">
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      <path d={outline} fill="none" stroke={FOAM} stroke-opacity={0.3} stroke-width={rail + 0.2} />
      <path d={outline} fill={vessel.shape === "canoe" ? "#b9834c" : DECK} stroke={INK} stroke-width={0.16} />
      <g clip-path={`url(#${clip})`} fill="none">
        {vessel.shape !== "canoe" && <path d={seams(vessel)} stroke={WOOD.mid} stroke-width={0.03} />}
        {ship ? <Castles {...props} /> : <Thwarts {...props} />}
        <path d={outline} stroke={INK} stroke-opacity={0.2} stroke-width={rail + 0.36} />
        <path d={outline} stroke={ship ? BRASS : INK} stroke-width={rail + 0.1} />
        <path d={outline} stroke={WOOD.light} stroke-width={rail} />
        <path class="gunwale" d={outline} stroke-width={ship ? rail : rail / 2} />
      </g>
      <Spars {...props} />
      <Ensign side={side} x={0.1 - vessel.length / 2} size={ship ? 0.062 : 0.036} />
    </g>
  );
}

import type { VesselLook } from "../../protocol";
import { times } from "../scatter";
import { disc, place } from "../svg";
import { BRASS, CANVAS, FOAM, INK, WOOD } from "../terrain/palette";

type Props = { vessel: VesselLook };

/** Paddle boxes and a funnel. Its smoke drifts clear of the deck, where figures stand. */
export function Engine({ vessel: { length, beam } }: Props) {
  const half = length * 0.16;
  const floats = times(7, (i) => `M${((i - 3) * half) / 4} .1v.56`).join("");
  const smoke = times(4, (i) => disc([-length * 0.1 - i * 0.62, -beam / 2 - 0.5 - i * 0.36], 0.36 + i * 0.11));
  return (
    <g stroke={INK} stroke-width={0.06}>
      {[-1, 1].map((way) => (
        <g key={way} transform={`scale(1 ${way}) ${place([-length * 0.06, beam / 2 - 0.06])}`}>
          <path d={`M${-half} .25h-1.1M${-half} .55h-1.6`} stroke={FOAM} stroke-width={0.1} stroke-dasharray=".4 .15" />
          <path class="paddle-box" d={`M${-half} 0Q${-half} .8 ${0.5 - half} .8H${half - 0.5}Q${half} .8 ${half} 0Z`} />
          <path d={floats} stroke={CANVAS} />
        </g>
      ))}
      <rect x={-length * 0.2} y={-beam * 0.2} width={length * 0.28} height={beam * 0.4} rx={0.2} fill="#e9e2cf" />
      <g transform={place([-length * 0.02, 0], 0, beam * 0.14)} stroke-width={0.14}>
        <circle r={1} fill={BRASS} />
        <circle r={0.68} fill="#1c1917" />
      </g>
      <path d={smoke.join("")} fill="#e8e4dc" opacity={0.55} stroke="none" />
    </g>
  );
}

/** One long yard, slung aslant, with its sail bellying over the water. */
export function Lateen({ vessel: { length, beam } }: Props) {
  const [fore, aft] = [`${length * 0.56} ${-beam * 0.12}`, `${-length * 0.42} ${beam * 0.72}`];
  const belly = `${length * 0.12} ${beam * 1.25}`;
  return (
    <g stroke={INK} stroke-width={0.05} stroke-linecap="round">
      <path d={`M${fore}Q${belly} ${aft}Q${length * 0.1} ${beam * 0.5} ${fore}Z`} fill={CANVAS} />
      <path d={`M${fore}Q${length * 0.1} ${beam * 0.5} ${aft}`} fill="none" stroke={WOOD.dark} stroke-width={0.14} />
      <path d={`M${length * 0.12} 0v${beam * 0.38}`} stroke={WOOD.dark} stroke-width={0.16} />
      <path d={disc([length * 0.12, 0], 0.2)} fill={WOOD.mid} />
    </g>
  );
}

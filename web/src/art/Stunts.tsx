import type { StuntLook } from "../protocol";
import { place, star } from "./svg";

const BURST = star([0, 0], 8, 50, 33);

/** Marks where each stunt can be tried. */
export function Stunts({ stunts }: { stunts: StuntLook[] }) {
  return (
    <g>
      {stunts.map(({ name, at }) => (
        <g key={name} class="stunt-mark" transform={place(at, 0, 0.011)} stroke="#21160d" stroke-linejoin="round">
          <path d={BURST} fill="#ffd75e" stroke-width={4} />
          <path d="M0 -20V4M0 18v1" stroke-width={10} stroke-linecap="round" />
        </g>
      ))}
    </g>
  );
}

import { EMBLEMS } from "../art/pieces/emblems";
import type { SideLook } from "../protocol";

/** A side's colour and emblem. It is `named` for screen readers where no name stands beside it. */
export function Crest({ side, named }: { side?: SideLook; named?: boolean }) {
  if (!side) return null;
  return (
    <svg
      class={`crest side-${side.colour}`}
      viewBox="-15 -15 30 30"
      role="img"
      aria-label={side.name}
      aria-hidden={!named}
    >
      <circle r={14} />
      <path d={EMBLEMS[side.emblem]} transform="scale(0.95)" />
    </svg>
  );
}

import { type Placing, posed } from "../posed";
import type { Facing } from "./facings";

export const OUTLINE = "#21160d";

/** One shape of a drawing. A `flat` one has no outline. */
export type Part = [fill: string, path: string, flat?: "flat"];

/** A path and its reflection in the upright axis. */
export const paired = (path: string) => path + posed(path, { mirrored: true });

interface DrawingProps {
  id: string;
  /** From back to front. */
  parts: Part[];
  outline?: number;
  placing?: Placing;
}

/** A drawing that faces right and its mirror image, each to be used by `facingId`. */
export function Drawing({ id, parts, outline = 3, placing }: DrawingProps) {
  const draw = (facing: Facing) => (
    <g key={facing} id={facingId(id, facing)} stroke={OUTLINE} stroke-width={outline} stroke-linejoin="round">
      {parts.map(([fill, path, flat], i) => (
        <path key={i} d={posed(path, { ...placing, mirrored: facing < 0 })} style={{ fill }} stroke={flat && "none"} />
      ))}
    </g>
  );
  return <>{[draw(1), draw(-1)]}</>;
}

export const facingId = (id: string, facing: Facing) => (facing < 0 ? `${id}-left` : id);

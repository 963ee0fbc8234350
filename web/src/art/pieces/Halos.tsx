import type { FigureLook } from "../../protocol";
import { disc } from "../svg";
import type { Role } from "./Figure";

const RINGED: Role[] = ["target", "ready", "selected"];

/** Rings that show roles. They lie beneath all the figures, so that in a crowd they merge and hide nobody. */
export function Halos({ figures, roleOf }: { figures: FigureLook[]; roleOf(figure: FigureLook): Role }) {
  return (
    <>
      {RINGED.map((role) => {
        const rings = figures
          .filter((figure) => roleOf(figure) === role)
          .map(({ at, radius, leader }) => disc(at, radius * (leader ? 1.42 : 1.2)))
          .join("");
        return (
          <g key={role} class={`halo halo-${role}`}>
            <path class="halo-edge" d={rings} />
            <path d={rings} />
          </g>
        );
      })}
    </>
  );
}

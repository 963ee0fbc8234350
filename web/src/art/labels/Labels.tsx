import { useMemo } from "preact/hooks";
import { type Box, bounds, centreOf, overlap } from "../../geometry/points";
import { footprint } from "../../geometry/poses";
import type { Board, Scene } from "../../protocol";
import { markerBoxes } from "../pieces/GroupMarkers";
import { nameBoxes } from "../pieces/Names";
import { gaugeBoxes } from "../Sites";
import { place } from "../svg";
import { plateBoxes } from "../vessels/Plates";
import { mapNames } from "./names";

/** Lettering is set at this size and scaled, since browsers space tiny fonts badly. */
const TYPE_SIZE = 20;
/** Hats, badges and weapons stick out this far past a base, in inches. */
const OVERHANG = 0.25;
/** Oars, paddles and flags stick out this far past a hull, in inches. */
const SPARS = 0.9;
const THING_RADIUS = 0.9;

/** The ground that pieces, and the words about them, take up. */
function covered(board: Board, { figures, groups, things, sites, stunts, vessels }: Scene): Box[] {
  return [
    ...figures.map(({ at, radius }) => bounds([at], radius + OVERHANG)),
    ...[...things, ...stunts].map(({ at }) => bounds([at], THING_RADIUS)),
    ...vessels.map((vessel) => bounds(footprint(vessel), SPARS)),
    ...nameBoxes(figures),
    ...markerBoxes(groups, figures),
    ...gaugeBoxes(sites),
    ...plateBoxes({ board, vessels }),
  ];
}

/** The names on the map. Each gives way to the pieces and to the others, and is left out while it has no room. */
export function Labels({ board, scene }: { board: Board; scene?: Scene }) {
  const names = useMemo(() => mapNames(board), [board]);
  const taken = scene && names.length > 0 ? covered(board, scene) : [];
  return (
    <g class="place-names">
      {names.map(({ text, kind, size, slots }, index) => {
        const slot = slots.find((box) => !taken.some((other) => overlap(box, other)));
        if (!slot) return null;
        taken.push(slot);
        return (
          <text
            key={index}
            class={`map-label on-${kind}`}
            transform={place(centreOf(slot), 0, size / TYPE_SIZE)}
            font-size={TYPE_SIZE}
          >
            {text}
          </text>
        );
      })}
    </g>
  );
}

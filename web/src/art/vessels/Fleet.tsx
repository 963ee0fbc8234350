import { footprint } from "../../geometry/poses";
import type { Board, VesselLook } from "../../protocol";
import { sideOf } from "../../ui/sides";
import type { Role } from "../pieces/Figure";
import { Plume } from "../Smoke";
import { SHADOW, shadowOf } from "../terrain/palette";
import { sheer } from "./sheer";
import { isFieldGun, Vessel } from "./Vessel";
import { damageOf } from "./Wreckage";

/** A vessel smokes once it has lost this share of its hull points. */
const SMOULDERS = 0.5;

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
        const [outline, role] = [sheer(footprint(vessel)), roleOf?.(vessel) ?? "idle"];
        return (
          <g key={vessel.id} class={`hull-mark hull-mark-${role}`}>
            {!isFieldGun(vessel) && (
              <path d={outline} transform={shadowOf(vessel.beam / 14)} fill={SHADOW} opacity={0.3} />
            )}
            <path class="hull-mark-edge" d={outline} />
            <path class="hull-mark-ring" d={outline} />
          </g>
        );
      })}
      {vessels.map((vessel) => (
        <Vessel key={vessel.id} vessel={vessel} side={sideOf(board, vessel.side)} />
      ))}
      {vessels.map(
        (vessel) =>
          damageOf(vessel) >= SMOULDERS && <Plume key={vessel.id} at={vessel.pose.at} size={vessel.beam / 2} />,
      )}
    </>
  );
}

import { useMemo } from "preact/hooks";
import { bounds } from "../../geometry/points";
import { deckOf } from "../../geometry/poses";
import type { SideLook, VesselLook } from "../../protocol";
import { sideClass } from "../../ui/sides";
import { times } from "../scatter";
import { disc, place } from "../svg";
import { DEEP, DIRT, FOAM, INK, STONE } from "../terrain/palette";
import { Ensign, Hull } from "./Hull";
import { Gun, Sails } from "./Rig";
import { sheer } from "./sheer";
import { ShotHoles } from "./Wreckage";

interface Props {
  vessel: VesselLook;
  side?: SideLook;
}

function Earthwork({ vessel, side }: Props) {
  const { top, bottom } = bounds(deckOf(vessel));
  const parapet = `M-.7 ${top}H.2Q.6 ${top} .6 ${top + 0.4}V${bottom - 0.4}Q.6 ${bottom} .2 ${bottom}H-.7`;
  return (
    <g fill="none">
      <path d={parapet} fill={DIRT} stroke={INK} stroke-width={0.5} />
      <path d={parapet} stroke={STONE.light} stroke-width={0.38} />
      <path d={parapet} stroke={STONE.dark} stroke-width={0.38} stroke-dasharray="0.04 0.4" />
      <g transform={place([0, top])}>
        <Ensign side={side} x={-0.7} size={0.045} />
      </g>
    </g>
  );
}

/** A battery with an outline of its own is a gun on wheels, and has no earthwork. */
export const isFieldGun = ({ shape, outline }: VesselLook) => shape === "battery" && outline.length > 0;

function Emplacement(props: Props) {
  return isFieldGun(props.vessel) ? <circle class="gun-pit" r={props.vessel.beam / 2} /> : <Earthwork {...props} />;
}

function Flood({ vessel: { outline, length, beam } }: Props) {
  const eddies = times(5, (i) => disc([(i - 2) * length * 0.17, (i % 2 ? 0.2 : -0.18) * beam], beam * 0.12));
  return (
    <>
      <path d={sheer(outline)} fill={DEEP} fill-opacity={0.55} stroke={FOAM} stroke-width={0.14} />
      <path d={eddies.join("")} fill="none" stroke={FOAM} stroke-width={0.07} stroke-dasharray="0.6 0.3" />
    </>
  );
}

export function Vessel(props: Props) {
  const { vessel, side } = props;
  const art = useMemo(
    () => (
      <>
        {vessel.shape === "battery" ? <Emplacement {...props} /> : <Hull {...props} />}
        {vessel.shape !== "battery" && <ShotHoles vessel={vessel} />}
        {vessel.shape !== "dhow" && <Sails vessel={vessel} />}
        {vessel.guns.map((gun, i) => (
          <Gun key={i} gun={gun} />
        ))}
        {vessel.sinking && <Flood {...props} />}
      </>
    ),
    [vessel.guns, side],
  );
  return (
    <g
      class={`vessel ${sideClass(side)}`}
      data-vessel={vessel.id}
      transform={place(vessel.pose.at, vessel.pose.heading)}
    >
      {art}
    </g>
  );
}

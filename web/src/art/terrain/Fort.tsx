import type { Point } from "../../geometry/points";
import { oblongRound } from "../../geometry/polygons";
import { times } from "../scatter";
import { disc, loop, place } from "../svg";
import { Masonry } from "./Barrier";
import { INK, SHADOW, STONE, shadowOf, WOOD } from "./palette";

const TOWER = 0.55;
const PLANK = 0.32;

/** Battlements along a fort's walls, with a tower at each corner. */
export function Ramparts({ path, corners }: { path: string; corners: Point[] }) {
  const towers = (radius: number) => corners.map((corner) => disc(corner, radius)).join("");
  return (
    <g stroke-linecap="butt">
      <Masonry path={path} width={0.56} />
      <path d={path} fill="none" stroke={INK} stroke-opacity={0.55} stroke-width={0.56} stroke-dasharray=".16 .5" />
      <path d={towers(TOWER)} transform={shadowOf(0.18)} fill={SHADOW} opacity={0.3} />
      <path d={towers(TOWER)} fill={STONE.mid} stroke={INK} stroke-width={0.06} />
      <path
        d={towers(TOWER * 0.72)}
        fill={STONE.dark}
        stroke={STONE.light}
        stroke-width={0.2}
        stroke-dasharray=".19 .12"
      />
    </g>
  );
}

/** Two leaves of barred timber. */
export function Gate({ points }: { points: Point[] }) {
  const { centre, angle, length, width } = oblongRound(points);
  const [l, w, planks] = [length / 2, width / 2, Math.min(60, Math.round(length / PLANK))];
  const seams = times(planks, (i) => `M${-l + (length * i) / planks} ${-w}V${w}`).join("");
  return (
    <>
      <path d={loop(points)} transform={shadowOf(0.16)} fill={SHADOW} opacity={0.3} />
      <path d={loop(points)} fill={WOOD.mid} stroke={INK} stroke-width={0.07} />
      <g transform={place(centre, angle)} fill="none" stroke-linecap="butt">
        <path d={seams} stroke={WOOD.dark} stroke-width={0.04} />
        <path d={`M${-l} ${-w / 2}H${l}M${-l} ${w / 2}H${l}M0 ${-w}V${w}`} stroke={INK} stroke-width={0.1} />
      </g>
    </>
  );
}

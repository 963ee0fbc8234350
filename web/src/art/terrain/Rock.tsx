import { distance, dot, middle, type Point, polar, subtract } from "../../geometry/points";
import { depthIn, heart, longAxis } from "../../geometry/polygons";
import { scatter } from "../scatter";
import { loop, place } from "../svg";
import { Gate } from "./Fort";
import { Strewn } from "./Props";
import { DEEP, INK, SHADOW, STONE, shadowOf, WOOD } from "./palette";
import type { FeatureProps } from "./survey";

/** Boats longer than this carry a mast. */
const LONGEST_ROWBOAT = 4.5;

function hull(length: number, beam: number): string {
  const [l, b] = [length / 2, beam / 2];
  return `M${l} 0Q${l * 0.6} ${b} ${-l * 0.1} ${b}Q${-l * 0.7} ${b} ${-l} ${b * 0.6}V${-b * 0.6}Q${-l * 0.7} ${-b} ${-l * 0.1} ${-b}Q${l * 0.6} ${-b} ${l} 0Z`;
}

export function Boat({ points }: { points: Point[] }) {
  const { centre, angle, length, width } = longAxis(points);
  // Find the stern, which is the end with most of the hull's corners.
  const backwards = dot(subtract(middle(points), centre), polar(angle, 1)) > 0.01;
  const placed = place(centre, backwards ? angle + 180 : angle);
  const [l, b] = [length / 2, width / 2];
  const thwarts = [-0.62, -0.15, 0.3].map((share) => `M${l * share} ${-b * 0.76}V${b * 0.76}`).join("");
  const boards = [-0.45, -0.15, 0.15, 0.45].map(
    (share) => `M${-l * 0.88} ${b * share}H${l * (0.8 - Math.abs(share) * 0.6)}`,
  );
  const spar = length > LONGEST_ROWBOAT ? `M${-l * 0.75} ${b * 0.3}L${l * 0.45} ${-b * 0.1}` : undefined;
  const oars = `M${-l * 0.55} ${b * 0.35}L${l * 0.5} ${b * 0.1}M${-l * 0.6} ${-b * 0.15}L${l * 0.45} ${-b * 0.3}`;
  return (
    <>
      <path d={hull(length, width)} transform={`${shadowOf(0.13)} ${placed}`} fill={SHADOW} opacity={0.3} />
      <g transform={placed} stroke={INK} stroke-width={0.05}>
        <path d={hull(length, width)} fill={WOOD.light} />
        <path d={hull(length - 0.36, width - 0.26)} fill="#7d562f" stroke-width={0.03} />
        <path d={boards.join("")} stroke={WOOD.dark} stroke-width={0.03} />
        <path d={thwarts} stroke={WOOD.light} stroke-width={Math.min(0.3, length / 13)} stroke-linecap="butt" />
        <path d={spar ?? oars} stroke-width={spar ? 0.36 : 0.12} />
        <path d={spar ?? oars} stroke={spar ? "#f3ead2" : "#e0bf8a"} stroke-width={spar ? 0.28 : 0.06} />
        {spar && <circle cx={l * 0.3} cy={-b * 0.05} r={0.2} fill={WOOD.mid} />}
      </g>
    </>
  );
}

function Well({ points }: { points: Point[] }) {
  const centre = middle(points);
  const radius = (depthIn(points, centre) + distance(centre, points[0] ?? centre)) / 2;
  return (
    <g transform={place(centre, 0, radius)} stroke={INK} stroke-width={0.05}>
      <circle cx={0.14} cy={0.18} r={1} fill={SHADOW} opacity={0.28} stroke="none" />
      <circle r={1} fill={STONE.dark} />
      <circle
        r={0.8}
        fill="none"
        stroke={STONE.light}
        stroke-width={0.32}
        stroke-dasharray=".44 .063"
        stroke-linecap="butt"
      />
      <circle r={0.6} fill="#1f4a55" />
      <circle cx={0.1} cy={0.12} r={0.38} fill={DEEP} stroke="none" />
      <path d="M-1.05 -.09h2.1v.18h-2.1Z" fill={WOOD.mid} />
      <path d="M-.18 -.13h.36v.26h-.36Z" fill="#e0c88e" />
    </g>
  );
}

export function Rock({ feature: { points, look } }: FeatureProps) {
  if (look === "boat") return <Boat points={points} />;
  if (look === "gate") return <Gate points={points} />;
  if (look === "well") return <Well points={points} />;
  const top = heart(points);
  const biggest = Math.min(2.6, depthIn(points, top) * 1.9);
  return (
    <>
      <path d={loop(points)} transform={shadowOf(0.16)} fill={SHADOW} opacity={0.3} />
      <path d={loop(points)} fill="#878174" stroke={INK} stroke-width={0.06} />
      <Strewn name="boulder" places={scatter(points, 0.6, 0.25)} sizes={[0.55, 0.9]} />
      <Strewn name="boulder" places={scatter(points, biggest * 0.7, biggest * 0.36)} sizes={[biggest * 0.7, biggest]} />
    </>
  );
}

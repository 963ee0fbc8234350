import { add, between, distance, middle, polar, resample } from "../../geometry/points";
import { oblongRound } from "../../geometry/polygons";
import type { Feature } from "../../protocol";
import { seededBy, times } from "../scatter";
import { disc, line, loop, place } from "../svg";
import { INK, MUD, WOOD } from "./palette";
import { Turned } from "./Turned";

const EAVES = 0.22;

/** Thatch that runs down every way from a peak. */
export function HutRoof({ feature: { points } }: { feature: Feature }) {
  const [peak, random] = [middle(points), seededBy(points)];
  const eaves = resample([...points, ...points.slice(0, 1)], 0.13)
    .slice(1)
    .map((point) => between(peak, point, 1 + (EAVES + random(0, 0.08)) / distance(peak, point)));
  const course = (share: number) => loop(eaves.map((point) => between(peak, point, share)));
  const straws = (every: number) =>
    eaves
      .filter((_, i) => i % 2 === every)
      .map((point) => line([between(peak, point, random(0.15, 0.6)), between(peak, point, random(0.8, 1))]))
      .join("");
  return (
    <g stroke-linejoin="round" stroke-linecap="round" fill="none">
      <path d={course(1)} fill="#cfa756" stroke={INK} stroke-width={0.06} />
      <path d={course(0.68)} fill="#dab766" stroke="#8f6c2e" stroke-width={0.06} />
      <path d={course(0.36)} fill="#e4c67a" stroke="#8f6c2e" stroke-width={0.06} />
      <path d={straws(0)} stroke="#977232" stroke-width={0.025} />
      <path d={straws(1)} stroke="#f3dd9c" stroke-width={0.025} />
      <path d={course(1)} fill="url(#sheen)" />
      <path d={disc(peak, 0.14)} fill={WOOD.dark} />
    </g>
  );
}

/** A flat roof behind a parapet, with its hatch. */
export function MudRoof({ feature: { points } }: { feature: Feature }) {
  const { centre, angle, length, width } = oblongRound(points);
  const outline = loop(points);
  const hatch = add(centre, add(polar(angle, length * 0.2), polar(angle + 90, width * 0.12)));
  const rungs = times(3, (i) => `M${(i - 1) * 0.18} -.18v.36`).join("");
  return (
    <g stroke-linejoin="miter" fill="none">
      <Turned points={points} angle={angle} fill="url(#mud-bricks)" />
      <path d={outline} stroke={INK} stroke-opacity={0.18} stroke-width={0.8} />
      <path d={outline} stroke={INK} stroke-width={0.5} />
      <path d={outline} stroke={MUD.dark} stroke-width={0.4} />
      <path d={outline} stroke={MUD.light} stroke-width={0.4} stroke-dasharray=".5 .3" />
      <g transform={place(hatch, angle)}>
        <path d="M-.36 -.3h.72v.6h-.72Z" fill={INK} />
        <path d={`${rungs}M-.32 -.18h.8M-.32 .18h.8`} stroke={WOOD.light} stroke-width={0.06} />
      </g>
    </g>
  );
}

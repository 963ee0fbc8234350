import { legs, resample } from "../../geometry/points";
import { disc, line } from "../svg";
import { Strewn } from "./Props";
import { INK, LEAF, MUD, SHADOW, STONE, shadowOf, WOOD } from "./palette";
import type { FeatureProps } from "./survey";

export function Masonry({ path, width, stuff = STONE }: { path: string; width: number; stuff?: typeof STONE }) {
  return (
    <g fill="none" stroke-linecap="butt" stroke-linejoin="miter">
      <path d={path} transform={shadowOf(0.11)} stroke={SHADOW} stroke-opacity={0.28} stroke-width={width + 0.08} />
      <path d={path} stroke={INK} stroke-width={width + 0.08} />
      <path d={path} stroke={stuff.dark} stroke-width={width} />
      <path d={path} stroke={stuff.mid} stroke-width={width} stroke-dasharray=".5 .04 .34 .04 .62 .04" />
      <path d={path} stroke={stuff.light} stroke-width={width * 0.6} stroke-dasharray="0 .05 .4 .14 .24 .14 .52 .09" />
    </g>
  );
}

/** A wall, a hedge or a rail. */
export function Barrier({ feature: { kind, points, look } }: FeatureProps) {
  const path = line(points);
  if (kind === "wall")
    return look === "mud_brick" ? (
      <Masonry path={path} width={0.5} stuff={MUD} />
    ) : (
      <Masonry path={path} width={0.34} />
    );
  if (kind === "hedge") {
    return (
      <>
        <path d={path} fill="none" stroke={LEAF.edge} stroke-width={0.4} />
        <Strewn name="bush" places={resample(points, 0.36)} sizes={[0.55, 0.72]} height={0.16} />
      </>
    );
  }
  const posts = legs(points).flatMap((leg) => resample(leg, 1.1));
  return (
    <g fill="none">
      <path d={path} transform={shadowOf(0.1)} stroke={SHADOW} stroke-opacity={0.25} stroke-width={0.13} />
      <path d={path} stroke={INK} stroke-width={0.16} />
      <path d={path} stroke={WOOD.light} stroke-width={0.09} />
      <path d={posts.map((at) => disc(at, 0.12)).join("")} fill={WOOD.mid} stroke={INK} stroke-width={0.04} />
    </g>
  );
}

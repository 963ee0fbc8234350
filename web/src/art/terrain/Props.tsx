import { add, type Point, polar, scale } from "../../geometry/points";
import { onTable } from "../../geometry/poses";
import type { Pose } from "../../protocol";
import { seeded, times } from "../scatter";
import { disc, line, loop, place, star, xy } from "../svg";
import { INK, LEAF, SHADOW, STONE, WOOD } from "./palette";

/** Each is about an inch across. */
export type PropName = "tree" | "palm" | "bush" | "boulder" | "barrel" | "crate" | "table" | "reeds";

function foliage(seed: number, centre: Point, radius: number, lobes: number): string {
  const random = seeded(seed);
  const rim = times(lobes, (i) =>
    add(centre, polar(((i + random(-0.2, 0.2)) * 360) / lobes, radius * random(0.88, 1.04))),
  );
  const bulge = ((radius * 3.5) / lobes).toFixed(3);
  return `M${xy(rim.at(-1) ?? centre)}${rim.map((point) => `A${bulge} ${bulge} 0 0 1 ${xy(point)}`).join("")}Z`;
}

/** A frond's outline and its rib, from the trunk. */
const FROND: Point[] = [
  [0, 0],
  [0.09, -0.07],
  [0.19, -0.11],
  [0.3, -0.11],
  [0.29, -0.07],
  [0.4, -0.09],
  [0.38, -0.05],
  [0.48, -0.05],
  [0.46, -0.02],
  [0.58, 0.04],
  [0.44, 0.07],
  [0.44, 0.11],
  [0.34, 0.08],
  [0.33, 0.13],
  [0.24, 0.09],
  [0.11, 0.07],
];
const RIB: Point[] = [
  [0, 0],
  [0.29, -0.016],
  [0.56, 0.035],
];
const ROCK: Point[] = [
  [-0.48, 0.05],
  [-0.34, -0.33],
  [0.06, -0.46],
  [0.42, -0.24],
  [0.49, 0.16],
  [0.2, 0.44],
  [-0.26, 0.39],
];

/** All the fronds are one path, since each element with its own transform costs the browser time at every frame. */
function Fronds({ count, size, fill }: { count: number; size: number; fill: string }) {
  const fronds = times(count, (i) => {
    const pose: Pose = { at: [0, 0], heading: (i * 360) / count + size * 90 + (i % 3) * 7 };
    const turned = (points: Point[]) => points.map((point) => onTable(pose, scale(point, size)));
    return loop(turned(FROND)) + line([...turned(RIB), ...turned(RIB).reverse()]);
  });
  return <path d={fronds.join("")} fill={fill} stroke={LEAF.edge} stroke-width={0.012 * size} />;
}

/** Undergrowth, which is also drawn as one path. */
export function Ferns({ places }: { places: Point[] }) {
  const size = (at: Point) => seeded(at[0] * 31 + at[1])(0.8, 1.15);
  const rosettes = (leaves: number, outer: number) =>
    places.map((at) => star(at, leaves, outer * size(at), outer * 0.3)).join("");
  return (
    <>
      <path d={rosettes(9, 0.5)} fill="#6fa04a" stroke={LEAF.edge} stroke-width={0.025} />
      <path d={rosettes(5, 0.24)} fill="#a9c765" />
    </>
  );
}

/** The things that are strewn over terrain, drawn once and used by name. */
export function PropSymbols() {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <g id="tree">
        <path d={foliage(1, [0, 0], 0.45, 11)} fill={LEAF.dark} stroke={LEAF.edge} stroke-width={0.018} />
        <path d={foliage(2, [-0.04, -0.05], 0.34, 9)} fill={LEAF.mid} />
        <path d={foliage(3, [-0.12, -0.14], 0.17, 7) + foliage(4, [0.15, -0.08], 0.08, 5)} fill={LEAF.light} />
        <path
          d="M.05 .14q.07 .06 .14 -.01M-.22 .13q.06 .07 .13 .02M.22 .06q.07 0 .08 -.07"
          fill="none"
          stroke={LEAF.dark}
          stroke-width={0.016}
        />
      </g>
      <g id="palm">
        <Fronds count={7} size={1} fill={LEAF.mid} />
        <Fronds count={5} size={0.66} fill={LEAF.light} />
        <path
          d={disc([0.03, 0], 0.035) + disc([-0.03, 0.025], 0.035) + disc([-0.015, -0.035], 0.035)}
          fill={WOOD.dark}
        />
      </g>
      <g id="bush">
        <path d={foliage(5, [0, 0], 0.42, 8)} fill="#6b8440" stroke={LEAF.edge} stroke-width={0.04} />
        <path d={foliage(6, [-0.08, -0.09], 0.22, 6)} fill="#93a857" />
      </g>
      <g id="boulder">
        <path d={loop(ROCK)} fill={STONE.mid} stroke={INK} stroke-width={0.04} />
        <path d="M-.44 .04L-.32 -.3L.06 -.42L.26 -.16L.08 .14Z" fill={STONE.light} />
        <path d="M.08 .14L.46 .15L.19 .41L-.24 .36Z" fill={STONE.dark} opacity={0.6} />
      </g>
      <g id="barrel" stroke={INK}>
        <circle r={0.48} fill={WOOD.mid} stroke-width={0.05} />
        <circle r={0.36} fill={WOOD.light} stroke="#4a4641" stroke-width={0.07} />
        <path d="M-.12 -.32v.64M.12 -.32v.64" stroke={WOOD.dark} stroke-width={0.025} />
        <circle cx={0.22} r={0.045} fill={WOOD.dark} stroke="none" />
      </g>
      <g id="crate" stroke={WOOD.dark} stroke-width={0.03}>
        <path d="M-.44 -.44h.88v.88h-.88Z" fill={WOOD.light} stroke={INK} stroke-width={0.05} />
        <path d="M-.32 -.32h.64v.64h-.64ZM-.11 -.32v.64M.11 -.32v.64" fill="#ad7f4a" />
        <path d="M-.32 .23L.23 -.32h.09v.09L-.23 .32h-.09Z" fill={WOOD.light} />
      </g>
      <g id="table" stroke={INK} stroke-width={0.02}>
        <path d={[20, 135, 255].map((angle) => disc(polar(angle, 0.45), 0.1)).join("")} fill={WOOD.mid} />
        <circle r={0.34} fill="#7d522c" />
        <path d="M-.17 -.29v.58M0 -.34v.68M.17 -.29v.58" stroke={WOOD.dark} stroke-width={0.012} />
        <path d={disc([-0.1, 0.11], 0.08)} fill="#efe6d0" stroke-width={0.01} />
        <path d={disc([0.15, -0.04], 0.045) + disc([-0.08, -0.17], 0.045)} fill="#e0a63a" stroke="#c9c9c4" />
      </g>
      <g id="reeds" fill="none">
        <path d="M-.5 .3h.35m.12 .1h.5" stroke="#d5ead8" stroke-width={0.05} />
        <path d="M-.1 .28Q-.14 -.05 -.34 -.2M0 .28V-.4M.1 .28Q.14 0 .3 -.28" stroke={LEAF.dark} stroke-width={0.06} />
        <path d="M0 -.48v.18M.33 -.34l-.08 .15" stroke={WOOD.dark} stroke-width={0.11} />
      </g>
    </g>
  );
}

interface StrewnProps {
  name: PropName;
  places: Point[];
  /** The least and the greatest, in inches across. */
  sizes: [number, number];
  /** How far each may be turned, in degrees. Shaded things turn little, to keep the light in one place. */
  turn?: number;
  /** The length of its shadow, as a share of its size. */
  height?: number;
}

export function Strewn({ name, places, sizes, turn = 25, height = 0.09 }: StrewnProps) {
  const things = places.map((at) => {
    const random = seeded(at[0] * 31 + at[1]);
    return { at, size: random(...sizes), angle: random(-turn, turn) };
  });
  const shadows = things.map(({ at, size }) => disc(add(at, [size * height, size * height * 1.25]), size * 0.47));
  return (
    <>
      {height > 0 && <path d={shadows.join("")} fill={SHADOW} opacity={0.22} />}
      {things.map(({ at, size, angle }) => (
        <use key={xy(at)} href={`#${name}`} transform={place(at, angle, size)} />
      ))}
    </>
  );
}

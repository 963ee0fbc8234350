import { add, between, distance, middle, nearest, type Point, scale, toward } from "../../geometry/points";
import { clockwise, edges } from "../../geometry/polygons";
import { times } from "../scatter";
import { line, loop } from "../svg";
import { INK, SHADOW, shadowOf } from "./palette";
import type { FeatureProps } from "./survey";

const TERRACES = ["#b39c6c", "#c4ad7c", "#d4bf8e", "#e4d2a4"];
/** The top terrace is this share of the foot. */
const SUMMIT = 0.42;
const HALF_STAIR = 0.7;
const TREAD = 0.28;

/** Up the middle of a face, from its foot to the summit. */
function Stair({ face: [a, b], centre }: { face: [Point, Point]; centre: Point }) {
  const foot = between(a, b, 0.5);
  const head = between(centre, foot, SUMMIT);
  const aside = toward([0, 0], add(b, scale(a, -1)), HALF_STAIR);
  const across = (at: Point) => [add(at, aside), add(at, scale(aside, -1))];
  const treads = times(Math.floor(distance(foot, head) / TREAD), (i) => line(across(toward(foot, head, i * TREAD))));
  const outline = loop([...across(foot), ...across(head).reverse()]);
  return (
    <>
      <path d={outline} fill="#eadcb6" stroke={INK} stroke-width={0.07} />
      <path d={treads.join("")} stroke="#8a744a" stroke-width={0.06} />
    </>
  );
}

/** A hill of dressed stone, in terraces. */
export function Pyramid({ feature: { points } }: FeatureProps) {
  const [foot, centre] = [clockwise(points), middle(points)];
  const shrunk = (share: number) => foot.map((point) => between(centre, point, share));
  const faces = edges(foot);
  const longest = nearest(faces, ([a, b]) => -distance(a, b));
  return (
    <g stroke-linecap="butt" stroke-linejoin="miter">
      {TERRACES.map((fill, step) => {
        const terrace = loop(shrunk(1 - ((1 - SUMMIT) * step) / (TERRACES.length - 1)));
        return (
          <g key={fill}>
            <path d={terrace} transform={shadowOf(0.22)} fill={SHADOW} opacity={0.32} />
            <path d={terrace} fill={fill} />
            <path d={terrace} fill="url(#flagstones)" opacity={0.3} stroke={INK} stroke-width={0.2} />
            <path d={terrace} fill="none" stroke={INK} stroke-width={0.06} />
          </g>
        );
      })}
      {(faces.length === 4 ? faces : longest ? [longest] : []).map((face) => (
        <Stair key={face.join()} face={face} centre={centre} />
      ))}
      <path d={loop(shrunk(0.13))} fill="#8f8778" stroke={INK} stroke-width={0.07} />
      <path d={loop(shrunk(0.09))} fill="#9c4a36" />
    </g>
  );
}

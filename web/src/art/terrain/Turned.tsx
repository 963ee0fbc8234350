import { dot, type Point, polar } from "../../geometry/points";
import { loop } from "../svg";

/** A polygon whose texture runs at an angle. */
export function Turned({ points, angle, fill }: { points: Point[]; angle: number; fill: string }) {
  const turnedBack = points.map((point): Point => [dot(point, polar(angle, 1)), dot(point, polar(angle + 90, 1))]);
  return <path d={loop(turnedBack)} transform={`rotate(${angle})`} fill={fill} />;
}

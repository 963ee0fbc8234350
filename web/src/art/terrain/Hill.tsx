import { between } from "../../geometry/points";
import { depthIn, heart } from "../../geometry/polygons";
import { line, loop } from "../svg";
import { offset, soften, verges } from "./outline";
import { SHADOW, shadowOf } from "./palette";
import type { FeatureProps } from "./survey";

const CONTOUR = "#6b5527";
const INCHES_A_CONTOUR = 1.1;

/** Washes and contours only, so that whatever ground is on the hill shows. */
export function Hill({ feature, table }: FeatureProps) {
  const foot = soften(feature.points, table);
  const top = heart(feature.points);
  const steps = Math.max(2, Math.min(4, Math.round(depthIn(feature.points, top) / INCHES_A_CONTOUR)));
  const contours = Array.from({ length: steps }, (_, step) =>
    foot.map((point) => between(point, top, (0.85 * step) / steps)),
  );
  const hachures = verges(foot).map((verge, i) => line([verge.at, offset(verge, i % 2 ? -0.22 : -0.42)]));
  return (
    <g fill="none">
      {contours.map(loop).map((contour) => (
        <g key={contour}>
          <path d={contour} transform={shadowOf(0.07)} stroke={SHADOW} stroke-opacity={0.12} stroke-width={0.22} />
          <path
            d={contour}
            fill="#f6eaa8"
            fill-opacity={0.2}
            stroke={CONTOUR}
            stroke-opacity={0.55}
            stroke-width={0.04}
          />
        </g>
      ))}
      <path d={hachures.join("")} stroke={CONTOUR} stroke-opacity={0.45} stroke-width={0.03} />
    </g>
  );
}

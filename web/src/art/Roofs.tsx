import { useMemo } from "preact/hooks";
import type { Point } from "../geometry/points";
import { contains } from "../geometry/polygons";
import type { Layout } from "../protocol";
import { Roof } from "./terrain/Building";

/** Draws the roofs. One is lifted when any of `visits` is under it. */
export function Roofs({ table, visits }: { table: Layout; visits: Point[] }) {
  const roofs = useMemo(
    () =>
      table.features
        .filter(({ kind, look }) => kind === "building" && look !== "fort")
        .map((feature) => ({ feature, art: <Roof feature={feature} /> })),
    [table],
  );
  return (
    <>
      {roofs.map(({ feature, art }, index) => (
        <g key={index} class={visits.some((at) => contains(feature.points, at)) ? "roof lifted" : "roof"}>
          {art}
        </g>
      ))}
    </>
  );
}

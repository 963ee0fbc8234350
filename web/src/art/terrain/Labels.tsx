import { add, along, bounds, clamp, type Point, pathLength } from "../../geometry/points";
import { heart } from "../../geometry/polygons";
import type { Feature, Layout } from "../../protocol";
import { place } from "../svg";
import { isBarrier, isWater, showsAt } from "./survey";

/** Lettering is set at this size and scaled, since browsers space tiny fonts badly. */
const TYPE_SIZE = 20;
const LETTER_WIDTH = 0.45;

interface LabelProps {
  text: string;
  at: Point;
  table: Layout;
  kind?: "land" | "water" | "objective";
}

export function MapLabel({ text, at, table, kind = "land" }: LabelProps) {
  const size = clamp(table.width / 60, 0.55, 0.9);
  const half = (text.length * size * LETTER_WIDTH) / 2 + 0.3;
  const onTable: Point = [clamp(at[0], half, table.width - half), clamp(at[1], size, table.depth - size)];
  return (
    <text class={`map-label on-${kind}`} transform={place(onTable, 0, size / TYPE_SIZE)} font-size={TYPE_SIZE}>
      {text}
    </text>
  );
}

function labelPlace(feature: Feature, table: Layout): Point {
  const { points } = feature;
  if (isBarrier(feature.kind)) return along(points, pathLength(points) / 2);
  const { left, top, right, bottom } = bounds(points);
  const [x, y] = heart(points);
  // A name would hide a small thing, so it goes beneath.
  if (Math.max(right - left, bottom - top) < 4.5) return [x, bottom + 0.75];
  // The middle of these is where figures stand and prizes lie.
  if (feature.kind === "building" || feature.kind === "hill") return [x, y + (bottom - y) * 0.62];
  const isClear = (place: Point) => [-2, 0, 2].every((aside) => showsAt({ feature, table }, add(place, [aside, 0])));
  const choices = [0, 0.2, -0.2, 0.35, -0.35].map((share): Point => [x + (right - left) * share, y]);
  return choices.find(isClear) ?? [x, y];
}

export function Labels({ table }: { table: Layout }) {
  return (
    <>
      {table.features.map(
        (feature, index) =>
          feature.name && (
            <MapLabel
              key={index}
              text={feature.name}
              at={labelPlace(feature, table)}
              table={table}
              kind={isWater(feature.kind) ? "water" : "land"}
            />
          ),
      )}
    </>
  );
}

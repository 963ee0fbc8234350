import type { Point } from "../../geometry/points";
import { contains } from "../../geometry/polygons";
import type { Feature, Layout, TerrainKind } from "../../protocol";

export interface FeatureProps {
  feature: Feature;
  table: Layout;
}

export const isWater = (kind: TerrainKind) => kind === "shallows" || kind === "deep_water";
export const isBarrier = (kind: TerrainKind) => kind === "wall" || kind === "hedge" || kind === "rail";

const coversGround = ({ kind }: Feature) => kind !== "hill" && !isBarrier(kind);
const covers = (point: Point) => (feature: Feature) => coversGround(feature) && contains(feature.points, point);

export const groundAt = (table: Layout, point: Point): TerrainKind =>
  table.features.findLast(covers(point))?.kind ?? table.ground;

/** The ground at a point before `feature` was laid. */
export function groundUnder({ feature, table }: FeatureProps, point: Point): TerrainKind {
  return groundAt({ ...table, features: table.features.slice(0, table.features.indexOf(feature)) }, point);
}

/** Whether no later ground hides `feature` at a point. */
export function showsAt({ feature, table }: FeatureProps, point: Point): boolean {
  return !table.features.slice(table.features.indexOf(feature) + 1).some(covers(point));
}

import { add, along, type Box, bounds, boxAbout, clamp, distance, type Point, pathLength } from "../../geometry/points";
import { contains, heart } from "../../geometry/polygons";
import type { AreaLook, Board, Feature, Layout } from "../../protocol";
import { capitalised } from "../../ui/words";
import { times } from "../scatter";
import { isBarrier, isWater, showsAt } from "../terrain/survey";

/** A name on the map. Sizes are in inches. */
export interface MapName {
  text: string;
  kind: "land" | "water" | "objective";
  size: number;
  /** Where it may be written, the best first. */
  slots: Box[];
}

/** The width of a letter, as a share of the type's size. Names on water are spaced out. */
const LETTER_WIDTH = { land: 0.43, water: 0.5, objective: 0.47 };
const MARGIN = 0.15;
/** A name gives way in steps of this many inches, and by so many steps at most. */
const STEP = 0.5;
const MOST_STEPS = 12;
/** Leaving the ground that it names is as bad as moving this many inches. */
const OFF_ITS_GROUND = 2;

const shifts = times(2 * MOST_STEPS + 1, (i) => (i - MOST_STEPS) * STEP);
const SHIFTS = shifts.flatMap((x) => shifts.map((y): Point => [x, y]));

function homeOf(feature: Feature, table: Layout): Point {
  const { points } = feature;
  if (isBarrier(feature.kind)) return along(points, pathLength(points) / 2);
  const { left, top, right, bottom } = bounds(points);
  const [x, y] = heart(points);
  // A name would hide a small thing, so it goes beneath.
  if (Math.max(right - left, bottom - top) < 4.5) return [x, bottom + 0.75];
  // Keep the name off the middle of a building or a hill, where figures stand and prizes lie.
  if (feature.kind === "building" || feature.kind === "hill") return [x, y + (bottom - y) * 0.62];
  const isClear = (place: Point) => [-2, 0, 2].every((aside) => showsAt({ feature, table }, add(place, [aside, 0])));
  const choices = [0, 0.2, -0.2, 0.35, -0.35].map((share): Point => [x + (right - left) * share, y]);
  return choices.find(isClear) ?? [x, y];
}

function mapName(text: string, kind: MapName["kind"], home: Point, ground: Point[], table: Layout): MapName {
  const size = clamp(table.width / 60, 0.55, 0.9);
  const width = text.length * size * LETTER_WIDTH[kind] + 2 * MARGIN;
  const onTable = ([x, y]: Point): Point => [
    clamp(x, width / 2, table.width - width / 2),
    clamp(y, size, table.depth - size),
  ];
  const isOnGround = contains(ground, home);
  const cost = (at: Point) => distance(at, home) + (isOnGround && !contains(ground, at) ? OFF_ITS_GROUND : 0);
  const slots = SHIFTS.map((shift) => onTable(add(home, shift)))
    .map((at) => ({ at, cost: cost(at) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ at }) => boxAbout(at, [width, size]));
  return { text, kind, size, slots };
}

/** The names of a board's areas and terrain. An area that is called after some terrain needs none of its own. */
export function mapNames({ areas, table }: Board): MapName[] {
  const features = table.features.filter(({ name }) => name);
  const needsName = (area: AreaLook) =>
    area.name && !features.some(({ name }) => area.name.toLowerCase().endsWith(name.toLowerCase()));
  return [
    ...areas
      .filter(needsName)
      .map(({ name, points }) =>
        mapName(capitalised(name), "objective", [heart(points)[0], bounds(points).top + 0.8], points, table),
      ),
    ...features.map((feature) =>
      mapName(feature.name, isWater(feature.kind) ? "water" : "land", homeOf(feature, table), feature.points, table),
    ),
  ];
}

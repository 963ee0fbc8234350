// What a document has on the table. `points`, `doors`, `at`, `heading` and `side` mean the same in every game.
import { isBarrier } from "../art/terrain/survey";
import { add, distance, middle, nearest, type Point } from "../geometry/points";
import { contains, distanceToEdge, signedArea } from "../geometry/polygons";
import type { Board, Layout, SideLook, TerrainKind } from "../protocol";
import type { Spot } from "../table/input";
import { shifted } from "./changes";
import {
  allIn,
  type Document,
  type Entry,
  entryAt,
  filled,
  itemsOf,
  type Path,
  partOf,
  partsOf,
  put,
  recordOf,
  withKeys,
} from "./entries";
import { ontoOutline, sidesOfOutline } from "./shapes";

/** Terrain or an area. */
export interface Outline {
  entry: Entry;
  points: Point[];
  closed: boolean;
}

/** A force, a vessel or a thing. */
export interface Pin {
  entry: Entry;
  at: Point;
}

export interface Layers {
  outlines: Outline[];
  pins: Pin[];
}

/** The art can draw only tables within these limits. Any other is reported among the scenario's problems. */
const [SMALLEST, LARGEST, OVERHANG] = [6, 480, 120];

const [PIN_HEAD_PX, PIN_GRACE_PX] = [18, 11];

export const isPlaces = ({ field }: Entry) => field.kind === "list" && field.parts[0]?.kind === "point";

export function layersOf(root: Entry): Layers {
  const layers: Layers = { outlines: [], pins: [] };
  const placed = partsOf(root).filter(({ field }) => field.tab !== "rules");
  for (const entry of placed.flatMap(allIn).filter(({ field }) => field.kind === "record")) {
    const places = partsOf(entry).find(isPlaces);
    const [points, { at, kind }] = [itemsOf<Point>(places?.value), recordOf(entry.value)];
    if (places?.field.key === "points")
      layers.outlines.push({ entry, points, closed: !isBarrier(kind as TerrainKind) });
    else if (at || points.length > 0) layers.pins.push({ entry, at: (at as Point | undefined) ?? middle(points) });
  }
  return layers;
}

export function layoutOf(table: Entry): Layout {
  const { width, depth, ground, features } = filled(table) as Layout;
  const sized = (length: number) => Math.min(LARGEST, Math.max(SMALLEST, length));
  const isNear = ([x, y]: Point) => Math.min(x, y, sized(width) - x, sized(depth) - y) >= -OVERHANG;
  return {
    width: sized(width),
    depth: sized(depth),
    ground,
    features: features.filter(({ kind, points }) => points.length > (isBarrier(kind) ? 1 : 2) && points.every(isNear)),
  };
}

/** Each side's colour or emblem: the one it asks for, else the one for its place, else the first that is free. */
function marksOf(sides: Entry[], key: string) {
  const parts = sides.map((side) => partOf(side, key));
  const all = parts[0]?.field?.choices.map(({ value }) => value) ?? [];
  const asked = parts.map((part) => all.find((mark) => mark === part?.value));
  const usual = asked.map((mark, index) => mark ?? (asked.includes(all[index]) ? undefined : all[index]));
  const free = all.filter((mark) => !usual.includes(mark));
  return usual.map((mark) => mark ?? free.shift() ?? all[0]);
}

/** The sides as the document has them now, whether or not it can be set up. */
export function sideLooks(root: Entry): SideLook[] {
  const list = partOf(root, "sides");
  const sides = list ? partsOf(list) : [];
  const [colours, emblems] = [marksOf(sides, "colour"), marksOf(sides, "emblem")];
  return sides.map((side, index) => {
    const name = String(partOf(side, "name")?.value);
    return {
      name,
      colour: colours[index],
      emblem: emblems[index],
      figures: 0,
      aims: [],
      team: partOf(side, "team")?.value,
    } as SideLook;
  });
}

export function sideNameOf(entry: Entry | undefined): unknown {
  if (!entry) return undefined;
  return entry.path[0] === "sides"
    ? recordOf(entry.value).name
    : (recordOf(entry.value).side ?? sideNameOf(entry.parent));
}

/** What a click or a drag here is aimed at. `scale` is in pixels an inch. */
export function pinAt({ pins }: Layers, { at, figure, vessel }: Spot, board: Board, scale: number): Pin | undefined {
  const near = (among: Pin[], place: Point) => nearest(among, (pin) => distance(pin.at, place));
  // A pin's head stands above its place.
  const pin = [at, add(at, [0, PIN_HEAD_PX / scale])]
    .map((place) => {
      const nearby = near(pins, place);
      return nearby && distance(nearby.at, place) <= Math.max(PIN_GRACE_PX / scale, 0.5) ? nearby : undefined;
    })
    .find(Boolean);
  if (pin) return pin;
  if (vessel) return near(pins, vessel.pose.at);
  if (!figure) return undefined;
  const forces = pins.filter(
    ({ entry }) => entry.path.length === 2 && !partOf(entry, "heading") && partOf(entry, "side"),
  );
  return near(
    forces.filter(({ entry }) => sideNameOf(entry) === board.sides[figure.side]?.name),
    figure.at,
  );
}

/** Whether a place is inside an outline, or within `grace` inches of its rim. */
export const touches = ({ points, closed }: Outline, at: Point, grace: number) =>
  (closed && contains(points, at)) || sidesOfOutline(points, closed).some((side) => distanceToEdge(side, at) <= grace);

/** The smallest outline at a point, so that one which lies under another can still be picked. */
export function outlineAt({ outlines }: Layers, at: Point, grace: number): Outline | undefined {
  const touched = outlines.filter((outline) => touches(outline, at, grace));
  return nearest(touched.toReversed(), ({ points, closed }) => (closed ? Math.abs(signedArea(points)) : 0));
}

/** Gives an outline new corners, keeping its doors on their walls. */
export function reshaped(entry: Entry, points: Point[]): Document {
  const doors = (recordOf(entry.value).doors as Point[] | undefined)?.map((door) => ontoOutline(points, door));
  return put(entry, withKeys(entry, { points, doors }));
}

/** The field by which a piece is put aboard a vessel, if it can be. */
export const aboardPartOf = (piece: Entry) => partsOf(piece).find(({ field }) => field.instead_of === "at");

/** The scenario's own name for the vessel at a spot, which the scene may have reworded. */
export function vesselNameAt({ pins }: Layers, { vessel }: Spot): string | undefined {
  const pin = pins.find(({ entry, at }) => vessel && partOf(entry, "heading") && distance(at, vessel.pose.at) < 0.01);
  return recordOf(pin?.entry.value).name as string | undefined;
}

/** A piece that is dropped on a vessel goes aboard. */
export function moved(piece: Entry, by: Point, vessel?: string): Document {
  const aboard = vessel === undefined ? undefined : aboardPartOf(piece);
  return put(piece, aboard ? withKeys(piece, { at: undefined, [aboard.field.key]: vessel }) : shifted(piece, by));
}

/** The areas and the terrain that the selected force, objective, event or stunt refers to. */
export function outlinesNamedBy(root: Entry, selection: Path, outlines: Outline[]): Outline[] {
  const item = selection.length > 1 && selection[0] !== "table" ? entryAt(root, selection.slice(0, 2)) : undefined;
  const references = item ? allIn(item) : [];
  return outlines.filter(({ entry }) => {
    const names = [...entry.path.filter((key) => typeof key === "string"), "name"].join(".");
    const { name } = recordOf(entry.value);
    return name && references.some(({ field, value }) => value === name && field.names.includes(names));
  });
}

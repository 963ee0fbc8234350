import { computed, signal } from "@preact/signals";
import { add, bearing, between, distance, nearest, type Point, subtract } from "../geometry/points";
import type { Board, EditorTool } from "../protocol";
import type { Camera } from "../table/camera";
import type { Drag, Spot, TableInput } from "../table/input";
import { fromPattern, merged, withPlaces } from "./changes";
import type { Editor } from "./editor";
import {
  allIn,
  type Document,
  type Entry,
  entryAt,
  isWithin,
  itemsOf,
  partOf,
  put,
  recordOf,
  rootOf,
  withKeys,
} from "./entries";
import { aboardPartOf, moved, type Outline, outlineAt, pinAt, reshaped, touches, vesselNameAt } from "./pieces";
import { dragged, nextDoor, ontoOutline, sidesOfOutline, snapped, tiller } from "./shapes";

/** A handle on the selected piece, which can be dragged. */
export interface Handle {
  kind: "corner" | "midway" | "door" | "tiller";
  at: Point;
  /** The document once it has been pulled to a place. */
  pull(to: Point): Document;
  /** The document without it. */
  drop?(): Document;
}

const GRACE_PX = { mouse: 9, keys: 9, touch: 18 };
const HEADING_STEP = 5;
/** Half the size of a shape placed by keyboard, where there is no drag to give it one. */
const USUAL_HALF: Point = [3, 2];

function handlesOf({ entry, points, closed }: Outline): Handle[] {
  const corners = points.map((at, i): Handle => {
    const drop = points.length > (closed ? 3 : 2) ? () => reshaped(entry, points.toSpliced(i, 1)) : undefined;
    return { kind: "corner", at, pull: (to) => reshaped(entry, points.with(i, to)), drop };
  });
  const doors = itemsOf<Point>(recordOf(entry.value).doors);
  const withDoors = (changed: Point[]) => put(entry, withKeys(entry, { doors: changed }));
  const hinges = doors.map(
    (at, i): Handle => ({
      kind: "door",
      at,
      pull: (to) => withDoors(doors.with(i, ontoOutline(points, to))),
      drop: () => withDoors(doors.toSpliced(i, 1)),
    }),
  );
  const midways = sidesOfOutline(points, closed).map(
    ([a, b], i): Handle => ({
      kind: "midway",
      at: between(a, b, 0.5),
      pull: (to) => reshaped(entry, points.toSpliced(i + 1, 0, to)),
    }),
  );
  return [...hinges, ...corners, ...midways.filter(({ at }) => doors.every((door) => distance(door, at) > 0.4))];
}

/** Handles pointing, taps and drags on the editor's table. */
export class EditorInput implements TableInput {
  /** The corners clicked so far, and where the pointer is. */
  readonly corners = signal<Point[]>([]);
  readonly pointer = signal<Point | undefined>(undefined);
  /** The outline that a drag is drawing. */
  readonly sketching = signal<Point[]>([]);
  /** The document as it would be if the drag ended here. Only its outlines and pins are drawn. */
  readonly trial = signal<Document | undefined>(undefined);

  /** The innermost piece on the table that the selection lies in. */
  readonly held = computed(() => {
    const { outlines, pins } = this.editor.layers.value;
    return [...outlines, ...pins].findLast(({ entry }) => isWithin(this.editor.selection.value, entry.path));
  });

  readonly handles = computed((): Handle[] => {
    const held = this.held.value;
    if (!held || this.editor.tool.value) return [];
    if ("points" in held) return handlesOf(held);
    const heading = partOf(held.entry, "heading");
    if (!heading) return [];
    const degrees = (to: Point) => (Math.round(bearing(held.at, to) / HEADING_STEP) * HEADING_STEP + 360) % 360;
    const at = tiller(held.at, Number(heading.value), this.camera.drawnScale.value);
    return [{ kind: "tiller", at, pull: (to) => put(heading, degrees(to)) }];
  });

  constructor(
    private readonly editor: Editor,
    private readonly camera: Camera,
    private readonly board: () => Board,
  ) {}

  point(spot: Spot | undefined) {
    this.pointer.value = spot && snapped(spot.at);
  }

  tap(spot: Spot, { double }: { double: boolean }) {
    const { editor } = this;
    const [tool, at, corners] = [editor.tool.value, snapped(spot.at), this.corners.value];
    if (tool?.shape === "spot") return this.use(tool, at, [], vesselNameAt(editor.layers.value, spot));
    if (tool) {
      const isAt = (corner?: Point) => corner && distance(corner, at) <= this.grace(spot);
      if (isAt(corners[0]) || isAt(corners.at(-1))) return this.finish();
      this.corners.value = [...corners, at];
      return;
    }
    const handle = this.handleAt(spot);
    if (handle && double && handle.drop) editor.apply({ document: handle.drop() });
    if (handle) return;
    const piece = this.pinAt(spot) ?? outlineAt(editor.layers.value, spot.at, this.grace(spot));
    editor.select(piece?.entry.path ?? []);
  }

  grab(spot: Spot): Drag | undefined {
    const { editor } = this;
    const [tool, from] = [editor.tool.value, snapped(spot.at)];
    if (tool) return tool.shape === "spot" || this.corners.value.length > 0 ? undefined : this.drawing(tool, from);
    const handle = this.handleAt(spot);
    if (handle) return this.trying((to) => handle.pull(snapped(to.at)));
    const piece = this.pinAt(spot)?.entry ?? this.heldOutlineAt(spot);
    if (!piece) return undefined;
    return this.trying(
      (to) => moved(piece, subtract(snapped(to.at), from), vesselNameAt(editor.layers.value, to)),
      piece,
    );
  }

  /** Ends the outline that is being clicked out. With none begun, it puts one of a usual size in the middle of the view. */
  finish() {
    const [tool, corners] = [this.editor.tool.value, this.corners.value];
    if (!tool) return;
    const centre = snapped(corners[0] ?? this.camera.centre);
    if (tool.shape === "spot") return this.use(tool, centre, []);
    const half: Point = tool.shape === "line" ? [USUAL_HALF[0], 0] : USUAL_HALF;
    const [from = subtract(centre, half), to = add(centre, half)] = corners.length === 2 ? corners : [];
    this.use(tool, [0, 0], corners.length > 2 ? corners : dragged(tool.shape, from, to));
  }

  putDown() {
    this.corners.value = [];
    this.editor.tool.value = undefined;
  }

  /** Removes the selected row of a force, or else the whole piece. */
  removeSelected() {
    const held = this.held.value?.entry;
    if (!held) return;
    const path = this.editor.selection.value;
    const selected = allIn(held).findLast(
      (entry) => entry.field.kind === "record" && entry.parent?.field.kind === "list" && isWithin(path, entry.path),
    );
    this.editor.remove(selected ?? held);
  }

  nudge(by: Point) {
    const held = this.held.value;
    if (held) this.editor.apply({ document: moved(held.entry, by) });
  }

  private grace({ by }: Spot) {
    return GRACE_PX[by] / this.camera.view.peek().k;
  }

  private pinAt(spot: Spot) {
    return pinAt(this.editor.layers.value, spot, this.board(), this.camera.view.peek().k);
  }

  private handleAt(spot: Spot) {
    const handle = nearest(this.handles.value, ({ at }) => distance(at, spot.at));
    return handle && distance(handle.at, spot.at) <= this.grace(spot) ? handle : undefined;
  }

  /** Terrain moves only once it is selected, so that a drag can still pan. */
  private heldOutlineAt(spot: Spot): Entry | undefined {
    const held = this.held.value;
    return held && "points" in held && touches(held, spot.at, this.grace(spot)) ? held.entry : undefined;
  }

  private drawing(tool: EditorTool, from: Point): Drag {
    return {
      move: (to) => {
        this.sketching.value = dragged(tool.shape, from, snapped(to.at));
      },
      drop: (to) => {
        this.sketching.value = [];
        if (distance(from, snapped(to.at)) > 0) this.use(tool, [0, 0], dragged(tool.shape, from, snapped(to.at)));
      },
      cancel: () => {
        this.sketching.value = [];
      },
    };
  }

  private trying(outcome: (to: Spot) => Document, piece?: Entry): Drag {
    return {
      move: (to) => {
        if (piece && this.held.value?.entry !== piece) this.editor.select(piece.path);
        this.trial.value = outcome(to);
      },
      drop: (to) => {
        this.trial.value = undefined;
        this.editor.apply({ document: outcome(to) });
      },
      cancel: () => {
        this.trial.value = undefined;
      },
    };
  }

  private use(tool: EditorTool, at: Point, points: Point[], vessel?: string) {
    const { editor } = this;
    const { scenario } = editor.form;
    const pattern = fromPattern(tool.adds, editor.document, editor.sideName.value);
    const changed = merged(editor.root.value, recordOf(withPlaces(scenario, pattern, (place) => add(place, at))));
    const piece = entryAt(rootOf(scenario, changed.document), changed.select ?? []);
    if (piece && points.length > 0) {
      const doors = recordOf(piece.value).doors && [nextDoor(points, [])];
      changed.document = put(piece, withKeys(piece, { points, doors }));
    } else if (piece && vessel !== undefined && aboardPartOf(piece)) {
      changed.document = moved(piece, [0, 0], vessel);
    }
    // A stunt's area is drawn first, but it is the stunt that wants filling in.
    const own = Object.keys(recordOf(pattern)).find((key) => partOf(editor.root.value, key)?.field.tab === tool.tab);
    if (own && own !== changed.select?.[0]) changed.select = [own, itemsOf(editor.document[own]).length];
    this.putDown();
    editor.apply(changed);
  }
}

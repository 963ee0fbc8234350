import { useMemo } from "preact/hooks";
import { disc, line } from "../art/svg";
import { TableArt } from "../art/TablePicture";
import type { Point } from "../geometry/points";
import type { Advice, Board, Layout, Scene } from "../protocol";
import { withChanges } from "../table/changes";

/** Inches. */
const MARGIN = 5;
const LEAST_WIDTH = 24;
const SHAPE = 3 / 2;

/** A part of the table, of the picture's shape, that has all these places in it. */
function viewOf({ width, depth }: Layout, places: Point[]): string {
  const all: Point[] =
    places.length > 0
      ? places
      : [
          [0, 0],
          [width, depth],
        ];
  const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const span = (along: number[]) => Math.max(...along) - Math.min(...along) + 2 * MARGIN;
  const across = Math.min(Math.max(LEAST_WIDTH, span(xs), span(ys) * SHAPE), Math.max(width, depth * SHAPE));
  const start = (along: number[], shown: number, whole: number) => {
    const centred = (Math.max(...along) + Math.min(...along) - shown) / 2;
    return shown >= whole ? (whole - shown) / 2 : Math.max(0, Math.min(centred, whole - shown));
  };
  return [start(xs, across, width), start(ys, across / SHAPE, depth), across, across / SHAPE].join(" ");
}

/** The table as it stands, with any advised order drawn on it: who acts, where they go and what they aim at. */
export function OrderPicture({ board, scene, advice }: { board: Board; scene: Scene; advice?: Advice }) {
  const art = useMemo(
    () => <TableArt board={{ ...board, table: withChanges(board.table, scene.terrain) }} scene={scene} />,
    [board, scene],
  );
  const { order, preview } = advice ?? {};
  const actors = scene.figures.filter(({ id }) => order?.figures.includes(id));
  const target = scene.figures.filter(({ id }) => id === order?.target);
  const paths = [
    ...(preview?.ghosts.map(({ path }) => path) ?? []),
    ...(preview?.hulls.map(({ course }) => course.map(({ at }) => at)) ?? []),
  ];
  const shots = preview?.sights.flatMap(({ from, to, clear }) => (clear ? [[from, to]] : [])) ?? [];
  const rings = (figures: typeof actors) => figures.map(({ at, radius }) => disc(at, radius + 0.15)).join("");
  const marks = {
    move: paths.map((path) => line(path) + path.slice(-1).map((end) => disc(end, 0.45))).join("") + rings(actors),
    attack: shots.map(line).join("") + rings(target),
  };
  const places = [...paths.flat(), ...shots.flat(), ...[...actors, ...target].map(({ at }) => at)];
  return (
    <svg
      class="table-picture order-picture"
      viewBox={viewOf(board.table, places)}
      role="img"
      aria-label={advice ? `On the table: ${advice.text}` : "The table at that moment"}
    >
      {art}
      {Object.entries(marks).map(([kind, shape]) => (
        <g key={kind} class={`advised ${kind}`}>
          <path class="advised-edge" d={shape} />
          <path d={shape} />
        </g>
      ))}
    </svg>
  );
}

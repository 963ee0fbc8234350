import { effect, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Areas } from "../art/Areas";
import { Labels } from "../art/labels/Labels";
import type { Role } from "../art/pieces/Figure";
import { AboveFigures, BeneathFigures, Figures } from "../art/pieces/Pieces";
import { Roofs } from "../art/Roofs";
import { Gauges, Sites } from "../art/Sites";
import { Stunts } from "../art/Stunts";
import { times } from "../art/scatter";
import { Terrain } from "../art/terrain/Terrain";
import { Fleet } from "../art/vessels/Fleet";
import { Grapples } from "../art/vessels/Grapples";
import { Plates } from "../art/vessels/Plates";
import { Wrecks } from "../art/vessels/Wreckage";
import { clamp, type Point } from "../geometry/points";
import { LineMarks } from "../panel/LineMarks";
import { Effects } from "../playback/Effects";
import { nextFrame } from "../playback/speed";
import type { Stage } from "../playback/stage";
import type { Board, FigureLook, VesselLook } from "../protocol";
import { sidesOf } from "../ui/sides";
import { stopAll } from "../ui/stops";
import type { Camera } from "./camera";
import { useBoardOnStage } from "./changes";
import { TABLE_ID } from "./focus";
import { gestures } from "./gestures";
import type { TableInput } from "./input";

const STRIPS = 12;

interface TableViewProps {
  board: Board;
  stage: Stage;
  camera: Camera;
  input: TableInput;
  /** Places whose roofs lift, besides those with figures. */
  visits: ReadonlySignal<Point[]>;
  roles?: ReadonlySignal<(figure: FigureLook) => Role>;
  vesselRoles?: ReadonlySignal<(vessel: VesselLook) => Role>;
  /** What a screen reader calls it, where its keys are not those of play. */
  label?: string;
  /** Drawn beneath the figures, and over them. */
  under?: ComponentChildren;
  over?: ComponentChildren;
}

function LiveRoofs({ board, stage, visits }: TableViewProps) {
  return <Roofs table={board.table} visits={[...visits.value, ...stage.figures.value.map(({ at }) => at)]} />;
}

/** The labels follow the scene and not the sliding figures, so that they move only once for each order. */
function LiveLabels({ board, stage }: TableViewProps) {
  return <Labels board={board} scene={stage.scene.value} />;
}

function LiveWrecks({ stage }: TableViewProps) {
  const { wrecks } = stage.scene.value;
  return useMemo(() => <Wrecks wrecks={wrecks} />, [wrecks]);
}

function LiveFleet({ board, stage, vesselRoles }: TableViewProps) {
  return <Fleet board={board} vessels={stage.vessels.value} roleOf={vesselRoles?.value} />;
}

function LiveGround({ board, stage, roles }: TableViewProps) {
  const { sites, stunts } = stage.scene.value;
  return (
    <>
      {useMemo(
        () => (
          <Sites sites={sites} />
        ),
        [sites],
      )}
      <Stunts stunts={stunts} />
      <Plates board={board} vessels={stage.vessels.value} />
      <BeneathFigures figures={stage.figures.value} things={stage.things.value} roleOf={roles?.value} />
    </>
  );
}

/** Each strip of the table is a drawing of its own, so that a change to one figure repaints only its neighbours. */
function StillFigures({ board, stage, roles, viewBox }: TableViewProps & { viewBox: string }) {
  const [sides, facings, figures] = [sidesOf(board), stage.facings.value, stage.still.value];
  const stripOf = ({ at }: FigureLook) => clamp(Math.floor((at[1] / board.table.depth) * STRIPS), 0, STRIPS - 1);
  return (
    <div class="sheet">
      {times(STRIPS, (strip) => (
        <svg key={strip} class="sheet pieces" viewBox={viewBox} aria-hidden="true">
          <Figures
            sides={sides}
            figures={figures.filter((figure) => stripOf(figure) === strip)}
            facings={facings}
            roleOf={roles?.value}
          />
        </svg>
      ))}
    </div>
  );
}

function StirringFigures({ board, stage, roles }: TableViewProps) {
  const [figures, facings] = [stage.stirring.value, stage.facings.value];
  return <Figures sides={sidesOf(board)} figures={figures} facings={facings} roleOf={roles?.value} moving />;
}

function LiveTokens({ board, stage }: TableViewProps) {
  const scene = stage.scene.value;
  return (
    <>
      <AboveFigures sides={sidesOf(board)} scene={scene} figures={stage.figures.value} things={stage.things.value} />
      <Grapples vessels={stage.vessels.value} grapples={scene.grapples} />
      <Gauges sites={scene.sites} />
    </>
  );
}

/** Chromium stretches parts of a cached layer when it is resized, unless the caching is turned off for a frame. */
async function sharpen(classes: DOMTokenList) {
  classes.remove("kept");
  await nextFrame();
  await nextFrame();
  classes.add("kept");
}

/** The table in sheets, so that moving figures repaint neither the terrain nor the rest, and previews no figures. */
export function TableView(given: TableViewProps) {
  const props = { ...given, board: useBoardOnStage(given.board, given.stage) };
  const { board, stage, camera, input, under, over } = props;
  const { table } = board;
  const viewport = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!viewport.current || !world.current) return;
    const { style, classList } = world.current;
    return stopAll([
      camera.attach(viewport.current),
      effect(() => {
        const [{ x, y, k }, drawn] = [camera.view.value, camera.drawnScale.value];
        style.width = `${table.width * drawn}px`;
        style.height = `${table.depth * drawn}px`;
        style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${k / drawn})`;
      }),
      camera.drawnScale.subscribe(() => sharpen(classList)),
      effect(() => camera.show(stage.action.value)),
    ]);
  }, [camera]);

  const handlers = useMemo(() => gestures(table, camera, stage, input), [camera, input]);
  const terrain = useMemo(() => <Terrain table={table} />, [table]);
  const areas = useMemo(() => <Areas board={board} />, [board]);
  const viewBox = `0 0 ${table.width} ${table.depth}`;
  return (
    <div
      ref={viewport}
      id={TABLE_ID}
      class="viewport"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the table is played by keys, which is what this role announces
      tabIndex={0}
      aria-label={props.label ?? "The table. Press the question mark for its keys."}
      {...handlers}
    >
      <div ref={world} class="world">
        <svg class="sheet terrain" viewBox={viewBox} aria-hidden="true">
          {terrain}
        </svg>
        <svg class="sheet fleet" viewBox={viewBox} aria-hidden="true">
          <LiveWrecks {...props} />
          <LiveFleet {...props} />
        </svg>
        <svg class="sheet ground-marks" viewBox={viewBox} aria-hidden="true">
          {under}
        </svg>
        <svg class="sheet pieces" viewBox={viewBox} aria-hidden="true">
          <LiveRoofs {...props} />
          {areas}
          <LiveLabels {...props} />
          <LiveGround {...props} />
        </svg>
        <StillFigures {...props} viewBox={viewBox} />
        <svg class="sheet pieces" viewBox={viewBox} aria-hidden="true">
          <StirringFigures {...props} />
          <LiveTokens {...props} />
        </svg>
        <svg class="sheet marks" viewBox={viewBox} aria-hidden="true">
          <Effects stage={stage} board={board} />
          <LineMarks stage={stage} />
          {over}
        </svg>
      </div>
    </div>
  );
}

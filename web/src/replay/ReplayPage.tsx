import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../host/useAnswer";
import { Reminders } from "../hud/Reminders";
import { Settings } from "../hud/Settings";
import { TopBar } from "../hud/TopBar";
import { Seals } from "../multiplayer/Seals";
import { playerName } from "../multiplayer/seats";
import { Log } from "../panel/Log";
import { Scores } from "../panel/Scores";
import { SidePanel } from "../panel/SidePanel";
import { Captions } from "../playback/Captions";
import { links } from "../route";
import { Camera } from "../table/camera";
import { FigureDetails } from "../table/FigureDetails";
import { FloatingCard } from "../table/FloatingCard";
import type { Spot } from "../table/input";
import { cameraKeys, useKeys } from "../table/keys";
import { TableView } from "../table/TableView";
import { VesselDetails } from "../table/VesselDetails";
import { ZoomButtons } from "../table/ZoomButtons";
import { IconButton } from "../ui/Icon";
import { sidesOf } from "../ui/sides";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { download } from "./file";
import { ReplayBar } from "./ReplayBar";
import { Replay } from "./replay";

/** Table input that only inspects figures, and gives no orders. */
function onlooker() {
  const pointer = signal<Spot | undefined>(undefined);
  const point = (spot?: Spot) => {
    pointer.value = spot;
  };
  return { pointer, point, tap: point, visits: computed(() => (pointer.value ? [pointer.value.at] : [])) };
}

function Pointed({
  replay,
  camera,
  pointer,
}: {
  replay: Replay;
  camera: Camera;
  pointer: ReadonlySignal<Spot | undefined>;
}) {
  const spot = pointer.value;
  if (!(spot?.figure || spot?.vessel) || replay.running.value) return null;
  const { board } = replay.opened;
  return (
    <FloatingCard camera={camera} places={[spot.figure?.at ?? spot.at]}>
      {spot.vessel && <VesselDetails vessel={spot.vessel} board={board} />}
      {spot.figure && <FigureDetails figure={spot.figure} board={board} scene={replay.stage.scene.value} />}
    </FloatingCard>
  );
}

function Replaying({ replay }: { replay: Replay }) {
  const { opened, stage, feed } = replay;
  const { board } = opened;
  const [setting, setSetting] = useState(false);
  const camera = useMemo(() => new Camera(board.table), [replay]);
  const input = useMemo(onlooker, []);

  useTitle(`Replay of ${board.title}`, feed.wanted.value);
  useEffect(() => () => replay.pause(), [replay]);
  useKeys(useMemo(() => ({ ...cameraKeys(camera), " ": () => replay.toggle() }), [camera]));

  const log = <Log log={replay.log} sides={sidesOf(board)} />;
  return (
    <div class="match">
      <TopBar board={board} stage={stage}>
        <IconButton
          icon="scroll"
          label="Battle report"
          worded
          onClick={() => location.assign(links.report(feed.match))}
        />
        <IconButton icon="download" label="Download" worded onClick={download} />
        <IconButton icon="settings" label="Settings" worded onClick={() => setSetting(true)} />
      </TopBar>
      <main class="play">
        {opened.real_table ? (
          <div class="replay-log paper">{log}</div>
        ) : (
          <div class="table-area">
            <TableView board={board} stage={stage} camera={camera} input={input} visits={input.visits} />
            <Captions stage={stage} camera={camera} sides={sidesOf(board)} />
            <div class="tools">
              <ZoomButtons camera={camera} />
            </div>
            <div class="table-foot">
              <Reminders stage={stage} />
            </div>
            <Pointed replay={replay} camera={camera} pointer={input.pointer} />
          </div>
        )}
        <ReplayBar replay={replay} />
      </main>
      <SidePanel game={board.game}>
        <Scores board={board} stage={stage} note={(side) => playerName(feed.attendance.value, side)} />
        <Seals seals={feed.view.value.seals} />
        {!opened.real_table && log}
      </SidePanel>
      {setting && <Settings onClose={() => setSetting(false)} />}
    </div>
  );
}

export function ReplayPage({ match, line }: { match: string; line?: number }) {
  const { answer: replay, failure } = useAnswer(() => Replay.open(match, line), match, { lasting: true });
  const lost = replay?.feed.failure.value;
  return replay && !lost ? <Replaying replay={replay} /> : <Waiting failure={failure ?? lost} />;
}

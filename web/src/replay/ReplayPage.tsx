import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../host/useAnswer";
import { Settings } from "../hud/Settings";
import { TopBar } from "../hud/TopBar";
import { Log } from "../panel/Log";
import { Scores } from "../panel/Scores";
import { SidePanel } from "../panel/SidePanel";
import { Captions } from "../playback/Captions";
import { Beside } from "../table/Beside";
import { Camera } from "../table/camera";
import { FigureDetails } from "../table/FigureDetails";
import type { Spot } from "../table/hand";
import { cameraKeys, useKeys } from "../table/keys";
import { TableView } from "../table/TableView";
import { VesselDetails } from "../table/VesselDetails";
import { ZoomButtons } from "../table/ZoomButtons";
import { IconButton } from "../ui/Icon";
import { sidesOf } from "../ui/sides";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { ReplayBar } from "./ReplayBar";
import { Replay } from "./replay";

/** A hand that only looks. */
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
    <Beside camera={camera} places={[spot.figure?.at ?? spot.at]}>
      {spot.vessel && <VesselDetails vessel={spot.vessel} board={board} />}
      {spot.figure && <FigureDetails figure={spot.figure} board={board} scene={replay.stage.scene.value} />}
    </Beside>
  );
}

function Replaying({ replay, match }: { replay: Replay; match: string }) {
  const { opened, stage } = replay;
  const { board } = opened;
  const [setting, setSetting] = useState(false);
  const camera = useMemo(() => new Camera(board.table), [replay]);
  const hand = useMemo(onlooker, []);

  useTitle(`Replay of ${board.title}`);
  useEffect(() => () => replay.pause(), [replay]);
  useKeys(useMemo(() => ({ ...cameraKeys(camera), " ": () => replay.toggle() }), [camera]));

  return (
    <div class="match">
      <TopBar board={board} stage={stage}>
        <IconButton icon="settings" label="Settings" worded onClick={() => setSetting(true)} />
      </TopBar>
      <main class="play">
        <div class="table-area">
          <TableView board={board} stage={stage} camera={camera} hand={hand} visits={hand.visits} />
          <Captions stage={stage} sides={sidesOf(board)} />
          <div class="tools">
            <ZoomButtons camera={camera} />
          </div>
          <Pointed replay={replay} camera={camera} pointer={hand.pointer} />
        </div>
        <ReplayBar replay={replay} match={match} />
      </main>
      <SidePanel game={board.game}>
        <Scores opened={opened} stage={stage} />
        <Log log={replay.log} sides={sidesOf(board)} />
      </SidePanel>
      {setting && <Settings onClose={() => setSetting(false)} />}
    </div>
  );
}

export function ReplayPage({ match }: { match: string }) {
  const { answer: replay, failure } = useAnswer(() => Replay.open(match), match);
  return replay ? <Replaying replay={replay} match={match} /> : <Waiting failure={failure} />;
}

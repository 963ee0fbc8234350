import { host } from "../host/host";
import type { Tools } from "../match/tools";
import { hasOthers, hasVoice, nameOf } from "../multiplayer/seats";
import type { Controls } from "../orders/controls";
import { ReachLegend } from "../orders/GroundMarks";
import { unitOffers } from "../orders/offers";
import { PickedChip } from "../orders/PreviewDock";
import { SupportButtons } from "../orders/Support";
import { ZoomButtons } from "../table/ZoomButtons";
import { isPhone } from "../ui/device";
import { Icon, IconButton } from "../ui/Icon";
import { capitalised, counted } from "../ui/words";
import { Reminders } from "./Reminders";

const TOOL_WORDS = { ruler: "Drag to measure", box: "Drag a box, or tap figures", sight: "Pick any figure" };

/** One thing at a time that the player may want next: to stop, skip, put a tool down, or change the selection. */
function Shortcut({ controls: { session, command, hand } }: { controls: Controls }) {
  const [selected, all, tool] = [command.selection.value.size, command.actors.value.size, hand.tool.value];
  const queued = command.queue.waiting.value.length;
  if (queued > 0) {
    return (
      <button type="button" class="chip" onClick={() => command.queue.stop()}>
        {queued} more to move · <b>Stop</b> <kbd class="roomy">Esc</kbd>
      </button>
    );
  }
  if (session.playing.value) {
    return (
      <button type="button" class="chip" onClick={() => session.skip()}>
        Skip <Icon name="skip" /> <kbd class="roomy">Space</kbd>
      </button>
    );
  }
  if (tool !== "orders") {
    return (
      <button type="button" class="chip" onClick={() => hand.toggle(tool)}>
        {TOOL_WORDS[tool]} · <b>Done</b>
      </button>
    );
  }
  const waypoints = command.via.value;
  if (waypoints.length > 0) {
    const takeBack = () => {
      command.via.value = waypoints.slice(0, -1);
    };
    return (
      <button type="button" class="chip" onClick={takeBack}>
        By {counted(waypoints.length, "waypoint")} · <b>Take one back</b>
      </button>
    );
  }
  const fleet = [...command.fleet.value];
  const vessel = session.stage.vessels.value.find(({ id }) => id === command.vessel.value);
  if (vessel && fleet.length > 1) {
    const next = fleet[(fleet.indexOf(vessel.id) + 1) % fleet.length] ?? vessel.id;
    return (
      <button type="button" class="chip" onClick={() => command.selectVessel(next)}>
        {vessel.name} · <b>Next vessel</b> <kbd class="roomy">V</kbd>
      </button>
    );
  }
  if (selected >= all || unitOffers(session.prompt.value).length > 0) return null;
  return (
    <button type="button" class="chip select-all" onClick={() => command.selectAll()}>
      {selected} selected · <b>Select all {all}</b> <kbd class="roomy">A</kbd>
    </button>
  );
}

/** While a ping is armed, says what the next tap will do. Otherwise it leads to where somebody has pointed. */
function PingChip({ controls: { session, camera }, tools: { pings } }: { controls: Controls; tools: Tools }) {
  if (pings.armed.value) {
    return (
      <button type="button" class="chip" onClick={() => pings.arm(false)}>
        Pick a place to show everybody · <b>Cancel</b>
      </button>
    );
  }
  const attendance = session.attendance.value;
  const ping = pings.shown.value.findLast(({ what }) => what.side !== session.view.value.seat)?.what;
  if (!ping) return null;
  return (
    <button type="button" class="chip" onClick={() => camera.show([ping.at])}>
      {capitalised(nameOf(session.board, attendance, ping.side))} points · <b>Look</b>
    </button>
  );
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** The buttons that float over the table. */
export function TableTools({ controls, tools, onSuggest }: { controls: Controls; tools: Tools; onSuggest(): void }) {
  const { session, command, hand, camera } = controls;
  const [attendance, { can_undo, last_order }] = [session.attendance.value, session.view.value];
  const [seated, refereeing] = [attendance.holds.length > 0, session.refereeing.value];
  return (
    <>
      <div class="tools">
        {seated && (
          <IconButton
            icon="undo"
            label="Undo"
            disabled={(!can_undo && last_order === undefined) || session.busy.value}
            onClick={() => session.undo()}
          />
        )}
        {seated && !session.over.value && (
          <IconButton
            icon="lamp"
            label="Suggest a move"
            aria-keyshortcuts="H"
            disabled={!session.prompt.value}
            onClick={onSuggest}
          />
        )}
        <IconButton
          icon="ruler"
          label="Ruler"
          aria-pressed={hand.tool.value === "ruler"}
          onClick={() => hand.toggle("ruler")}
        />
        <IconButton
          icon="eye"
          label="Sight and range"
          aria-keyshortcuts="S"
          aria-pressed={hand.tool.value === "sight"}
          onClick={() => hand.toggle("sight")}
        />
        {seated && (
          <IconButton
            icon="box"
            label="Select with a box"
            aria-pressed={hand.tool.value === "box"}
            onClick={() => hand.toggle("box")}
          />
        )}
        {hasVoice(attendance) && (hasOthers(attendance) || !host.isOurs) && (
          <IconButton
            icon="ping"
            label="Point, for all to see"
            aria-keyshortcuts="P"
            aria-pressed={tools.pings.armed.value}
            onClick={() => tools.pings.arm(!tools.pings.armed.peek())}
          />
        )}
        {attendance.referee && !session.over.value && (
          <IconButton
            icon="gavel"
            label="Referee"
            aria-pressed={refereeing}
            onClick={() => tools.referee.attend(!refereeing)}
          />
        )}
        <ZoomButtons camera={camera} />
        {!hasVoice(attendance) && document.fullscreenEnabled && (
          <IconButton icon="screen" label="Full screen" onClick={toggleFullScreen} />
        )}
      </div>
      <div class="table-foot">
        <ReachLegend controls={controls} />
        {isPhone.value && <PickedChip controls={controls} />}
        <Shortcut controls={controls} />
        <PingChip controls={controls} tools={tools} />
        {command.pointer.value?.by !== "touch" && <SupportButtons controls={controls} />}
        <Reminders stage={session.stage} />
      </div>
    </>
  );
}

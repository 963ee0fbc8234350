import type { Controls } from "../orders/controls";
import { ReachLegend } from "../orders/GroundMarks";
import { SupportButtons } from "../orders/Support";
import { ZoomButtons } from "../table/ZoomButtons";
import { Icon, IconButton } from "../ui/Icon";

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
        {tool === "ruler" ? "Drag to measure" : "Drag a box, or tap figures"} · <b>Done</b>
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
  if (selected >= all) return null;
  return (
    <button type="button" class="chip" onClick={() => command.selectAll()}>
      {selected} selected · <b>Select all {all}</b> <kbd class="roomy">A</kbd>
    </button>
  );
}

/** The buttons that float over the table. */
export function TableTools({ controls }: { controls: Controls }) {
  const { session, command, hand, camera } = controls;
  return (
    <>
      <div class="tools">
        <IconButton
          icon="undo"
          label="Undo"
          disabled={!session.view.value.can_undo || session.busy.value}
          onClick={() => session.undo()}
        />
        <IconButton
          icon="ruler"
          label="Ruler"
          aria-pressed={hand.tool.value === "ruler"}
          onClick={() => hand.toggle("ruler")}
        />
        <IconButton
          icon="box"
          label="Select with a box"
          aria-pressed={hand.tool.value === "box"}
          onClick={() => hand.toggle("box")}
        />
        <ZoomButtons camera={camera} />
      </div>
      <div class="table-foot">
        <ReachLegend controls={controls} />
        <Shortcut controls={controls} />
        {command.pointer.value?.by !== "touch" && <SupportButtons controls={controls} />}
      </div>
    </>
  );
}

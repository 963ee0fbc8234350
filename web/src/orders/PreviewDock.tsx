import { signal } from "@preact/signals";
import type { Spot } from "../table/input";
import { capitalised } from "../ui/words";
import type { Controls } from "./controls";
import { pickAt } from "./offers";
import { ConfirmButtons, PreviewBody, subjectOf } from "./PreviewBody";

/** The tap whose piece the player has asked to hear more of. */
const opened = signal<Spot | undefined>(undefined);

/** The tap that has just selected something. The orders must then stay in view, and so its details do not open. */
function pickingSpot({ command }: Controls): Spot | undefined {
  const [draft, spot] = [command.draft.value, command.pointer.value];
  return draft && spot && spot !== opened.value && pickAt(draft, spot) ? spot : undefined;
}

/** A phone's preview. It takes the place of the orders, and so leaves all the table in view. */
export function PreviewDock({ controls }: { controls: Controls }) {
  const whole = subjectOf(controls);
  const isPreviewed = whole.awaitsTap || (whole.spot?.by === "keys" && whole.preview !== undefined);
  const subject = isPreviewed ? whole : { ...whole, preview: undefined };
  const describes = (subject.figure ?? subject.vessel ?? subject.lying) && !controls.command.intent.value;
  if (!isPreviewed && (!describes || pickingSpot(controls) || controls.session.refereeing.value)) return null;
  return (
    <section class="beside docked paper" aria-label="Preview">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <div class="docked-words" tabIndex={0}>
        <PreviewBody controls={controls} subject={subject} />
      </div>
      <ConfirmButtons controls={controls} subject={subject} />
    </section>
  );
}

/** Names what a tap has selected, and leads to its details. */
export function PickedChip({ controls }: { controls: Controls }) {
  const spot = pickingSpot(controls);
  const piece = spot?.figure ?? spot?.vessel;
  if (!piece) return null;
  const open = () => {
    opened.value = spot;
  };
  return (
    <button type="button" class="chip" onClick={open}>
      {capitalised(piece.name)} · <b>Details</b>
    </button>
  );
}

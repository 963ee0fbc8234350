import { percent } from "../ui/words";
import type { Controls } from "./controls";

/** Says for screen readers what the keyboard's cursor is on. */
export function CursorSpeech({ controls: { command, preview, hand } }: { controls: Controls }) {
  const spot = command.pointer.value;
  const { refusal, summary, warning, chances = [] } = preview.value ?? {};
  const words = [
    spot?.figure?.name,
    spot?.vessel?.name,
    hand.ruler.reading.value?.text,
    refusal?.message ?? summary,
    warning,
    ...chances.map(({ label, share }) => `${label} ${percent(share)}`),
  ];
  return (
    <p class="unseen" role="status">
      {spot?.by === "keys" && words.filter(Boolean).join(". ")}
    </p>
  );
}

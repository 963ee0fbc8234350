import { CautionDialog } from "../orders/CautionDialog";
import { CursorSpeech } from "../orders/CursorSpeech";
import type { Controls } from "../orders/controls";
import { PlaceButtons } from "../orders/PlaceButtons";
import { PreviewCard } from "../orders/PreviewCard";
import { TargetPointers } from "../orders/TargetPointers";
import { isPhone } from "../ui/device";
import { Curtain } from "./Curtain";

/** What comes and goes over the table as orders are put together. */
export function Overlays({ controls }: { controls: Controls }) {
  const { command } = controls;
  return (
    <>
      <PlaceButtons controls={controls} />
      <TargetPointers controls={controls} />
      {!isPhone.value && <PreviewCard controls={controls} />}
      <CursorSpeech controls={controls} />
      <CautionDialog command={command} />
      {command.privacy.curtained.value && <Curtain command={command} />}
    </>
  );
}

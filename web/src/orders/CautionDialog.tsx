import { Confirm } from "../ui/Confirm";
import type { Command } from "./command";

/** Asks before an order that has a warning is given. */
export function CautionDialog({ command }: { command: Command }) {
  const { doubt } = command.caution;
  if (!doubt.value) return null;
  const { intent, warning } = doubt.value;
  const close = () => {
    doubt.value = undefined;
  };
  return (
    <Confirm
      title={`${intent.offer?.label}?`}
      yes="Take the risk"
      no="Think again"
      onYes={() => command.carryOut(intent)}
      onClose={close}
    >
      {warning}
    </Confirm>
  );
}

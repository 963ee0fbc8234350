import type { Session } from "../match/session";
import { Confirm } from "../ui/Confirm";
import { peopleElsewhere } from "./seats";

/** Asks the player to confirm an undo that is not free. */
export function UndoDialog({ session }: { session: Session }) {
  if (!session.doubtingUndo.value) return null;
  const alone = peopleElsewhere(session.attendance.value).length === 0;
  const close = () => {
    session.doubtingUndo.value = false;
  };
  return (
    <Confirm
      title="Take back your last order?"
      yes={alone ? "Take it back" : "Ask the others"}
      no="Let it stand"
      onYes={() => session.undo({ sure: true })}
      onClose={close}
    >
      Since you gave it, dice have fallen, something has come to light or another side has played. All of that goes too,
      and any dice are thrown afresh. {alone ? "The log will say so." : "Every other player must agree."}
    </Confirm>
  );
}

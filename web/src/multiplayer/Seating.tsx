import type { Session } from "../match/session";
import { Crest } from "../ui/Crest";
import { Dialog } from "../ui/Dialog";
import { request } from "../ui/notice";
import { Select } from "../ui/Select";
import { capitalised } from "../ui/words";
import { HowToHost } from "./HowToHost";
import { playerOf, seatingChoices, seatingOf } from "./seats";

/** Where seats are handed between people and the computer, when all play at this screen. */
export function Seating({ session, onClose }: { session: Session; onClose(): void }) {
  const turnTo = (side: number) => {
    request({ type: "show_seat", side });
    onClose();
  };
  return (
    <Dialog title="Players" onClose={onClose}>
      <div class="stack">
        <ul class="players seating">
          {session.attendance.value.chairs.map((chair, side) => {
            const look = session.board.sides[side];
            const title = capitalised(look?.name ?? "");
            return (
              <li key={side}>
                <Crest side={look} /> <b>{title}</b>
                {chair.player === "person" && session.view.value.seat !== side && (
                  <button type="button" class="button" onClick={() => turnTo(side)}>
                    Turn the screen to it
                  </button>
                )}
                <Select
                  label={`Who plays ${title}`}
                  value={seatingOf(chair)}
                  choices={seatingChoices(seatingOf(chair))}
                  onChange={(chosen) => request({ type: "set_seat", side, player: playerOf(chosen), away: false })}
                />
              </li>
            );
          })}
        </ul>
        <HowToHost />
      </div>
    </Dialog>
  );
}

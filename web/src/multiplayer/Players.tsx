import type { Session } from "../match/session";
import { guestToken } from "../route";
import { Crest } from "../ui/Crest";
import { Dialog } from "../ui/Dialog";
import { capitalised, counted } from "../ui/words";
import { NameForm } from "./NameForm";
import { Lamp, Presence } from "./Presence";

/** Who is at the game, as a guest sees it. */
export function Players({ session, onClose }: { session: Session; onClose(): void }) {
  const { chairs, holds, spectators, referee_connected } = session.attendance.value;
  const [own] = holds;
  return (
    <Dialog title="Players" onClose={onClose}>
      <div class="stack">
        {/* It takes the focus, or the name field would bring up a phone’s keyboard. */}
        <ul class="players" tabIndex={-1} autofocus>
          {session.board.sides.map((look, side) => (
            <li key={side}>
              <Crest side={look} /> <b>{capitalised(look.name)}</b> <Presence feed={session.feed} side={side} />
            </li>
          ))}
        </ul>
        <p class="quiet">
          <Lamp lit={referee_connected} /> Referee · <Lamp lit={spectators > 0} /> {counted(spectators, "screen")}{" "}
          watching
        </p>
        {own !== undefined && <NameForm side={own} name={chairs[own]?.name ?? ""} action="Rename" onDone={onClose} />}
        {guestToken.value && <p class="quiet">Bookmark this page to come back. Its address is your key to the game.</p>}
      </div>
    </Dialog>
  );
}

import type { ComponentChildren } from "preact";
import type { Session } from "../match/session";
import type { Invitation } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { request } from "../ui/notice";
import { Select } from "../ui/Select";
import { capitalised, counted } from "../ui/words";
import { AddressChoice, HowToJoin } from "./HowToJoin";
import { LinkCard } from "./LinkCard";
import { Lamp } from "./Presence";
import { playerOf, type Seating, seatingChoices, seatingOf } from "./seats";
import { useLinks } from "./useLinks";

interface CardProps {
  session: Session;
  link: Invitation;
  onRenew(): void;
}

function SeatCard({ session, link, onRenew, side, onClose }: CardProps & { side: number; onClose(): void }) {
  const [look, chair] = [session.board.sides[side], session.attendance.value.chairs[side]];
  if (!look || !chair) return null;
  const [title, seating] = [capitalised(look.name), seatingOf(chair)];
  const seat = (chosen: Seating) =>
    request({ type: "set_seat", side, player: playerOf(chosen), away: chosen === "away" });
  const turn = () => {
    request({ type: "show_seat", side });
    onClose();
  };
  const covers: Partial<Record<Seating, ComponentChildren>> = {
    person: (
      <>
        <p>Played at this screen</p>
        {session.view.value.seat !== side && (
          <button type="button" class="button" onClick={turn}>
            Turn the screen to it
          </button>
        )}
      </>
    ),
    away: chair.connected && (
      <p>
        <Lamp lit /> <bdi>{chair.name || "Somebody"}</bdi> has joined
      </p>
    ),
  };
  const cover = covers[seating] ?? <p>The computer plays this side</p>;
  return (
    <LinkCard key={chair.connected} link={link} title={title} side={look} cover={cover} onRenew={onRenew}>
      <Select label={`Who plays ${title}`} value={seating} choices={seatingChoices(seating)} onChange={seat} />
    </LinkCard>
  );
}

function OnlookersCard({ session, link, onRenew }: CardProps) {
  const { spectators, referee_connected } = session.attendance.value;
  return link.role === "referee" ? (
    <LinkCard link={link} title="Referee" cover={<p>Its holder can change anything on the table</p>} onRenew={onRenew}>
      <p class="quiet">
        <Lamp lit={referee_connected} /> {referee_connected ? "Connected" : "Optional: you can referee too"}
      </p>
    </LinkCard>
  ) : (
    <LinkCard link={link} title="Spectators" cover={<p>Shows no secrets, so it suits a projector</p>} onRenew={onRenew}>
      <p class="quiet">
        <Lamp lit={spectators > 0} /> {counted(spectators, "screen")} watching ·{" "}
        <a href={link.address} target="_blank" rel="noreferrer">
          Open here
        </a>
      </p>
    </LinkCard>
  );
}

/** The host's sheet of links, where seats are also handed between people and the computer. */
export function Invitations({ session, onClose }: { session: Session; onClose(): void }) {
  const { links, failure, base, setBase, renew } = useLinks();
  const guests = session.attendance.value.chairs.filter((chair) => seatingOf(chair) === "away");
  const arrived = guests.filter(({ connected }) => connected).length;
  const card = (link: Invitation) => {
    const { role, side } = link;
    const props = { session, link, onRenew: () => renew(link) };
    return side === undefined ? (
      <OnlookersCard key={role} {...props} />
    ) : (
      <SeatCard key={side} side={side} onClose={onClose} {...props} />
    );
  };
  return (
    <Dialog title="Players" class="invitations" onClose={onClose}>
      <div class="stack">
        {failure && <p>{capitalised(failure)}</p>}
        {links && <HowToJoin title={session.board.title} whose="your side’s" links={links} base={base} />}
        <ul class="link-cards">{links?.links.map(card)}</ul>
        <div class="actions pinned">
          <button type="button" class="button primary" onClick={onClose}>
            To the table
          </button>
          <button type="button" class="button roomy" onClick={() => print()}>
            Print
          </button>
          <p role="status">{guests.length > 0 && `${arrived} of ${guests.length} have joined`}</p>
          {links && <AddressChoice links={links} base={base} onChange={setBase} />}
        </div>
      </div>
    </Dialog>
  );
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import type { Session } from "../match/session";
import type { Invitation, Invitations as Links } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { request } from "../ui/notice";
import { Select } from "../ui/Select";
import { capitalised, counted } from "../ui/words";
import { LinkCard } from "./LinkCard";
import { Lamp } from "./Presence";
import { playerOf, type Seating, seatingChoices, seatingOf } from "./seats";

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
      <Select label={`Who plays ${title}`} value={seating} choices={seatingChoices()} onChange={seat} />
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

/** What a player must do to reach links that begin with `base`. */
function HowToJoin({ title, links, base }: { title: string; links: Links; base: string }) {
  if (base === links.proxy) {
    return <p>To play {title}, open your side’s link, or point your phone’s camera at its code.</p>;
  }
  if (new URL(base).hostname !== "127.0.0.1") {
    return (
      <p>To play {title}, join the same Wi-Fi as this computer, and point your phone’s camera at your side’s code.</p>
    );
  }
  const remedy = links.lan ? (
    <>
      {links.bases.length > 1 ? "choose another address below" : "connect it to the Wi-Fi, and open this sheet again"}.
    </>
  ) : (
    <>
      start Grapeshot again with <code>./run serve --lan</code>. This game will still be here.
    </>
  );
  return <p class="caution">These links work on this computer only. For phones, {remedy}</p>;
}

/** The host's sheet of links, where seats are also handed between people and the computer. */
export function Invitations({ session, onClose }: { session: Session; onClose(): void }) {
  const [base, setBase] = useState<string>();
  const [renewals, setRenewals] = useState(0);
  const { answer, failure } = useAnswer(
    () => host.ask({ type: "get_links", base }, "invitations"),
    `${renewals} ${base}`,
  );
  const chosen = base ?? answer?.bases[0];
  const guests = session.attendance.value.chairs.filter((chair) => seatingOf(chair) === "away");
  const arrived = guests.filter(({ connected }) => connected).length;
  const card = (link: Invitation) => {
    const { role, side } = link;
    const onRenew = async () => (await request({ type: "renew_link", role, side })) && setRenewals((n) => n + 1);
    const props = { session, link, onRenew };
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
        {answer && chosen && <HowToJoin title={session.board.title} links={answer} base={chosen} />}
        <ul class="link-cards">{answer?.links.map(card)}</ul>
        <div class="actions pinned">
          <button type="button" class="button primary" onClick={onClose}>
            To the table
          </button>
          <button type="button" class="button roomy" onClick={() => print()}>
            Print
          </button>
          <p role="status">{guests.length > 0 && `${arrived} of ${guests.length} have joined`}</p>
          {answer && answer.bases.length > 1 && (
            <Select
              label="Address"
              worded
              value={chosen ?? ""}
              choices={answer.bases.map((address) => [address, address])}
              onChange={setBase}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { host } from "../host/host";
import type { Session } from "../match/session";
import { Log } from "../panel/Log";
import type { Proposal } from "../protocol";
import { guestToken, links } from "../route";
import { Crest } from "../ui/Crest";
import { IconButton } from "../ui/Icon";
import { request } from "../ui/notice";
import { sidesOf } from "../ui/sides";
import { capitalised, listed } from "../ui/words";
import { NameForm } from "./NameForm";
import { hasVoice, nameOf, peopleElsewhere, rollCall } from "./seats";
import { rememberLink, visitedLinks } from "./visited";

interface CardProps {
  title: string;
  crest?: ComponentChildren;
  onClose?(): void;
  children: ComponentChildren;
}

function Card({ title, crest, onClose, children }: CardProps) {
  return (
    <section class="news-card paper" aria-label={title}>
      <h2>
        {crest} {title}
      </h2>
      {onClose && <IconButton icon="close" label="Dismiss" class="icon-button news-close" onClick={onClose} />}
      {children}
    </section>
  );
}

/** Tells somebody who has just scanned a code which side they have, and keeps the link for another day. */
function Welcome({ session: { board, attendance }, token }: { session: Session; token: string }) {
  const { side, role } = host.identity.value ?? {};
  const [look, name] = [board.sides[side ?? -1], attendance.value.chairs[side ?? -1]?.name];
  const [isNew, setNew] = useState(() => !name && visitedLinks().every((link) => link.token !== token));
  useEffect(() => {
    rememberLink({ token, title: board.title, place: capitalised(look?.name ?? role ?? "") });
  }, [token]);
  if (!isNew || !look || side === undefined) return null;
  const close = () => setNew(false);
  return (
    <Card title={`You play ${look.name}`} crest={<Crest side={look} />} onClose={close}>
      <NameForm side={side} name="" action="Sit down" onDone={close} />
    </Card>
  );
}

function Meanwhile({ session, from }: { session: Session; from: number }) {
  // The card lies open on the table, so at a shared screen it leaves out the seat's secrets.
  const missed = useMemo(
    () =>
      computed(() => session.log.value.slice(from).filter(({ only_for }) => only_for === undefined || !session.shared)),
    [from],
  );
  const events = missed.value;
  if (events.length === 0) return null;
  const close = () => {
    session.missedFrom.value = undefined;
  };
  return (
    <Card title="While you were away" onClose={close}>
      <Log log={missed} label="What you missed" sides={sidesOf(session.board)} />
      <div class="actions">
        <button type="button" class="button primary" onClick={close}>
          Carry on
        </button>
        {events.some(({ cues }) => cues.length > 0) && (
          <a class="button" href={links.replay(session.match, from)}>
            Watch it
          </a>
        )}
      </div>
    </Card>
  );
}

function Consent({ session, proposal: { number, side, text, awaited } }: { session: Session; proposal: Proposal }) {
  const attendance = session.attendance.value;
  const answer = (agree: boolean) => request({ type: "answer_proposal", number, agree });
  const asked = attendance.holds.some((seat) => awaited.includes(seat));
  return (
    <Card title="Take it back?" crest={<Crest side={session.board.sides[side]} />}>
      <p>{capitalised(text)}</p>
      {!asked && <p class="quiet">Waiting for {rollCall(session.board, attendance, awaited)}</p>}
      {asked && (
        <div class="actions">
          <button type="button" class="button primary" onClick={() => answer(true)}>
            Allow it
          </button>
          <button type="button" class="button" onClick={() => answer(false)}>
            Let it stand
          </button>
        </div>
      )}
      {attendance.holds.includes(side) && (
        <div class="actions">
          <button type="button" class="button" onClick={() => answer(false)}>
            Withdraw
          </button>
        </div>
      )}
    </Card>
  );
}

/** Offers the host a bot in place of an absent player who is holding the game up. */
function Absent({ session, onInvite }: { session: Session; onInvite(): void }) {
  const [{ waiting_for }, attendance] = [session.view.value, session.attendance.value];
  const [excused, setExcused] = useState("");
  const absent = peopleElsewhere(attendance).filter(
    (side) => (attendance.proposal?.awaited ?? waiting_for).includes(side) && !attendance.chairs[side]?.connected,
  );
  if (absent.length === 0 || excused === absent.join()) return null;
  const standIn = async () => {
    for (const side of absent) await request({ type: "set_seat", side, player: "regular", away: true });
  };
  return (
    <Card title="Not connected" onClose={() => setExcused(absent.join())}>
      <p>The game waits for {listed(absent.map((side) => nameOf(session.board, attendance, side)))}.</p>
      <div class="actions">
        <button type="button" class="button" onClick={onInvite}>
          Show the links
        </button>
        <button type="button" class="button" onClick={standIn}>
          Let the computer play
        </button>
      </div>
    </Card>
  );
}

function StandIn({ session }: { session: Session }) {
  const side = host.identity.value?.side;
  const [known, setKnown] = useState(false);
  const replaced = side !== undefined && session.players.value[side] !== "person" && !session.over.value;
  useEffect(() => setKnown(false), [replaced]);
  if (!replaced || known || session.view.value.scene.scores[side]?.conceded) return null;
  return (
    <Card title="The computer has your seat" onClose={() => setKnown(true)}>
      <p>Ask the host to hand it back. Meanwhile you can watch and chat.</p>
    </Card>
  );
}

/** A shared screen that has been turned to a side with nothing to decide is offered the way back. */
function TurnedAway({ session }: { session: Session }) {
  const [{ seat, waiting_for, rolling }, { holds }] = [session.feed.view.value, session.attendance.value];
  const side = waiting_for.find((side) => holds.includes(side) && session.players.value[side] === "person");
  if (side === undefined || seat === undefined || waiting_for.includes(seat) || rolling) return null;
  const look = session.board.sides[side];
  return (
    <Card title={`${capitalised(look?.name ?? "")} to play`} crest={<Crest side={look} />}>
      <button type="button" class="button primary" onClick={() => request({ type: "show_seat", side })}>
        Turn the screen back
      </button>
    </Card>
  );
}

/** Cards over the table about the people at it. None of them stops play. */
export function News({ session, onInvite }: { session: Session; onInvite(): void }) {
  const [attendance, missedFrom] = [session.attendance.value, session.missedFrom.value];
  return (
    <div class="news" aria-live="polite">
      {attendance.proposal && <Consent session={session} proposal={attendance.proposal} />}
      {guestToken.value && <Welcome session={session} token={guestToken.value} />}
      {missedFrom !== undefined && hasVoice(attendance) && <Meanwhile session={session} from={missedFrom} />}
      {host.isOurs && <Absent session={session} onInvite={onInvite} />}
      <StandIn session={session} />
      <TurnedAway session={session} />
    </div>
  );
}

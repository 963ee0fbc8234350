import type { Session } from "../match/session";
import { SPEEDS, setSpeed, speed } from "../playback/speed";
import type { Standing } from "../protocol";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { request } from "../ui/notice";
import { capitalised } from "../ui/words";

const ANSWERS: [Standing, string][] = [
  ["ask", "Ask me"],
  ["always", "Always"],
  ["never", "Never"],
];

function StandingOrders({ session }: { session: Session }) {
  const { seat: side, standing_orders } = session.view.value;
  if (side === undefined || standing_orders.length === 0) return null;
  return (
    <>
      <h3>Standing orders for {session.board.sides[side]?.name}</h3>
      <p class="quiet">These answer for you when it is not your turn.</p>
      {standing_orders.map(({ question, label, answer }) => (
        <Choice
          key={question}
          label={label}
          value={answer}
          choices={ANSWERS}
          onChange={(chosen) => request({ type: "set_standing", side, question, answer: chosen })}
        />
      ))}
    </>
  );
}

export function Settings({ session, onClose }: { session?: Session; onClose(): void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="stack">
        <Choice
          label="Speed of dice, moves and shots"
          value={speed.value}
          choices={SPEEDS.map((name) => [name, capitalised(name)])}
          onChange={setSpeed}
        />
        {session && <StandingOrders session={session} />}
      </div>
    </Dialog>
  );
}

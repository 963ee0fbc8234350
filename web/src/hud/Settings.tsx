import { WhoseDice } from "../dice/WhoseDice";
import type { Session } from "../match/session";
import { SPEEDS, setSpeed, speed } from "../playback/speed";
import type { Standing, StandingOrder } from "../protocol";
import { hinting, setHinting } from "../tray/Hints";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { request } from "../ui/notice";
import { capitalised } from "../ui/words";

const ANSWERS: [Standing, string][] = [
  ["ask", "Ask me"],
  ["always", "Always"],
  ["never", "Never"],
];

/** An answer whose word is empty is not offered. */
const answersTo = ({ words }: StandingOrder) =>
  ANSWERS.map(([answer, usual], i): [Standing, string] => [answer, capitalised(words[i] ?? usual)]).filter(
    ([, word]) => word,
  );

/** The seat's standing orders, or only the `secret` ones. */
export function StandingOrders({ session, secret }: { session: Session; secret?: boolean }) {
  const { seat: side, standing_orders } = session.view.value;
  const orders = standing_orders.filter((order) => order.secret || !secret);
  if (side === undefined || orders.length === 0) return null;
  return (
    <>
      <h3>{secret ? "Secret orders" : `Standing orders for ${session.board.sides[side]?.name}`}</h3>
      <p class="quiet">
        {secret ? "Change these whenever you like. Nobody is told." : "These answer for you, without your being asked."}
      </p>
      {orders.map((order) => (
        <Choice
          key={order.question}
          label={order.label}
          value={order.answer}
          choices={answersTo(order)}
          onChange={(answer) => request({ type: "set_standing", side, question: order.question, answer })}
        />
      ))}
    </>
  );
}

function OwnDice({ session }: { session: Session }) {
  return (
    <WhoseDice
      board={session.board}
      people={session.company.value.holds.filter((side) => session.players.value[side] === "person")}
      typists={session.view.value.typists}
      onChange={(side, typed) => request({ type: "set_dice", sides: [side], typed })}
    />
  );
}

export function Settings({ session, onClose }: { session?: Session; onClose(): void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="stack">
        {!session?.opened.real_table && (
          <>
            <Choice
              label="Speed of dice, moves and shots"
              value={speed.value}
              choices={SPEEDS.map((name) => [name, capitalised(name)])}
              onChange={setSpeed}
            />
            <Choice
              label="Hints, the first time that each idea comes up"
              value={hinting.value}
              choices={[
                ["on", "On"],
                ["off", "Off"],
              ]}
              onChange={setHinting}
            />
          </>
        )}
        {session && <OwnDice session={session} />}
        {session && <StandingOrders session={session} />}
      </div>
    </Dialog>
  );
}

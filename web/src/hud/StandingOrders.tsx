import type { Session } from "../match/session";
import { setStanding } from "../match/standing";
import type { Standing, StandingOrder } from "../protocol";
import { Choice } from "../ui/Choice";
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
          onChange={(answer) => setStanding(session, side, order, answer)}
        />
      ))}
    </>
  );
}

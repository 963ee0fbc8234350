// A player's standing orders carry over to the next game of the same rules. Secret ones belong to one game alone.
import type { Standing, StandingOrder } from "../protocol";
import { keep, recall } from "../ui/memory";
import { request } from "../ui/notice";
import type { Session } from "./session";

const ANSWERS: Standing[] = ["ask", "always", "never"];

const keyOf = ({ board }: Session, { question }: StandingOrder) => `standing.${board.game}.${question}`;

export async function setStanding(session: Session, side: number, order: StandingOrder, answer: Standing) {
  const done = await request({ type: "set_standing", side, question: order.question, answer });
  if (done && !order.secret) keep(keyOf(session, order), answer);
}

/** For a game that this page has just created. */
export async function restoreStanding(session: Session) {
  const sides = session.attendance.peek().holds.filter((side) => session.players.peek()[side] === "person");
  for (const order of session.view.peek().standing_orders) {
    const answer = ANSWERS.find((one) => one === recall(keyOf(session, order)));
    if (!answer || answer === order.answer) continue;
    for (const side of sides) await setStanding(session, side, order, answer);
  }
}

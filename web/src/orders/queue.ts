import { signal } from "@preact/signals";
import { add, distance, middle, type Point, subtract, tidied, within } from "../geometry/points";
import type { Session } from "../match/session";
import { hasCue } from "../playback/timeline";
import type { Order, Prompt } from "../protocol";
import { stopAll } from "../ui/stops";
import { type Intent, keyOf } from "./offers";

/**
 * The orders that carry out an intent. Where figures move singly there is one for each, which keeps its place among
 * the rest. The foremost goes first, so as to be out of the way.
 */
export function ordersFor({ offer, order }: Intent, { stage, board }: Session): Order[] {
  if (!offer?.singly || offer.aim !== "ground" || order.figures.length < 2) return [order];
  const movers = stage.figures.peek().filter(({ id }) => order.figures.includes(id));
  const { to } = order;
  if (!to) return movers.map(({ id }) => ({ ...order, figures: [id] }));
  const [centre, first] = [middle(movers.map(({ at }) => at)), order.via?.[0] ?? to];
  return movers
    .sort((a, b) => distance(a.at, first) - distance(b.at, first))
    .map(({ id, at, radius }) => {
      const own = (place: Point) => tidied(within(board.table, add(at, subtract(place, centre)), radius));
      return { ...order, figures: [id], to: own(to), via: order.via?.map(own) };
    });
}

/** Gives orders one at a time, until the turn changes hands or something else is asked. */
export class Queue {
  readonly waiting = signal<Order[]>([]);
  /** How long the log was when the first was given. */
  private logged = 0;

  constructor(private readonly session: Session) {}

  /** Keeps giving them, until the returned function is called. */
  follow(): () => void {
    return stopAll([
      this.session.prompt.subscribe((prompt) => prompt && this.advance(prompt)),
      this.session.log.subscribe((log) => {
        if (this.waiting.peek().length > 0 && log.slice(this.logged).some((event) => hasCue(event, "turn_cue"))) {
          this.stop();
        }
      }),
      this.session.over.subscribe(() => this.stop()),
    ]);
  }

  start([first, ...rest]: Order[]) {
    if (!first || this.session.busy.peek()) return;
    this.logged = this.session.log.peek().length;
    this.session.send({ type: "give_order", order: first });
    this.waiting.value = rest;
  }

  stop() {
    this.waiting.value = [];
  }

  private advance({ id, side, offers }: Prompt) {
    const offered = (order: Order) =>
      order.side === side &&
      offers.some(
        (offer) => keyOf(offer) === keyOf(order) && order.figures.every((who) => offer.figures.includes(who)),
      );
    const orders = this.waiting.peek().filter(offered);
    this.stop();
    this.start(orders.map((order) => ({ ...order, prompt: id })));
  }
}

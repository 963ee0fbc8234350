import { signal } from "@preact/signals";
import { distance } from "../geometry/points";
import { host, Refusal } from "../host/host";
import type { Order } from "../protocol";
import { type Intent, likeness } from "./offers";

/** A preview of a place this many inches off will do. */
const NEAR_ENOUGH = 0.25;

/** Holds back an order whose warning the player has not yet seen. */
export class Caution {
  readonly doubt = signal<{ intent: Intent; warning: string } | undefined>(undefined);
  /** The order whose preview, with any warning, is on show. */
  shown?: Order;

  /** Says whether the order may go. If not, it is left in `doubt`. */
  async passes(intent: Intent, orders: Order[]): Promise<boolean> {
    const warning = await this.unseenWarning(intent, orders);
    if (warning) this.doubt.value = { intent, warning };
    return !warning;
  }

  private async unseenWarning({ offer, order }: Intent, orders: Order[]): Promise<string | undefined> {
    if (!offer || offer.aim === "none") return offer?.warning;
    const near = distance(this.shown?.to ?? [0, 0], order.to ?? [0, 0]) <= NEAR_ENOUGH;
    if (near && likeness(this.shown) === likeness(order)) return undefined;
    try {
      const answers = await Promise.all(orders.map((order) => host.ask({ type: "get_preview", order }, "previewed")));
      return answers.map(({ preview }) => preview.warning).find(Boolean) ?? offer.warning;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The order will meet the same trouble, and report it.
      return offer.warning;
    }
  }
}

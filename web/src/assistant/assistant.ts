import { computed, signal } from "@preact/signals";
import { host } from "../host/host";
import type { Session } from "../match/session";
import { Command } from "../orders/command";
import { keyOf } from "../orders/offers";
import type { Offer, Order, Prompt } from "../protocol";
import { stopAll } from "../ui/stops";
import { Form, gistOf, orderFor } from "./form";

/** What the players at a real table are doing with the one screen. */
export class Assistant {
  readonly command: Command;
  readonly form = signal<Form | undefined>(undefined);
  /** Whether the player is being asked to confirm an undo past a roll. */
  readonly doubtingUndo = signal(false);
  /** The last order from a form. If it is undone, its form opens again as it was. */
  private given?: { order: Order; after: number; gist: string };

  readonly prompt = computed(() => this.session.view.value.prompt);

  /** What has come of the last order, or of the one whose dice are awaited. */
  readonly latest = computed(() => {
    const [{ rolling, recent }, log] = [this.session.view.value, this.session.log.value];
    const covered = this.command.privacy.covered.value;
    const events = rolling?.events ?? log.slice(log.length - recent);
    return events.filter(
      ({ kind, only_for }) => !/^(typed_roll|set_dice)$/.test(kind) && !(covered && only_for !== undefined),
    );
  });

  /** The count of orders, including one that waits for its dice. */
  readonly orders = computed(() => {
    const { orders, rolling } = this.session.view.value;
    return orders + (rolling?.of_order ? 1 : 0);
  });

  /** What the awaited roll is for, until the order has events to say so. */
  get underWay(): string | undefined {
    const { rolling, orders } = this.session.view.value;
    return rolling?.of_order && this.given?.after === orders && this.latest.value.length === 0
      ? this.given.gist
      : undefined;
  }

  constructor(readonly session: Session) {
    this.command = new Command(session);
  }

  /** Follows the game, until the returned function is called. */
  follow(): () => void {
    return stopAll([
      this.command.follow(),
      this.command.privacy.follow(),
      this.prompt.subscribe((prompt) => this.begin(prompt)),
      host.link.subscribe((link) => link === "up" && this.form.peek()?.refresh()),
    ]);
  }

  /** Opens an offer's form, or takes it up at once if it has none. */
  take(offer: Offer) {
    const prompt = this.prompt.peek();
    if (!prompt) return;
    if (offer.has_blanks) this.open(new Form(prompt, offer));
    else this.command.give({ offer, order: orderFor(prompt, offer) });
  }

  async confirm(form: Form) {
    const order = await form.order();
    if (!order || form !== this.form.peek()) return;
    const preview = form.preview.peek();
    this.given = { order, after: this.session.view.peek().orders, gist: preview ? gistOf(preview) : "" };
    // No confirmation is needed, since the form has already shown any warning.
    this.command.carryOut({ offer: form.offer, order });
  }

  /** Takes back the last order or correction, whoever made it. */
  undo({ sure = false } = {}) {
    const { session } = this;
    if (session.view.peek().can_undo || !session.attendance.peek().referee) session.undo({ sure });
    else if (sure) session.send({ type: "go_back", orders: this.orders.peek() - 1 });
    else this.doubtingUndo.value = this.orders.peek() > 0;
  }

  private begin(prompt?: Prompt) {
    this.form.value = undefined;
    if (!prompt) return;
    const undone = this.given?.after === this.session.view.peek().orders ? this.given.order : undefined;
    const again = prompt.offers.find(
      (offer) => undone?.side === prompt.side && keyOf(offer) === keyOf(undone) && offer.vessel === undone.vessel,
    );
    const [first] = prompt.offers;
    if (again?.has_blanks) this.open(new Form(prompt, again, undone?.facts));
    else if (first?.has_blanks && !first.menu) this.open(new Form(prompt, first));
    if (undone) this.given = undefined;
  }

  private open(form: Form) {
    this.form.value = form;
    form.refresh();
  }
}

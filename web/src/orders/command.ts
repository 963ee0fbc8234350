import { batch, computed, signal } from "@preact/signals";
import type { Role } from "../art/pieces/Figure";
import type { Session } from "../match/session";
import type { FigureLook, Offer } from "../protocol";
import { figureAt } from "../table/gestures";
import type { Spot } from "../table/hand";
import {
  actorsOf,
  figureOffers,
  groundOffer,
  type Intent,
  intend,
  intentAt,
  keyOf,
  modesOf,
  type Selection,
} from "./offers";

/** The order that the player is putting together: who, how and where. */
export class Command {
  readonly selection = signal<Selection>(new Set());
  readonly pointer = signal<Spot | undefined>(undefined);
  /** An order that waits for its text. */
  readonly unspoken = signal<Intent | undefined>(undefined);
  private readonly chosenKey = signal<string | undefined>(undefined);

  readonly actors = computed(() => actorsOf(this.session.prompt.value));
  /** The mode that the player picked, if any. */
  readonly chosen = computed(() =>
    this.session.prompt.value?.offers.find((offer) => keyOf(offer) === this.chosenKey.value),
  );

  /** What a click would do now. */
  readonly intent = computed(() => {
    const [prompt, spot] = [this.session.prompt.value, this.pointer.value];
    return prompt && spot && intentAt(prompt, this.selection.value, this.chosen.value, spot);
  });

  /** The mode that a click on the ground would use. */
  readonly ground = computed(() => {
    const prompt = this.session.prompt.value;
    return prompt && groundOffer(prompt, this.selection.value, this.chosen.value);
  });

  /** What the main button would do with figures, where there is nothing to point at. */
  readonly obvious = computed(() => {
    const prompt = this.session.prompt.value;
    const offer = prompt?.offers.find(({ main, figures }) => main && figures.length > 0);
    return prompt && offer && modesOf(prompt).length === 0 ? intend(prompt, offer, this.selection.value) : undefined;
  });

  readonly targets = computed(() => {
    const prompt = this.session.prompt.value;
    const offers = prompt ? figureOffers(prompt, this.selection.value, this.chosen.value) : [];
    return new Set(offers.flatMap(({ targets }) => targets));
  });

  readonly roles = computed(() => {
    const [prompt, actors, selection, targets] = [
      this.session.prompt.value,
      this.actors.value,
      this.selection.value,
      this.targets.value,
    ];
    const { acting } = this.session.stage.scene.value;
    return ({ id, group, side }: FigureLook): Role => {
      if (actors.has(id)) return selection.has(id) ? "selected" : "ready";
      if (targets.has(id)) return "target";
      return group === acting && side === prompt?.side ? "spent" : "idle";
    };
  });

  constructor(readonly session: Session) {}

  /** Starts afresh at each new prompt, until the returned function is called. */
  follow(): () => void {
    const asked = computed(() => {
      const { prompt, orders } = this.session.view.value;
      return [prompt?.id, prompt?.side, orders].join();
    });
    return asked.subscribe(() => {
      this.reset();
      this.unspoken.value = undefined;
      // Figures may have moved from under the pointer.
      const [spot, { figures }] = [this.pointer.peek(), this.session.view.peek().scene];
      this.pointer.value = spot && spot.by !== "touch" ? { ...spot, figure: figureAt(figures, spot.at, 0) } : undefined;
    });
  }

  reset() {
    batch(() => {
      this.selectAll();
      this.chosenKey.value = undefined;
    });
  }

  selectAll() {
    this.selection.value = actorsOf(this.session.view.peek().prompt);
  }

  /** Selects those of the figures that can act, if any can. */
  select(figures: number[]) {
    const able = figures.filter((id) => this.actors.peek().has(id));
    if (able.length > 0) this.selection.value = new Set(able);
  }

  /** Picks a mode, or drops it if it was picked already. */
  choose(offer: Offer) {
    this.chosenKey.value = this.chosenKey.peek() === keyOf(offer) ? undefined : keyOf(offer);
  }

  /** Takes up an offer that aims at nothing. */
  press(offer: Offer) {
    const prompt = this.session.prompt.peek();
    if (prompt) this.give(intend(prompt, offer, this.selection.peek()));
  }

  give(intent: Intent) {
    if (intent.offer?.asks_text === undefined) this.session.send({ type: "give_order", order: intent.order });
    else this.unspoken.value = intent;
  }
}

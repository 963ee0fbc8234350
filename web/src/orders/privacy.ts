import { computed, effect, signal } from "@preact/signals";
import type { Session } from "../match/session";

/** Where several people share a screen, what is private to a seat is covered until its player takes it. */
export class Privacy {
  private readonly taken = signal<number | undefined>(undefined);
  private readonly seat = computed(() => this.session.view.value.seat);

  readonly covered = computed(() => {
    const { seat, outcome } = this.session.view.value;
    return this.session.shared && seat !== undefined && !outcome && seat !== this.taken.value;
  });

  /** A hand can be covered by itself. A seat with other secrets sees the whole table differently. */
  readonly curtained = computed(() => {
    const { scene, standing_orders } = this.session.view.value;
    const secrets = scene.briefings.length > 0 || [...scene.scores, ...standing_orders].some(({ secret }) => secret);
    const isTold = () =>
      this.session.log.value.some(
        ({ kind, only_for }) => ["announced", "lesson_step"].includes(kind) && only_for !== undefined,
      );
    return this.covered.value && (secrets || isTold());
  });

  /** The log, without the seat's secrets while they are covered. */
  readonly log = computed(() => {
    const log = this.session.log.value;
    return this.covered.value ? log.filter(({ only_for }) => only_for === undefined) : log;
  });

  constructor(private readonly session: Session) {}

  /** Gives up the seat whenever the view leaves it, until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      this.session.stage.discreet = this.session.shared;
      if (this.seat.value !== this.taken.peek()) this.cover();
    });
  }

  takeSeat() {
    this.taken.value = this.seat.peek();
  }

  cover() {
    this.taken.value = undefined;
  }
}

import { computed, effect, signal } from "@preact/signals";
import { host } from "../host/host";
import { latestOnly } from "../host/latest";
import type { Session } from "../match/session";
import type { Reach } from "../protocol";

/** Shows all the ground that one figure can see, and can reach with its fire. */
export class Sight {
  readonly figure = signal<number | undefined>(undefined);
  private readonly answer = signal<{ figure: number; reaches: Reach[] } | undefined>(undefined);

  /** The figure, while it is on the table. */
  readonly viewer = computed(() => this.session.view.value.scene.figures.find(({ id }) => id === this.figure.value));

  readonly fields = computed(() => {
    const answer = this.answer.value;
    return answer?.figure === this.viewer.value?.id ? answer?.reaches : undefined;
  });

  constructor(private readonly session: Session) {}

  /** Asks again whenever the table changes, until the returned function is called. */
  follow(): () => void {
    const ask = latestOnly();
    return effect(() => {
      const figure = this.viewer.value?.id;
      // A ship may have come between, though the figure has not changed.
      if (figure === undefined || !this.session.view.value) return;
      ask(async () => {
        const { reaches } = await host.ask({ type: "get_sight", figure }, "reached");
        this.answer.value = { figure, reaches };
      });
    });
  }
}

import { computed, effect, signal } from "@preact/signals";
import { host } from "../host/host";
import { latestOnly } from "../host/latest";
import type { Order, Preview, Reach } from "../protocol";
import type { Command } from "./command";
import { intend } from "./offers";

/** Orders that differ only in their place are alike, so a preview stays up while the next is fetched. */
const likeness = (order?: Order) => order && JSON.stringify({ ...order, to: undefined });

/** What the host says would come of the order being put together. */
export class Forecast {
  private readonly previewed = signal<{ order: Order; preview: Preview } | undefined>(undefined);
  private readonly reached = signal<{ order: Order; reaches: Reach[] } | undefined>(undefined);

  readonly intent = computed(() => this.command.intent.value ?? this.command.obvious.value);

  private readonly reaching = computed(() => {
    const { session, chosen, ground, selection } = this.command;
    const [prompt, offer] = [session.prompt.value, chosen.value ?? ground.value];
    return prompt && offer && intend(prompt, offer, selection.value).order;
  });

  readonly preview = computed(() => {
    const last = this.previewed.value;
    return likeness(last?.order) === likeness(this.intent.value?.order) ? last?.preview : undefined;
  });

  readonly reaches = computed(() => {
    const last = this.reached.value;
    return likeness(last?.order) === likeness(this.reaching.value) ? last?.reaches : undefined;
  });

  constructor(private readonly command: Command) {}

  /** Keeps asking, until the returned function is called. */
  follow(): () => void {
    const [previews, reaches] = [latestOnly(), latestOnly()];
    const stopPreviews = effect(() => {
      const order = this.intent.value?.order;
      if (!order) return;
      previews(async () => {
        this.previewed.value = { order, ...(await host.ask({ type: "get_preview", order }, "previewed")) };
      });
    });
    const stopReaches = effect(() => {
      const order = this.reaching.value;
      if (!order) return;
      reaches(async () => {
        this.reached.value = { order, ...(await host.ask({ type: "get_reach", order }, "reached")) };
      });
    });
    return () => {
      stopPreviews();
      stopReaches();
    };
  }
}

import { computed, effect, signal } from "@preact/signals";
import { host } from "../host/host";
import { latestOnly } from "../host/latest";
import type { Order, Preview, Reach } from "../protocol";
import type { Spot } from "../table/input";
import { stopAll } from "../ui/stops";
import type { Command } from "./command";
import { intend, likeness } from "./offers";
import { ordersFor } from "./queue";

/** A queue of moves shows where each would end and all who might answer, with the chances of the first. */
function joined(previews: Preview[]): Preview | undefined {
  const allowed = previews.filter(({ refusal }) => !refusal);
  const [first] = allowed;
  if (!first || allowed.length === 1) return first ?? previews[0];
  return {
    ...first,
    summary: `First of ${allowed.length} moves: ${first.summary}`,
    ghosts: allowed.flatMap(({ ghosts }) => ghosts),
    threats: [...new Set(allowed.flatMap(({ threats }) => threats))],
    warning: allowed.map(({ warning }) => warning).find(Boolean) ?? "",
    notes: [...first.notes, "They go one at a time, and stop if the turn is lost."],
  };
}

/** Reaches of the same name, as one. */
function united(reaches: Reach[]): Reach[] {
  const byLabel = new Map<string, Reach>();
  for (const reach of reaches) {
    const polygons = [...(byLabel.get(reach.label)?.polygons ?? []), ...reach.polygons];
    byLabel.set(reach.label, { ...reach, polygons });
  }
  return [...byLabel.values()];
}

/** What the host says would come of the order being put together. */
export class Forecast {
  private readonly previewed = signal<{ order: Order; preview?: Preview } | undefined>(undefined);
  private readonly reached = signal<{ order: Order; reaches: Reach[] } | undefined>(undefined);
  private readonly attacked = signal<{ order: Order; spot: Spot; helpers: number[] } | undefined>(undefined);

  readonly intent = computed(
    () => this.command.intent.value ?? this.command.pondered.value ?? this.command.obvious.value,
  );

  private readonly reaching = computed(() => {
    const [draft, offer] = [this.command.draft.value, this.command.mode.value];
    return draft && offer && intend(draft, offer);
  });

  readonly preview = computed(() => {
    const last = this.previewed.value;
    return likeness(last?.order) === likeness(this.intent.value?.order) ? last?.preview : undefined;
  });

  readonly reaches = computed(() => {
    const last = this.reached.value;
    return likeness(last?.order) === likeness(this.reaching.value?.order) ? last?.reaches : undefined;
  });

  /** The helpers of the attack last pointed at. They outlast its preview, so that a mouse can get to their buttons. */
  readonly support = computed(() => {
    const [last, draft] = [this.attacked.value, this.command.draft.value];
    const current =
      last?.order.prompt === draft?.prompt.id && last?.order.figures.every((id) => draft?.figures.has(id));
    return current && last && last.helpers.length > 0 ? last : undefined;
  });

  constructor(private readonly command: Command) {}

  /** Keeps asking, until the returned function is called. */
  follow(): () => void {
    const [previews, reaches] = [latestOnly(), latestOnly()];
    const { session, pointer, caution } = this.command;
    const stopPreviews = effect(() => {
      const [intent, spot] = [this.intent.value, pointer.peek()];
      if (!intent) return;
      previews(async () => {
        const asked = ordersFor(intent, session).map((order) => host.ask({ type: "get_preview", order }, "previewed"));
        const [{ order }, preview] = [intent, joined((await Promise.all(asked)).map((answer) => answer.preview))];
        this.previewed.value = { order, preview };
        caution.shown = order;
        if (spot && preview && order.target !== undefined)
          this.attacked.value = { order, spot, helpers: preview.helpers };
      });
    });
    const stopReaches = effect(() => {
      const intent = this.reaching.value;
      if (!intent) return;
      reaches(async () => {
        const asked = ordersFor(intent, session).map((order) => host.ask({ type: "get_reach", order }, "reached"));
        const answers = await Promise.all(asked);
        this.reached.value = { order: intent.order, reaches: united(answers.flatMap((answer) => answer.reaches)) };
      });
    });
    return stopAll([stopPreviews, stopReaches]);
  }
}

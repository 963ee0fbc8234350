import { batch, computed, type Signal, signal } from "@preact/signals";
import { host, Refusal, Unreachable, type Watcher } from "../host/host";
import type { Answer, Company, Event, Opened, Pinged, Update, View } from "../protocol";

/** An update with its scene whole. It is `missed` if it came about while the page was not connected. */
export type Change = Omit<Update, "figures"> & { missed?: boolean };

const openMatch = (match: string) => host.ask({ type: "open_match", match, only_changes: true }, "opened");

const alike = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** An open game as the host last told of it, through any number of reconnections. */
export class Feed implements Watcher {
  readonly view: Signal<View>;
  readonly log: Signal<Event[]>;
  readonly company: Signal<Company>;
  /** Why the game could not be opened again. */
  readonly failure = signal<string | undefined>(undefined);
  onChange?: (change: Change) => void;
  onPing?: (ping: Pinged) => void;

  /** Whether a decision is wanted of somebody at this screen. */
  readonly wanted = computed(() => {
    const { proposal, holds } = this.company.value;
    const { prompt, rolling } = this.view.value;
    return prompt !== undefined || holds.some((side) => side === rolling?.typist || proposal?.awaited.includes(side));
  });

  static open(match: string): Promise<Feed> {
    return host.openGame(async () => new Feed(match, await openMatch(match)));
  }

  private constructor(
    readonly match: string,
    readonly opened: Opened,
  ) {
    this.view = signal(opened.view);
    this.log = signal(opened.log);
    this.company = signal(opened.company);
  }

  hear(news: Answer) {
    if (news.type === "update") this.apply({ ...news, view: this.whole(news) });
    if (news.type === "company") this.company.value = news;
    if (news.type === "pinged") this.onPing?.(news);
  }

  async resume() {
    try {
      const { log, view, company } = await openMatch(this.match);
      // The host cannot tell what it sent from what arrived, so the logs are compared.
      const old = this.log.peek();
      const parting = old.findIndex((event, line) => event.text !== log[line]?.text);
      const kept = parting < 0 ? old.length : parting;
      this.company.value = company;
      this.apply({ kept, events: log.slice(kept), view, retold: 0, missed: true });
    } catch (error) {
      if (error instanceof Unreachable || !(error instanceof Refusal)) throw error;
      this.failure.value = error.message;
    }
  }

  private whole({ view, figures }: Update): View {
    if (!figures) return view;
    const known = new Map([...this.view.peek().scene.figures, ...view.scene.figures].map((look) => [look.id, look]));
    return { ...view, scene: { ...view.scene, figures: figures.flatMap((id) => known.get(id) ?? []) } };
  }

  private apply(change: Change) {
    // A prompt that stands is the same object, so that a line of chat does not disturb whoever is answering it.
    const { prompt } = this.view.peek();
    const view = alike(prompt, change.view.prompt) ? { ...change.view, prompt } : change.view;
    batch(() => {
      this.log.value = this.log.peek().slice(0, change.kept).concat(change.events);
      this.view.value = view;
    });
    this.onChange?.({ ...change, view });
  }
}

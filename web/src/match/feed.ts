import { batch, computed, type Signal, signal } from "@preact/signals";
import { host, Refusal, Unreachable, type Watcher } from "../host/host";
import type { Answer, Attendance, Event, Opened, Pinged, Update, View } from "../protocol";

/** An update with its scene whole. It is `missed` if it came about while the page was not connected. */
export type Change = Omit<Update, "figures"> & { missed?: boolean };

const openMatch = (match: string) =>
  host.ask({ type: "open_match", match, only_changes: true, all_seats: true, hints: true }, "opened");

const isReferees = ({ kind, side }: Event) =>
  kind === "whisper_to_referee" || (kind === "whisper" && side === undefined);

/** A shared screen is sent the secrets of all its seats, and shows those of one. */
const shownIn = ({ seat }: View, lines: Event[]) =>
  lines.filter((line) => line.only_for === undefined || line.only_for === seat || isReferees(line));

function linesInCommon(old: Event[], now: Event[]): number {
  const parting = old.findIndex((event, line) => event.text !== now[line]?.text);
  return parting < 0 ? old.length : parting;
}

const alike = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** An open game as the host last told of it, through any number of reconnections. */
export class Feed implements Watcher {
  readonly opened: Opened;
  readonly view: Signal<View>;
  readonly log: Signal<Event[]>;
  readonly attendance: Signal<Attendance>;
  /** Why the game could not be opened again. */
  readonly failure = signal<string | undefined>(undefined);
  onChange?: (change: Change) => void;
  onPing?: (ping: Pinged) => void;
  /** The log as it was sent, for all the seats at this screen. */
  private sent: Event[];

  /** Whether a decision is wanted of somebody at this screen. */
  readonly wanted = computed(() => {
    const { proposal, holds } = this.attendance.value;
    const { prompt, rolling } = this.view.value;
    return prompt !== undefined || holds.some((side) => side === rolling?.typist || proposal?.awaited.includes(side));
  });

  static open(match: string): Promise<Feed> {
    return host.openGame(async () => new Feed(match, await openMatch(match)));
  }

  private constructor(
    readonly match: string,
    opened: Opened,
  ) {
    this.sent = opened.log;
    this.opened = { ...opened, log: shownIn(opened.view, opened.log) };
    this.view = signal(opened.view);
    this.log = signal(this.opened.log);
    this.attendance = signal(opened.company);
  }

  hear(news: Answer) {
    if (news.type === "update") this.take({ ...news, view: this.whole(news) });
    if (news.type === "company") this.attendance.value = news;
    if (news.type === "pinged") this.onPing?.(news);
  }

  async resume() {
    try {
      const { log, view, company } = await openMatch(this.match);
      // The host cannot know which updates arrived before the connection dropped, so the two logs are compared.
      const shown = shownIn(view, log);
      const kept = linesInCommon(this.log.peek(), shown);
      this.sent = log;
      this.attendance.value = company;
      this.apply({ kept, events: shown.slice(kept), view, retold: 0, missed: true });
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

  /** Turns an update of all the seats' log into one of the log that is shown. */
  private take({ kept, events, retold, view }: Change) {
    this.sent = this.sent.slice(0, kept).concat(events);
    const old = shownIn(view, this.sent.slice(0, kept + retold));
    const same = linesInCommon(this.log.peek(), old);
    const news = shownIn(view, events.slice(retold));
    this.apply({ kept: same, events: old.slice(same).concat(news), retold: old.length - same, view });
  }

  private apply(change: Change) {
    // Keep the same object for an unchanged prompt, so that a line of chat does not disturb whoever is answering it.
    const { prompt } = this.view.peek();
    const view = alike(prompt, change.view.prompt) ? { ...change.view, prompt } : change.view;
    batch(() => {
      this.log.value = this.log.peek().slice(0, change.kept).concat(change.events);
      this.view.value = view;
    });
    this.onChange?.({ ...change, view });
  }
}

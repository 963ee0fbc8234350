import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { host } from "../host/host";
import { Stage } from "../playback/stage";
import type { Ask, Attendance, Board, Event, Opened, Player, View } from "../protocol";
import { soundEvents } from "../sound/events";
import { request } from "../ui/notice";
import { type Change, Feed } from "./feed";
import { fresh } from "./start";

/** An open game. It plays the host's updates in turn, and its view is that of the last one played. */
export class Session {
  readonly match: string;
  readonly opened: Opened;
  readonly board: Board;
  /** Whether this page has just created the game. */
  readonly isNew: boolean;
  readonly attendance: ReadonlySignal<Attendance>;
  readonly stage: Stage;
  readonly view: Signal<View>;
  readonly log: Signal<Event[]>;
  readonly playing = signal(false);
  /** The first line of the log that the player was not here to see. */
  readonly missedFrom = signal<number | undefined>(undefined);
  /** The referee's tools are out, and the prompt is put aside. */
  readonly refereeing = signal(false);
  /** Whether the player is being asked to confirm an undo past a roll. */
  readonly doubtingUndo = signal(false);
  /** Settles when the host has answered all that was sent. */
  answered: Promise<unknown> = Promise.resolve();
  readonly sending = signal(false);
  private readonly queue: Change[] = [];
  /** The last lines of the log, while they are of an order that waits for its dice. */
  private early: Event[];

  /** Whether the page is sending an order or playing events, and so takes no orders. */
  readonly busy = computed(() => this.playing.value || this.sending.value || host.link.value !== "up");
  readonly prompt = computed(() => (this.busy.value || this.refereeing.value ? undefined : this.view.value.prompt));
  readonly over = computed(() => !this.playing.value && this.view.value.outcome !== undefined);
  readonly players = computed((): Player[] => this.attendance.value.chairs.map(({ player }) => player));

  static async open(match: string): Promise<Session> {
    return new Session(await Feed.open(match));
  }

  private constructor(readonly feed: Feed) {
    const { board, view, log, seen } = feed.opened;
    this.match = feed.match;
    this.opened = feed.opened;
    this.attendance = feed.attendance;
    this.board = board;
    this.stage = new Stage(view.scene);
    this.view = signal(view);
    this.early = view.rolling?.events ?? [];
    this.log = signal([...log, ...this.early]);
    this.isNew = fresh.match === feed.match;
    fresh.match = undefined;
    if (!this.isNew && seen < log.length) this.missedFrom.value = seen;
    feed.onChange = (change) => this.receive({ ...change, missed: change.missed || document.hidden });
  }

  /** Whether several people share the screen. */
  get shared(): boolean {
    return this.attendance.value.holds.filter((side) => this.players.value[side] === "person").length > 1;
  }

  /** Sends a request, and returns whether it was done. */
  async send(ask: Ask): Promise<boolean> {
    if (this.busy.peek()) return false;
    batch(() => {
      this.sending.value = true;
      this.missedFrom.value = undefined;
    });
    const done = request(ask).finally(() => {
      this.sending.value = false;
    });
    this.answered = done;
    return done;
  }

  undo({ sure = false } = {}) {
    const { can_undo, last_order } = this.view.peek();
    if (can_undo || sure) this.send({ type: "undo", order: last_order });
    else this.doubtingUndo.value = last_order !== undefined;
  }

  /** Passes over all that is waiting to be played. */
  skip() {
    this.stage.skipping = this.playing.peek();
    this.stage.banner.value = undefined;
    this.stage.upset.value = undefined;
  }

  private async receive(change: Change) {
    this.queue.push(change);
    if (this.playing.peek()) return;
    // An update with nothing to animate, such as chat, is applied at once, so that the prompt does not flicker.
    const [now, then] = [change.view, this.view.peek()];
    const still = now.prompt === then.prompt && now.rolling?.id === then.rolling?.id;
    if (still && change.events.every(({ cues }) => cues.length === 0)) {
      this.queue.pop();
      await this.play(change);
      return;
    }
    this.playing.value = true;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) await this.play(next);
    // The computer's turns may come in several updates, and a skip lasts until somebody is asked.
    const { prompt, outcome, waiting_for } = this.view.peek();
    if (prompt || outcome || waiting_for.some((side) => this.players.peek()[side] === "person")) {
      this.stage.skipping = false;
    }
    this.playing.value = false;
  }

  private async play({ kept, events, retold, view, missed }: Change) {
    const shownEarly = this.early;
    this.early = view.rolling?.events ?? [];
    const told = [...events.slice(retold), ...this.early];
    const known = linesShown(shownEarly, told);
    const [old, news] = [events.slice(0, retold).concat(told.slice(0, known)), told.slice(known)];
    const append = (shown: Event[]) => {
      this.log.value = this.log.peek().concat(shown);
    };
    const cut = kept < this.log.peek().length;
    if (cut && known === 0) this.stage.caption.value = undefined;
    const lay = () => {
      if (cut || old.length > 0) this.log.value = this.log.peek().slice(0, kept).concat(old);
    };
    // At a real table there is nothing to play, and the log must keep in step with the view.
    const unplayed = missed || this.opened.real_table;
    if (!unplayed) {
      lay();
      await this.stage.play(news, view.scene, append);
    }
    if (this.opened.real_table && !missed) soundEvents(news, { realDice: view.typists.length > 0 });
    batch(() => {
      if (unplayed) lay();
      if (missed && news.length > 0) {
        this.missedFrom.value = Math.min(this.missedFrom.peek() ?? Infinity, this.log.peek().length);
      }
      if (unplayed) append(news);
      this.stage.settle(view.scene);
      this.view.value = view;
    });
  }
}

/** How many of the first `lines` have been shown already, while their order waited for its dice. */
function linesShown(early: Event[], lines: Event[]): number {
  let shown = 0;
  for (const { kind, text } of early) {
    const place = lines.findIndex((line, i) => i >= shown && line.kind === kind && line.text === text);
    if (place >= 0) shown = place + 1;
  }
  return shown;
}

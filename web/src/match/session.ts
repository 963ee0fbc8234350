import { batch, computed, type Signal, signal } from "@preact/signals";
import { host } from "../host/host";
import { Stage } from "../playback/stage";
import type { Ask, Board, Event, Opened, Update, View } from "../protocol";
import { request } from "../ui/notice";

/** An open game. It plays the host's updates in turn, and its view is that of the last one played. */
export class Session {
  readonly board: Board;
  readonly stage: Stage;
  readonly view: Signal<View>;
  readonly log: Signal<Event[]>;
  readonly playing = signal(false);
  private readonly sending = signal(false);
  private readonly queue: Update[] = [];

  /** Whether the game is being told or shown something, and so takes no orders. */
  readonly busy = computed(() => this.playing.value || this.sending.value || host.link.value !== "up");
  readonly prompt = computed(() => (this.busy.value ? undefined : this.view.value.prompt));
  readonly over = computed(() => !this.playing.value && this.view.value.outcome !== undefined);

  static async open(match: string): Promise<Session> {
    host.onUpdate = undefined;
    const session = new Session(match, await host.ask({ type: "open_match", match }, "opened"));
    host.onUpdate = (update) => session.receive(update);
    return session;
  }

  private constructor(
    readonly match: string,
    readonly opened: Opened,
  ) {
    this.board = opened.board;
    this.stage = new Stage(opened.view.scene);
    this.view = signal(opened.view);
    this.log = signal(opened.log);
  }

  /** Whether several people share the screen. */
  get shared(): boolean {
    return this.opened.players.filter((player) => player === "person").length > 1;
  }

  /** Says whether it was done. */
  async send(ask: Ask): Promise<boolean> {
    if (this.busy.peek()) return false;
    this.sending.value = true;
    const done = await request(ask);
    this.sending.value = false;
    return done;
  }

  undo() {
    if (this.view.peek().can_undo) this.send({ type: "undo" });
  }

  /** Passes over all that is waiting to be played. */
  skip() {
    this.stage.skipping = this.playing.peek();
    this.stage.banner.value = undefined;
    this.stage.upset.value = undefined;
  }

  private async receive(update: Update) {
    this.queue.push(update);
    if (this.playing.peek()) return;
    this.playing.value = true;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) await this.play(next);
    // The computer's turns may come in several updates, and a skip lasts until somebody is asked.
    const { prompt, outcome } = this.view.peek();
    if (prompt || outcome) this.stage.skipping = false;
    this.playing.value = false;
  }

  private async play({ kept, events, view }: Update) {
    if (kept < this.log.peek().length) {
      this.log.value = this.log.peek().slice(0, kept);
      this.stage.caption.value = undefined;
    }
    await this.stage.play(events, (shown) => {
      this.log.value = this.log.peek().concat(shown);
    });
    batch(() => {
      this.stage.settle(view.scene);
      this.view.value = view;
    });
  }
}

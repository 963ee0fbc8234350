import { batch, signal } from "@preact/signals";
import { host } from "../host/host";
import { latestOnly } from "../host/latest";
import { Feed } from "../match/feed";
import { stretch } from "../playback/speed";
import { Stage } from "../playback/stage";
import type { Event, Frame, Opened } from "../protocol";

/** Even at instant speed, each order of a running replay stays on show this long. */
const SHORTEST_ORDER_MS = 200;

export const frameAt = (orders: number) => host.ask({ type: "get_frame", orders }, "frame");

/** The most orders after which the log was no longer than so many lines. */
async function ordersBefore(feed: Feed, lines: number): Promise<number> {
  let [low, high] = [0, feed.view.peek().orders];
  if (lines >= feed.log.peek().length) return high;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((await frameAt(middle)).logged <= lines) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A game played over again, an order at a time. It grows if the game goes on meanwhile. */
export class Replay {
  readonly opened: Opened;
  readonly stage: Stage;
  readonly position = signal(0);
  readonly running = signal(false);
  /** The log as far as the position. */
  readonly log = signal<Event[]>([]);
  private readonly inTurn = latestOnly();
  private isBusy = false;

  /** It starts just before a line of the log, if one is given. */
  static async open(match: string, line?: number): Promise<Replay> {
    const feed = await Feed.open(match);
    const start = line ? await ordersBefore(feed, line) : 0;
    return new Replay(feed, start, await frameAt(start));
  }

  private constructor(
    readonly feed: Feed,
    start: number,
    first: Frame,
  ) {
    this.opened = feed.opened;
    this.stage = new Stage(first.scene);
    this.position.value = start;
    this.show(first);
    feed.onChange = ({ view: { orders }, missed }) => {
      // A step that was taken while the connection was down has not been shown.
      if (missed || orders < this.position.peek()) this.seek(Math.min(orders, this.position.peek()));
    };
  }

  get length(): number {
    return this.feed.view.value.orders;
  }

  pause() {
    this.running.value = false;
  }

  toggle() {
    this.running.value = !this.running.peek();
    if (!this.running.peek()) return;
    this.run(async () => {
      try {
        if (this.position.peek() === this.length) await this.cutTo(0);
        while (this.running.peek() && this.position.peek() < this.length) {
          await this.advance();
          if (stretch() === 0) await new Promise((resolve) => setTimeout(resolve, SHORTEST_ORDER_MS));
        }
      } finally {
        this.pause();
      }
    });
  }

  /** One that comes while the last is still being shown cuts to its end, so that no click is lost. */
  step() {
    if (this.isBusy) return this.seek(Math.min(this.position.peek() + 1, this.length));
    this.interrupt();
    this.run(() => this.advance());
  }

  seek(orders: number) {
    this.interrupt();
    this.position.value = Math.max(0, orders);
    this.run(() => this.cutTo(this.position.peek()));
  }

  private run(job: () => Promise<void>) {
    this.inTurn(async () => {
      this.isBusy = true;
      await job().finally(() => {
        this.isBusy = false;
      });
    });
  }

  private interrupt() {
    this.pause();
    this.stage.skipping = true;
  }

  private show({ scene, logged }: Frame) {
    batch(() => {
      this.stage.settle(scene);
      this.log.value = this.feed.log.peek().slice(0, logged);
    });
  }

  private async cutTo(orders: number) {
    this.position.value = orders;
    this.show(await frameAt(orders));
    this.stage.caption.value = undefined;
  }

  private async advance() {
    if (this.position.peek() === this.length) return;
    this.stage.skipping = false;
    const frame = await frameAt(++this.position.value);
    await this.stage.play(frame.events, frame.scene, (shown) => {
      this.log.value = this.log.peek().concat(shown);
    });
    this.show(frame);
  }
}

import { signal } from "@preact/signals";
import { host } from "../host/host";
import { latestOnly } from "../host/latest";
import { stretch } from "../playback/speed";
import { Stage } from "../playback/stage";
import type { Event, Frame, Opened } from "../protocol";

/** Even at no speed, each order of a running replay stays up this long. */
const SHORTEST_ORDER_MS = 200;

const frameAt = (orders: number) => host.ask({ type: "get_frame", orders }, "frame");

/** A game played over again, an order at a time. */
export class Replay {
  readonly stage: Stage;
  readonly position = signal(0);
  readonly running = signal(false);
  /** The events since the last jump. */
  readonly log = signal<Event[]>([]);
  private readonly run = latestOnly();

  static async open(match: string): Promise<Replay> {
    host.onUpdate = undefined;
    const opened = await host.ask({ type: "open_match", match }, "opened");
    return new Replay(opened, await frameAt(0));
  }

  private constructor(
    readonly opened: Opened,
    first: Frame,
  ) {
    this.stage = new Stage(first.scene);
    this.log.value = first.events;
  }

  get length(): number {
    return this.opened.view.orders;
  }

  pause() {
    this.running.value = false;
  }

  toggle() {
    this.running.value = !this.running.peek();
    if (!this.running.peek()) return;
    this.run(async () => {
      if (this.position.peek() === this.length) await this.cutTo(0);
      while (this.running.peek() && this.position.peek() < this.length) {
        await this.advance();
        if (stretch() === 0) await new Promise((resolve) => setTimeout(resolve, SHORTEST_ORDER_MS));
      }
      this.pause();
    });
  }

  step() {
    this.interrupt();
    this.run(() => this.advance());
  }

  seek(orders: number) {
    this.interrupt();
    this.position.value = Math.max(0, orders);
    this.run(() => this.cutTo(this.position.peek()));
  }

  private interrupt() {
    this.pause();
    this.stage.skipping = true;
  }

  private async cutTo(orders: number) {
    this.position.value = orders;
    const { scene, events } = await frameAt(orders);
    this.stage.settle(scene);
    this.stage.caption.value = undefined;
    this.log.value = events;
  }

  private async advance() {
    if (this.position.peek() === this.length) return;
    this.stage.skipping = false;
    const { scene, events } = await frameAt(++this.position.value);
    await this.stage.play(events, (shown) => {
      this.log.value = this.log.peek().concat(shown);
    });
    this.stage.settle(scene);
  }
}

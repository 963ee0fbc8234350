import { signal } from "@preact/signals";
import { type Point, tidied } from "../geometry/points";
import { host } from "../host/host";
import { latestOnly } from "../host/latest";
import type { Measured } from "../protocol";
import type { Drag, Spot } from "../table/input";

const endAt = ({ at, figure }: Spot): Point => figure?.at ?? tidied(at);

/** Measures by a drag, or from one tap to the next. */
export class Ruler {
  readonly span = signal<{ from: Point; to: Point; open: boolean } | undefined>(undefined);
  readonly reading = signal<Measured | undefined>(undefined);
  private readonly ask = latestOnly();

  clear() {
    this.span.value = undefined;
    this.reading.value = undefined;
  }

  point(spot: Spot) {
    const span = this.span.peek();
    if (span?.open) this.stretch(span.from, endAt(spot), true);
  }

  tap(spot: Spot) {
    const span = this.span.peek();
    this.stretch(span?.open ? span.from : endAt(spot), endAt(spot), !span?.open);
  }

  grab(start: Spot): Drag {
    const stretchTo = (spot: Spot) => this.stretch(endAt(start), endAt(spot), false);
    return { move: stretchTo, drop: stretchTo };
  }

  private stretch(from: Point, to: Point, open: boolean) {
    this.span.value = { from, to, open };
    this.ask(async () => {
      const reading = await host.ask({ type: "measure", from, to }, "measured");
      // The ruler may have been put down meanwhile.
      if (this.span.peek()) this.reading.value = reading;
    });
  }
}

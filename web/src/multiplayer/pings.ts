import { signal } from "@preact/signals";
import { type Point, tidied } from "../geometry/points";
import { host } from "../host/host";
import type { Session } from "../match/session";
import type { Shown } from "../playback/stage";
import type { Pinged } from "../protocol";
import type { Camera } from "../table/camera";
import { report } from "../ui/notice";

const SHOWN_MS = 4000;

/** Pointing at the table for everybody to see. */
export class Pings {
  /** Whether the next tap on the table sends a ping. */
  readonly armed = signal(false);
  /** The pings on show, at most one for each side. */
  readonly shown = signal<Shown<Pinged>[]>([]);
  private lastKey = 0;

  constructor(session: Session, camera: Camera) {
    session.feed.onPing = (what) => {
      const ping = { key: ++this.lastKey, what };
      this.shown.value = [...this.shown.peek().filter((other) => other.what.side !== what.side), ping];
      setTimeout(() => {
        this.shown.value = this.shown.peek().filter((other) => other !== ping);
      }, SHOWN_MS);
      // The table must not move under somebody who is giving an order.
      if (!session.prompt.peek() && !session.refereeing.peek()) camera.show([what.at]);
    };
  }

  arm(armed: boolean) {
    this.armed.value = armed;
  }

  send(at: Point) {
    this.arm(false);
    host.ask({ type: "ping", at: tidied(at) }, "done").catch(report);
  }
}

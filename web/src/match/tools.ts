import { Pings } from "../club/pings";
import { hasVoice } from "../club/seats";
import type { Controls } from "../orders/controls";
import { playKeys } from "../orders/keys";
import { Referee } from "../referee/referee";
import type { Drag, Hand, Spot } from "../table/hand";
import type { Keys } from "../table/keys";
import { stopAll } from "../ui/stops";

/** Passes the table's gestures to the pings, the referee or the player, whichever is active. */
export class Tools implements Hand {
  readonly pings: Pings;
  readonly referee: Referee;

  constructor(private readonly controls: Controls) {
    this.pings = new Pings(controls.session, controls.camera);
    this.referee = new Referee(controls.session);
  }

  private get inHand(): Hand {
    const { session, hand } = this.controls;
    return session.refereeing.peek() && hand.tool.peek() !== "ruler" ? this.referee : hand;
  }

  /** Follows the game, until the returned function is called. */
  follow(): () => void {
    const { session, command } = this.controls;
    return stopAll([
      // The keys move the player's cursor, so the referee's follows it.
      command.pointer.subscribe((spot) => spot?.by === "keys" && this.referee.point(spot)),
      session.company.subscribe(({ referee }) => referee || this.referee.attend(false)),
      session.over.subscribe((over) => over && this.referee.attend(false)),
    ]);
  }

  point(spot: Spot | undefined) {
    this.controls.hand.point(this.pings.armed.peek() ? undefined : spot);
    this.referee.point(spot);
  }

  tap(spot: Spot, how: { adding: boolean; double: boolean }) {
    if (this.pings.armed.peek()) this.pings.send(spot.at);
    else this.inHand.tap(spot, how);
  }

  grab(spot: Spot, how: { adding: boolean }): Drag | undefined {
    return this.pings.armed.peek() ? undefined : this.inHand.grab?.(spot, how);
  }

  keys(): Keys {
    const { session, command, hand } = this.controls;
    const usual = playKeys(this.controls);
    return {
      ...usual,
      enter: (event) => {
        const spot = command.pointer.peek();
        if (this.inHand === hand && !this.pings.armed.peek()) usual.enter?.(event);
        else if (spot && !event.repeat) this.tap({ ...spot, by: "keys" }, { adding: false, double: false });
      },
      escape: (event) => {
        this.pings.arm(false);
        this.referee.choose(this.referee.kind.peek());
        usual.escape?.(event);
      },
      p: ({ repeat }) => {
        const spot = command.pointer.peek();
        if (spot && !repeat && hasVoice(session.company.peek())) this.pings.send(spot.at);
      },
    };
  }
}

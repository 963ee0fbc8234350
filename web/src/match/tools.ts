import { Pings } from "../multiplayer/pings";
import { hasVoice } from "../multiplayer/seats";
import type { Controls } from "../orders/controls";
import { playKeys } from "../orders/keys";
import { Referee } from "../referee/referee";
import type { Drag, Spot, TableInput } from "../table/input";
import type { Keys } from "../table/keys";
import { stopAll } from "../ui/stops";

/** Passes the table's gestures to the pings, the referee or the player, whichever is active. */
export class Tools implements TableInput {
  readonly pings: Pings;
  readonly referee: Referee;

  constructor(private readonly controls: Controls) {
    this.pings = new Pings(controls.session, controls.camera);
    this.referee = new Referee(controls.session);
  }

  private get activeInput(): TableInput {
    const { session, hand } = this.controls;
    return session.refereeing.peek() && !hand.isLooking ? this.referee : hand;
  }

  /** Follows the game, until the returned function is called. */
  follow(): () => void {
    const { session, command } = this.controls;
    return stopAll([
      // The keys move the player's cursor, so the referee's follows it.
      command.pointer.subscribe((spot) => spot?.by === "keys" && this.referee.point(spot)),
      session.attendance.subscribe(({ referee }) => referee || this.referee.attend(false)),
      session.over.subscribe((over) => over && this.referee.attend(false)),
    ]);
  }

  point(spot: Spot | undefined) {
    this.controls.hand.point(this.pings.armed.peek() ? undefined : spot);
    this.referee.point(spot);
  }

  tap(spot: Spot, how: { adding: boolean; double: boolean }) {
    if (this.pings.armed.peek()) this.pings.send(spot.at);
    else this.activeInput.tap(spot, how);
  }

  grab(spot: Spot, how: { adding: boolean }): Drag | undefined {
    return this.pings.armed.peek() ? undefined : this.activeInput.grab?.(spot, how);
  }

  keys(): Keys {
    const { session, command, hand } = this.controls;
    const usual = playKeys(this.controls);
    return {
      ...usual,
      enter: (event) => {
        const spot = command.pointer.peek();
        if (this.activeInput === hand && !this.pings.armed.peek()) usual.enter?.(event);
        else if (spot && !event.repeat) this.tap({ ...spot, by: "keys" }, { adding: false, double: false });
      },
      escape: (event) => {
        this.pings.arm(false);
        this.referee.choose(this.referee.kind.peek());
        usual.escape?.(event);
      },
      p: ({ repeat }) => {
        const spot = command.pointer.peek();
        if (spot && !repeat && hasVoice(session.attendance.peek())) this.pings.send(spot.at);
      },
    };
  }
}

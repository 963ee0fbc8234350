import { batch, computed, signal } from "@preact/signals";
import { tidied } from "../geometry/points";
import type { Session } from "../match/session";
import type { Ruling, RulingKind } from "../protocol";
import type { Drag, Spot, TableInput } from "../table/input";
import { request } from "../ui/notice";

export type FigureRuling = Exclude<RulingKind, "score" | "skip" | "event">;

export const rule = (ruling: Partial<Ruling> & Pick<Ruling, "kind">) =>
  request({ type: "overrule", ruling: { points: 0, ...ruling } });

/** T19: handles pointing, taps and drags on the table for the referee. */
export class Referee implements TableInput {
  readonly kind = signal<FigureRuling>("move");
  readonly pointer = signal<Spot | undefined>(undefined);
  private readonly pickedId = signal<number | undefined>(undefined);
  /** The figure that is to be moved or copied. */
  readonly picked = computed(() => this.session.stage.figures.value.find(({ id }) => id === this.pickedId.value));

  constructor(readonly session: Session) {}

  /** Takes the tools out, or puts them away. */
  attend(refereeing: boolean) {
    this.session.refereeing.value = refereeing;
    this.choose("move");
  }

  choose(kind: FigureRuling) {
    batch(() => {
      this.kind.value = kind;
      this.pickedId.value = undefined;
      this.pointer.value = undefined;
    });
  }

  point(spot: Spot | undefined) {
    this.pointer.value = spot;
  }

  tap(spot: Spot, { double }: { double: boolean }) {
    const [kind, previous, { figure }] = [this.kind.peek(), this.pointer.peek(), spot];
    this.point(spot);
    if (double) return;
    if (kind === "move" || kind === "add") {
      if (figure) this.pickedId.value = figure.id === this.pickedId.peek() ? undefined : figure.id;
      else this.setDown(spot);
    } else if (figure && (spot.by !== "touch" || previous?.figure?.id === figure.id)) {
      this.point(undefined);
      rule({ kind, figure: figure.id });
    }
  }

  grab({ figure, by }: Spot): Drag | undefined {
    if (!figure || by !== "mouse" || this.kind.peek() !== "move") return undefined;
    const move = (spot: Spot) => {
      this.pickedId.value = figure.id;
      this.point(spot);
    };
    return { move, drop: (spot) => this.setDown(spot) };
  }

  /** A figure that is being copied stays in hand, for the next copy. */
  private setDown({ at }: Spot) {
    const [kind, figure] = [this.kind.peek(), this.picked.peek()?.id];
    if (figure === undefined) return;
    if (kind === "move") this.pickedId.value = undefined;
    rule({ kind, figure, to: tidied(at) });
  }
}

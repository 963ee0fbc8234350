import { signal } from "@preact/signals";
import { type Box, bounds, distance, inBox } from "../geometry/points";
import type { FigureLook } from "../protocol";
import type { Camera } from "../table/camera";
import type { Drag, Spot, TableInput } from "../table/input";
import type { Command } from "./command";
import { pickAt } from "./offers";
import { Ruler } from "./ruler";
import { Sight } from "./sight";

export type Tool = "orders" | "box" | "ruler" | "sight";

/** A second tap this near the first confirms it. */
const CONFIRM_PX = 26;

/** What the player's pointing means during a game: selecting, ordering or measuring. */
export class PlayerInput implements TableInput {
  readonly tool = signal<Tool>("orders");
  readonly box = signal<Box | undefined>(undefined);
  readonly ruler = new Ruler();
  readonly sight: Sight;

  constructor(
    private readonly command: Command,
    private readonly camera: Camera,
  ) {
    this.sight = new Sight(command.session);
  }

  /** Whether the tool in hand only looks at the table. */
  get isLooking(): boolean {
    return this.tool.peek() === "ruler" || this.tool.peek() === "sight";
  }

  /** Takes up a tool, or puts it down if it is in hand. */
  toggle(tool: Tool) {
    this.tool.value = this.tool.peek() === tool ? "orders" : tool;
    this.ruler.clear();
    const [first] = this.command.selection.peek();
    this.sight.figure.value =
      this.tool.peek() === "sight" ? (this.command.pointer.peek()?.figure?.id ?? first) : undefined;
  }

  point(spot: Spot | undefined) {
    this.command.pointer.value = this.isLooking && spot?.by !== "keys" ? undefined : spot;
    if (spot?.by !== "mouse") this.command.proposed.value = undefined;
    if (spot && this.tool.peek() === "ruler") this.ruler.point(spot);
  }

  tap(spot: Spot, { adding, double }: { adding: boolean; double: boolean }) {
    const { command } = this;
    const [previous, picks] = [command.pointer.peek(), this.picksAt(spot)];
    if (this.tool.peek() === "ruler") {
      this.ruler.tap(spot);
    } else if (this.tool.peek() === "sight") {
      if (spot.figure) this.sight.figure.value = spot.figure.id;
    } else if (spot.figure && picks === "figure") {
      this.point(spot);
      this.pick(spot.figure, adding || this.tool.peek() === "box", double);
    } else if (spot.vessel && picks === "vessel") {
      this.point(spot);
      command.selectVessel(spot.vessel.id);
    } else if (spot.by === "touch" && !(previous && this.confirms(spot, previous))) {
      this.point(spot);
    } else if (!double && this.tool.peek() === "orders") {
      this.order(spot, adding);
    }
  }

  private order(spot: Spot, asWaypoint: boolean) {
    if (spot.by !== "touch") this.point(spot);
    const intent = this.command.intent.peek();
    if (asWaypoint) this.command.addWaypoint();
    else if (intent) this.command.give(intent);
  }

  grab(spot: Spot, { adding }: { adding: boolean }): Drag | undefined {
    if (this.tool.peek() === "ruler") return this.ruler.grab(spot);
    if (this.isLooking) return undefined;
    if (adding || this.tool.peek() === "box") return this.dragBox(spot);
    const [{ figure, vessel }, picks] = [spot, this.picksAt(spot)];
    const mayDrag = spot.by === "mouse" || this.command.ground.peek()?.verb === "deploy";
    if (figure && picks === "figure") return mayDrag ? this.dragFigure(figure) : undefined;
    // A finger pans from anywhere but the selected hull.
    const held = spot.by === "mouse" || vessel?.id === this.command.vessel.peek();
    return vessel && picks === "vessel" && held ? this.push(() => this.command.selectVessel(vessel.id)) : undefined;
  }

  private picksAt(spot: Spot) {
    const draft = this.command.draft.peek();
    return draft && pickAt(draft, spot);
  }

  private confirms(spot: Spot, previous: Spot): boolean {
    const target = this.command.intent.peek()?.order.target_vessel;
    if (target !== undefined) return spot.vessel?.id === target;
    if (spot.figure || previous.figure) return spot.figure?.id === previous.figure?.id;
    return distance(spot.at, previous.at) * this.camera.view.peek().k <= CONFIRM_PX;
  }

  private get figures(): FigureLook[] {
    return this.command.session.stage.figures.peek();
  }

  private pick({ id, group, aboard }: FigureLook, adding: boolean, double: boolean) {
    const { command } = this;
    const selected = [...command.selection.peek()];
    if (adding) {
      command.select(selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id]);
    } else if (double || (selected.length === 1 && selected[0] === id)) {
      command.select(this.figures.filter((figure) => figure.group === group).map((figure) => figure.id));
      if (aboard !== undefined) command.selectVessel(aboard);
    } else {
      command.select([id]);
    }
  }

  private dragBox(start: Spot): Drag {
    return {
      move: ({ at }) => {
        this.point(undefined);
        this.box.value = bounds([start.at, at]);
      },
      drop: ({ at }) => {
        const boxed = this.figures.filter((figure) => inBox(bounds([start.at, at], figure.radius / 2), figure.at));
        this.command.select(boxed.map(({ id }) => id));
        this.box.value = undefined;
        this.tool.value = "orders";
      },
      cancel: () => {
        this.box.value = undefined;
      },
    };
  }

  /** Pushing a figure by hand moves it alone, or with the others that were picked out with it. */
  private dragFigure({ id }: FigureLook): Drag {
    const { command } = this;
    const selection = command.selection.peek();
    const alone = !selection.has(id) || selection.size === command.actors.peek().size;
    return this.push(() => alone && command.select([id]));
  }

  /** A drag that takes hold of something as it starts, and gives the order where it ends. A finger only previews. */
  private push(takeHold: () => void): Drag {
    let held = false;
    return {
      move: (spot) => {
        if (!held) takeHold();
        held = true;
        this.point({ ...spot, dragged: true });
      },
      drop: (spot) => {
        this.point({ ...spot, dragged: true });
        const intent = this.command.intent.peek();
        if (intent && spot.by !== "touch") this.command.give(intent);
      },
    };
  }
}

import type { Point } from "../geometry/points";
import type { FigureLook, VesselLook } from "../protocol";

/** A place on the table, with the figure and the vessel there. */
export interface Spot {
  at: Point;
  figure?: FigureLook;
  vessel?: VesselLook;
  by: "mouse" | "touch" | "keys";
  /** Something has been dragged here, so what is here already is not being picked. */
  dragged?: boolean;
}

export interface Drag {
  move(to: Spot): void;
  drop(at: Spot): void;
  /** It is broken off, as by a second finger, and will not be dropped. */
  cancel?(): void;
}

/** Receives pointing, taps and drags on the table, whether they come from a mouse, a finger or the keys. */
export interface TableInput {
  point(spot: Spot | undefined): void;
  tap(spot: Spot, how: { adding: boolean; double: boolean }): void;
  /** Takes over a drag that starts here. Otherwise the drag pans. */
  grab?(spot: Spot, how: { adding: boolean }): Drag | undefined;
}

import type { Board, SideLook } from "../protocol";

/** Every side by its number: the seats, then those that the rules play. */
export const sidesOf = ({ sides, others }: Board): SideLook[] => [...sides, ...others];

export const sideOf = (board: Board, side: number | undefined): SideLook | undefined => sidesOf(board)[side ?? -1];

/** The class that gives an element a side's colours. */
export const sideClass = (side?: SideLook) => `side-${side?.colour ?? "none"}`;

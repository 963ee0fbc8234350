import type { Board, Score, SideLook } from "../protocol";

/** Every side by its number: the seats, then those that the rules play. */
export const sidesOf = ({ sides, others }: Board): SideLook[] => [...sides, ...others];

export const sideOf = (board: Board, side: number | undefined): SideLook | undefined => sidesOf(board)[side ?? -1];

/** The class that gives an element a side's colours. */
export const sideClass = (side?: SideLook) => `side-${side?.colour ?? "none"}`;

/** The sides' numbers, a list for each team. A side with no team is one by itself. */
export function teamsOf(sides: SideLook[]): number[][] {
  const firstOf = ({ team }: SideLook, index: number) =>
    team === undefined ? index : sides.findIndex((side) => side.team === team);
  const firsts = sides.map(firstOf);
  return [...new Set(firsts)].map((first) => firsts.flatMap((own, index) => (own === first ? index : [])));
}

/** The class that gives an element the colour of a side's team, if it has one. */
export function teamClass(sides: SideLook[], { team }: SideLook): string | undefined {
  return team === undefined
    ? undefined
    : `team-${[...new Set(sides.flatMap((side) => side.team ?? []))].indexOf(team) % 4}`;
}

/** What some sides have between them, unless any of it is secret. */
export const pointsOf = (scores: Score[], sides: number[]) =>
  sides.some((side) => scores[side]?.secret) ? "?" : sides.reduce((sum, side) => sum + (scores[side]?.points ?? 0), 0);

import type { Board, Chair, Company, Player } from "../protocol";
import { capitalised, PLAYERS } from "../ui/words";

/** Who plays a seat: a person at the host's screen, a person `away` at another, or a bot. */
export type Seating = Player | "away";

const { person, ...bots } = PLAYERS;

export const SEATINGS = Object.entries({ person, away: "By link", ...bots }) as [Seating, string][];

export const seatingOf = ({ player, away }: Chair): Seating => (player === "person" && away ? "away" : player);

export const playerOf = (seating: Seating): Player => (seating === "away" ? "person" : seating);

export function playerName({ chairs }: Company, side: number): string {
  const { player = "person", name } = chairs[side] ?? {};
  return (player === "person" && name) || PLAYERS[player];
}

/** A side's name, with its player's if there is one. No side is the referee. */
export function nameOf(board: Board, { chairs }: Company, side: number | undefined): string {
  if (side === undefined) return "The referee";
  const [title, chair] = [capitalised(board.sides[side]?.name ?? ""), chairs[side]];
  return chair?.name && chair.player === "person" ? `${chair.name} (${title})` : title;
}

/** The seats that people play at other screens. */
export const peopleElsewhere = ({ chairs, holds }: Company): number[] =>
  chairs.flatMap(({ player }, side) => (player === "person" && !holds.includes(side) ? [side] : []));

/** Whether anybody at another screen has a part in the game, or is watching it. */
export const hasCompany = (company: Company): boolean =>
  peopleElsewhere(company).length > 0 || company.spectators > 0 || company.referee_connected;

/** Whether this screen may chat, roll and point, which spectators may not. */
export const hasVoice = ({ holds, referee }: Company): boolean => holds.length > 0 || referee;

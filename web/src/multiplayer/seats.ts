import { host } from "../host/host";
import type { Attendance, Board, Player, SeatStatus } from "../protocol";
import { listed, PLAYERS } from "../ui/words";

/** Who plays a seat: a person at the host's screen, a person `away` at another, or a bot. */
export type Seating = Player | "away";

/** The computer's levels, the easiest first. */
export const LEVELS: Player[] = ["beginner", "recruit", "regular", "veteran"];

/** The Lab's other bots are no opponents, so one is listed only for a seat that it has `now`. */
export function seatingChoices(now: Seating): [Seating, string][] {
  const seatings = new Set<Seating>(["person", ...(host.isInBrowser ? [] : ["away" as const]), ...LEVELS, now]);
  return [...seatings].map((seating) => [seating, seating === "away" ? "By link" : PLAYERS[seating]]);
}

export const seatingOf = ({ player, away }: SeatStatus): Seating => (player === "person" && away ? "away" : player);

export const playerOf = (seating: Seating): Player => (seating === "away" ? "person" : seating);

export function playerName({ chairs }: Attendance, side: number): string {
  const { player = "person", name } = chairs[side] ?? {};
  return (player === "person" && name) || PLAYERS[player];
}

/** A side's name, with its player's if there is one. An undefined side means the referee. */
export function nameOf(board: Board, { chairs }: Attendance, side: number | undefined): string {
  if (side === undefined) return "the referee";
  const [title, chair] = [board.sides[side]?.name ?? "", chairs[side]];
  return chair?.name && chair.player === "person" ? `${chair.name} (${title})` : title;
}

/** Names some seats, and then those of them that nobody is connected to. */
export function rollCall(board: Board, attendance: Attendance, sides: number[]): string {
  const named = (some: number[]) => listed(some.map((side) => nameOf(board, attendance, side)));
  const absent = sides.filter((side) => !attendance.chairs[side]?.connected);
  if (absent.length === 0) return `${named(sides)}.`;
  if (absent.length < sides.length) return `${named(sides)}. Not connected: ${named(absent)}.`;
  return `${named(sides)}, who ${sides.length === 1 ? "is" : "are"} not connected.`;
}

/** The seats that people play at other screens. */
export const peopleElsewhere = ({ chairs, holds }: Attendance): number[] =>
  chairs.flatMap(({ player }, side) => (player === "person" && !holds.includes(side) ? [side] : []));

/** Whether anybody at another screen has a part in the game, or is watching it. */
export const hasOthers = (attendance: Attendance): boolean =>
  peopleElsewhere(attendance).length > 0 || attendance.spectators > 0 || attendance.referee_connected;

/** Whether this screen may chat, roll and point, which spectators may not. */
export const hasVoice = ({ holds, referee }: Attendance): boolean => holds.length > 0 || referee;

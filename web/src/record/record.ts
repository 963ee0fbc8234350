import { seatsOf } from "../front/WhoPlays";
import { host } from "../host/host";
import { startMatch } from "../match/start";
import type { NextGame } from "../protocol";
import { report } from "../ui/notice";

/** By the player's own calendar, so that the battle of the day changes at their midnight. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export const getRecord = () => host.ask({ type: "get_player_record", date: today() }, "player_record");

export async function playAgainst({ scenario, against }: Pick<NextGame, "scenario" | "against">) {
  try {
    const { board } = await host.ask({ type: "get_scenario", scenario, settings: [] }, "scenario_card");
    const seatings = board.sides.map((_, side) => (side === 0 ? "person" : against));
    await startMatch({ scenario, ...seatsOf(board, seatings), settings: [] });
  } catch (error) {
    report(error);
  }
}

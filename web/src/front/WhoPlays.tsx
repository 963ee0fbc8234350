import { host } from "../host/host";
import { HowToHost } from "../multiplayer/HowToHost";
import { playerOf, type Seating, seatingChoices } from "../multiplayer/seats";
import type { Board, CreateMatch } from "../protocol";
import { Choice } from "../ui/Choice";
import { Crest } from "../ui/Crest";
import { capitalised } from "../ui/words";

/** What has been chosen, by side. It may be short or long, as options can change the number of sides. */
export type Seatings = Seating[];

/** Unless it has been chosen otherwise, you take the first side and the computer the rest. */
function filled({ sides }: Board, chosen: Seatings): Seating[] {
  const rest = chosen.length > 0 && chosen.every((seating) => seating === "away") ? "away" : "regular";
  return sides.map((_, side) => chosen[side] ?? (side === 0 ? "person" : rest));
}

export function seatsOf(board: Board, chosen: Seatings = []): Pick<CreateMatch, "players" | "away"> {
  const seatings = filled(board, chosen);
  return {
    players: seatings.map(playerOf),
    away: seatings.flatMap((seating, side) => (seating === "away" ? [side] : [])),
  };
}

export function WhoPlays({
  board,
  chosen,
  onChange,
}: {
  board: Board;
  chosen: Seatings;
  onChange(to: Seatings): void;
}) {
  const seatings = filled(board, chosen);
  return (
    <>
      <div class="who-plays">
        <h3>Who plays</h3>
        {!host.isInBrowser && (
          <button type="button" class="button" onClick={() => onChange(seatings.map(() => "away"))}>
            A phone for every side
          </button>
        )}
      </div>
      {board.sides.map((side, index) => (
        <Choice
          key={index}
          label={
            <>
              <Crest side={side} /> {capitalised(side.name)}
              {side.team !== undefined && <small class="quiet"> of {side.team}</small>}
            </>
          }
          value={seatings[index] ?? "regular"}
          choices={seatingChoices(seatings[index] ?? "regular")}
          onChange={(seating) => onChange(seatings.map((other, i) => (i === index ? seating : other)))}
        />
      ))}
      <p class="quiet">
        A “Person” plays at this screen.
        {!host.isInBrowser && " “By link” gives the side a QR code for another phone or computer."} The rest are the
        computer, from the “Beginner”, who makes a first game’s mistakes, to the “Veteran”, who thinks ahead.
      </p>
      {host.isInBrowser && <HowToHost />}
    </>
  );
}

import type { Board, Score } from "../protocol";
import { Crest } from "../ui/Crest";
import { pointsOf, teamsOf } from "../ui/sides";

/** Every team's points at a glance, for when the scores are not beside the table. */
export function Tally({ board, scores }: { board: Board; scores: Score[] }) {
  return (
    <ul class="tally" aria-label="Points">
      {teamsOf(board.sides).map((team) => (
        <li key={team[0]}>
          {team.map((side) => (
            <Crest key={side} side={board.sides[side]} named />
          ))}{" "}
          {pointsOf(scores, team)}
        </li>
      ))}
    </ul>
  );
}

import type { Board, Score } from "../protocol";
import { Crest } from "../ui/Crest";

/** Every side's points at a glance, for when the scores are not beside the table. */
export function Tally({ board, scores }: { board: Board; scores: Score[] }) {
  return (
    <ul class="tally" aria-label="Points">
      {board.sides.map((side, index) => (
        <li key={index}>
          <Crest side={side} named /> {scores[index]?.secret ? "?" : scores[index]?.points}
        </li>
      ))}
    </ul>
  );
}

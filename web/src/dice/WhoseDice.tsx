import type { Board } from "../protocol";
import { Crest } from "../ui/Crest";
import { capitalised } from "../ui/words";

interface WhoseDiceProps {
  board: Board;
  /** The sides that may choose. */
  people: number[];
  typists: number[];
  onChange(side: number, typed: boolean): void;
}

/** Which sides roll real dice and type them in. */
export function WhoseDice({ board, people, typists, onChange }: WhoseDiceProps) {
  if (people.length === 0) return null;
  return (
    <fieldset class="choice ticks">
      <legend>Roll real dice, and type them in</legend>
      {people.map((side) => (
        <label key={side}>
          <input
            type="checkbox"
            checked={typists.includes(side)}
            onChange={({ currentTarget }) => onChange(side, currentTarget.checked)}
          />
          <Crest side={board.sides[side]} /> {capitalised(board.sides[side]?.name ?? "")}
        </label>
      ))}
    </fieldset>
  );
}

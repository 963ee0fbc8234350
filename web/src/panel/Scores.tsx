import type { ComponentChildren } from "preact";
import type { Stage } from "../playback/stage";
import type { Board } from "../protocol";
import { Crest } from "../ui/Crest";
import { capitalised, counted } from "../ui/words";
import { Aims, Stances } from "./Aims";

/** With more aims than this in all, only the seat's own start unfolded. */
const MOST_UNFOLDED = 6;

interface ScoresProps {
  board: Board;
  stage: Stage;
  seat?: number;
  /** Says who plays a side. */
  note(side: number): ComponentChildren;
}

export function Scores({ board, stage, seat, note }: ScoresProps) {
  const { scores, relations } = stage.scene.value;
  const few = scores.flatMap(({ lines }) => lines).length <= MOST_UNFOLDED && !scores.some(({ secret }) => secret);
  return (
    <section class="scores" aria-label="Scores and aims">
      {board.sides.map((side, index) => {
        const score = scores[index];
        if (!score) return null;
        return (
          <details key={index} class={`side-${side.colour}`} open={few || index === seat}>
            <summary>
              <Crest side={side} />
              <span class="side-name">
                <b>{capitalised(side.name)}</b>
                <small>
                  {note(index)} · {counted(score.figures, "figure")}
                  {score.lost > 0 && `, ${score.lost} lost`}
                  {score.beaten && " · beaten"}
                </small>
              </span>
              <span class="points">
                {score.secret ? "?" : score.points} <small>{score.points === 1 ? "point" : "points"}</small>
              </span>
            </summary>
            <Aims side={side} score={score} />
            <Stances board={board} relations={relations} side={index} />
          </details>
        );
      })}
    </section>
  );
}

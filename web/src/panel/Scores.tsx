import { type ComponentChildren, Fragment } from "preact";
import type { Stage } from "../playback/stage";
import type { Board } from "../protocol";
import { Crest } from "../ui/Crest";
import { pointsOf, teamClass, teamsOf } from "../ui/sides";
import { capitalised, counted } from "../ui/words";
import { Aims, Stances } from "./Aims";
import { Story } from "./Story";

/** With more aims than this in all, only the seat's own start unfolded. */
const MOST_UNFOLDED = 6;

interface ScoresProps {
  board: Board;
  stage: Stage;
  seat?: number;
  /** Says who plays a side. */
  note(side: number): ComponentChildren;
}

function SideScore({ board, stage, seat, note, index }: ScoresProps & { index: number }) {
  const { scores, relations, briefings } = stage.scene.value;
  const few = scores.flatMap(({ lines }) => lines).length <= MOST_UNFOLDED && !scores.some(({ secret }) => secret);
  const [side, score] = [board.sides[index], scores[index]];
  if (!side || !score) return null;
  // A team's heading says who is in it.
  const others = relations.filter(
    ({ sides }) => side.team === undefined || sides.some((one) => board.sides[one]?.team !== side.team),
  );
  return (
    <details class={`side-${side.colour}`} open={few || index === seat}>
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
      <Aims side={side} score={score} secrets={briefings.find((briefing) => briefing.side === index)?.aims} />
      <Stances board={board} relations={others} side={index} />
    </details>
  );
}

export function Scores(props: ScoresProps) {
  const [{ sides }, scene] = [props.board, props.stage.scene.value];
  return (
    <section class="scores" aria-label="Scores and aims">
      {teamsOf(sides).map((team) => {
        const first = sides[team[0] ?? 0];
        return (
          <Fragment key={team[0]}>
            {first?.team !== undefined && (
              <h2 class={`team ${teamClass(sides, first)}`}>
                <span>{capitalised(first.team)}</span> <b>{pointsOf(scene.scores, team)}</b>
              </h2>
            )}
            {team.map((index) => (
              <SideScore key={index} {...props} index={index} />
            ))}
          </Fragment>
        );
      })}
      <Story board={props.board} scene={scene} />
    </section>
  );
}

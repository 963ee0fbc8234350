import type { Stage } from "../playback/stage";
import type { Opened } from "../protocol";
import { Crest } from "../ui/Crest";
import { capitalised, counted, PLAYERS } from "../ui/words";

/** With more aims than this in all, only the seat's own start unfolded. */
const MOST_UNFOLDED = 6;

export function Scores({ opened: { board, players }, stage, seat }: { opened: Opened; stage: Stage; seat?: number }) {
  const { scores } = stage.scene.value;
  const alone = players.filter((player) => player === "person").length === 1;
  return (
    <section class="scores" aria-label="Scores and aims">
      {board.sides.map((side, index) => {
        const [score, player] = [scores[index], players[index]];
        if (!score || !player) return null;
        return (
          <details
            key={index}
            class={`side-${side.colour}`}
            open={board.sides.flatMap(({ aims }) => aims).length <= MOST_UNFOLDED || index === seat}
          >
            <summary>
              <Crest side={side} />
              <span class="side-name">
                <b>{capitalised(side.name)}</b>
                <small>
                  {player === "person" && alone ? "You" : PLAYERS[player]} · {score.figures} of{" "}
                  {counted(side.figures, "figure")}
                  {score.beaten && " · beaten"}
                </small>
              </span>
              <span class="points">
                {score.points} <small>{score.points === 1 ? "point" : "points"}</small>
              </span>
            </summary>
            <ul>
              {side.aims.map((aim, i) => (
                <li key={aim}>
                  <span>{aim}</span> <b>{score.lines[i]?.points}</b>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </section>
  );
}

import type { Board, Scene } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { Crest } from "../ui/Crest";
import { sideOf } from "../ui/sides";
import { counted } from "../ui/words";

/** What the players know that the scenario has in store: events, reserves and stunts. */
export function Story({ board, scene: { expected, reserves, stunts } }: { board: Board; scene: Scene }) {
  return (
    <>
      {expected.length + reserves.length > 0 && (
        <details class="story side-none">
          <summary>
            <b>What is coming</b> <small>{expected.length + reserves.length}</small>
          </summary>
          {reserves.map(({ name, side, figures }, i) => (
            <p key={i}>
              <Crest side={sideOf(board, side)} named /> {name}: {counted(figures, "figure")} in reserve.{" "}
              <ClauseLink clause="T25" />
            </p>
          ))}
          {expected.map((text) => (
            <p key={text}>
              {text} <ClauseLink clause="T28" />
            </p>
          ))}
        </details>
      )}
      {stunts.length > 0 && (
        <details class="story side-none">
          <summary>
            <b>Stunts</b> <small>{stunts.length}</small>
          </summary>
          {stunts.map(({ name, text }) => (
            <p key={name}>
              <b>{name}.</b> {text} <ClauseLink clause="T29" />
            </p>
          ))}
        </details>
      )}
    </>
  );
}

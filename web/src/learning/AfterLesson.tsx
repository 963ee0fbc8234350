import { useEffect } from "preact/hooks";
import { getFrontPage } from "../front/games";
import { useAnswer } from "../host/useAnswer";
import { startMatch } from "../match/start";
import type { Board } from "../protocol";
import { finishedLessons, nextToLearn, startLesson } from "./course";

/** Where a finished lesson leads: to a whole battle of its game, or to the next game's lesson. */
export function AfterLesson({ board }: { board: Board }) {
  const games = useAnswer(getFrontPage, board.scenario, { lasting: true }).answer?.games ?? [];
  const game = games.find(({ lesson }) => lesson?.scenario === board.scenario);
  useEffect(() => game && finishedLessons.add(board.scenario), [game]);
  const battle = game?.scenarios[0]?.board;
  if (!game || !battle) return null;
  const next = nextToLearn(games.filter((other) => other !== game));
  const lesson = next?.lesson;
  const play = () =>
    startMatch({
      scenario: battle.scenario,
      players: battle.sides.map((_, side) => (side === 0 ? "person" : "beginner")),
      settings: [],
    });
  return (
    <section class="after-lesson" aria-label="What next">
      <p>That is how {game.title} is played. From here on, a hint explains each new rule as it comes up.</p>
      <div class="actions">
        <button type="button" class="button primary" onClick={play}>
          Play {battle.title}
          <small>A whole battle, against the Beginner</small>
        </button>
        {lesson && (
          <button type="button" class="button" onClick={() => startLesson(lesson)}>
            Learn {next.title}
            <small>{lesson.blurb}</small>
          </button>
        )}
      </div>
    </section>
  );
}

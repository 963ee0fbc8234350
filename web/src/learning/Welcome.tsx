import type { GameCard, StoredMatch } from "../protocol";
import { links } from "../route";
import { useLastKnown } from "../ui/memory";
import { finishedLessons, startLesson } from "./course";

/** The one button for somebody who has yet to finish a game. It takes up their lesson again if they left it. */
export function Welcome({ games, matches }: { games: GameCard[]; matches?: StoredMatch[] }) {
  const lesson = games[0]?.lesson;
  const hasLearnt = games.some((game) => game.lesson && finishedLessons.has(game.lesson.scenario));
  const hasFinished = useLastKnown(
    "has-finished",
    matches?.some(({ finished }) => finished),
  );
  if (!lesson || hasLearnt || hasFinished) return null;
  const begun = matches?.find(({ title }) => title === lesson.title);
  return (
    <section class="welcome" aria-label="New here?">
      {begun ? (
        <a class="button primary big" href={links.match(begun.match)}>
          Go on with your first battle
        </a>
      ) : (
        <button type="button" class="button primary big" onClick={() => startLesson(lesson)}>
          New here? Learn by playing
        </button>
      )}
      <p class="quiet">A short pirate battle that shows you what to do, one step at a time.</p>
    </section>
  );
}

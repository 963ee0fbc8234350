import { startMatch } from "../match/start";
import type { GameCard, LessonCard } from "../protocol";
import { Seen } from "../ui/memory";

/** The lessons that this browser's player has played to the end, won or lost. */
export const finishedLessons = new Seen("lessons");

export const startLesson = ({ scenario, players }: LessonCard) => startMatch({ scenario, players, settings: [] });

/** The first of these games whose lesson has not been finished. */
export const nextToLearn = (games: GameCard[]) =>
  games.find(({ lesson }) => lesson && !finishedLessons.has(lesson.scenario));

import type { Point } from "../geometry/points";
import type { Session } from "../match/session";
import type { Event } from "../protocol";

/** The facts of a `lesson_step` event. */
export interface LessonStep {
  title: string;
  text: string;
  number: number;
  steps: number;
  outline: Point[];
  teaches: string[];
}

/** The steps that a game has come to so far. The log holds them, so they follow an undo and outlast a reload. */
export const stepsIn = (log: Event[]) =>
  log.filter(({ kind }) => kind === "lesson_step").map(({ facts }) => facts as LessonStep);

export const isLesson = ({ log }: Session) => stepsIn(log.value).length > 0;

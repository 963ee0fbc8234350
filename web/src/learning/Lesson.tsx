import { useEffect, useState } from "preact/hooks";
import { loop } from "../art/svg";
import type { Command } from "../orders/command";
import { isCoarse } from "../ui/device";
import { IconButton } from "../ui/Icon";
import { stepsIn } from "./steps";
import { told } from "./told";

/** The step that a lesson has come to. Earlier ones can be read again, since the dice may hurry one past. */
export function Lesson({ command: { privacy } }: { command: Command }) {
  const steps = stepsIn(privacy.log.value);
  const [back, setBack] = useState(0);
  const step = steps.at(-1 - back) ?? steps.at(-1);
  useEffect(() => setBack(0), [steps.length]);
  useEffect(() => {
    for (const clause of step?.teaches ?? []) told.add(clause);
  }, [step]);
  if (!step) return null;
  return (
    <section class="lesson paper" aria-label="Lesson">
      <div key={step.number} class="lesson-words" role="status">
        <h2>{step.title}</h2>
        <p>
          {step.text} {isCoarse.value && step.number === 1 && "Tap once to look, and again to do it."}
        </p>
      </div>
      <div class="lesson-place">
        <IconButton
          icon="back"
          label="The step before"
          disabled={back >= steps.length - 1}
          onClick={() => setBack(back + 1)}
        />
        <span>
          Step {step.number} of {step.steps}
        </span>
        <IconButton icon="forward" label="The step after" disabled={back === 0} onClick={() => setBack(back - 1)} />
      </div>
    </section>
  );
}

/** Marks the ground that the lesson's step points out. */
export function LessonMark({ command: { session, privacy } }: { command: Command }) {
  const outline = stepsIn(privacy.log.value).at(-1)?.outline ?? [];
  if (outline.length === 0 || session.over.value) return null;
  return (
    <g class="lesson-mark">
      <path d={loop(outline)} />
      <path d={loop(outline)} />
    </g>
  );
}

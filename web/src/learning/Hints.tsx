import { useEffect, useRef } from "preact/hooks";
import type { Command } from "../orders/command";
import type { Hint } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { focusTable } from "../table/focus";
import { mediaSignal } from "../ui/device";
import { isNews, setHinting, told } from "./told";

/** Where there is no panel beside the table to hold them, hints go above it. */
export const isCramped = mediaSignal("(width < 900px), (height < 500px)");

export function Note({ hint, isLast, onRead }: { hint: Omit<Hint, "topic">; isLast: boolean; onRead(): void }) {
  const dismiss = (act: () => void) => () => {
    act();
    focusTable();
  };
  return (
    <section class="tip paper" aria-label="Hint">
      <p aria-live="polite">
        <b>{hint.title}.</b> {hint.text} <ClauseLink clause={hint.clause} />
      </p>
      <div class="tip-buttons">
        <button type="button" class="button" onClick={dismiss(onRead)}>
          {isLast ? "Got it" : "Next hint"}
        </button>
        <button type="button" class="plain" onClick={dismiss(() => setHinting("off"))}>
          No more hints
        </button>
      </div>
    </section>
  );
}

/** Explains each rule the first time that it matters. A hint stays until it is dismissed, or the next order is wanted. */
export function Hints({ command: { session, privacy } }: { command: Command }) {
  const view = session.view.value;
  // Keeping the last prompt's hint through the others' turns saves the table from jumping twice.
  const asking = useRef(view);
  if (view.prompt || view.outcome) asking.current = view;
  const { scene, prompt } = asking.current;
  const [hint, ...others] = privacy.curtained.value ? [] : scene.hints.filter(isNews);
  const [topic, asked] = [hint?.topic, prompt?.id];
  useEffect(
    () => () => {
      if (topic && session.view.peek().prompt?.id !== asked) told.add(topic);
    },
    [topic, asked],
  );
  return hint && prompt ? <Note hint={hint} isLast={others.length === 0} onRead={() => told.add(hint.topic)} /> : null;
}

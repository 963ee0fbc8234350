import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Session } from "../match/session";
import type { Hint } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { focusTable } from "../table/focus";
import { keep, recall, Seen } from "../ui/memory";

const seen = new Seen("hints-seen");

export const hinting = signal(recall("hints") === "off" ? "off" : "on");

/** Switching them on again starts them afresh. */
export function setHinting(value: string) {
  if (value === "on") seen.clear();
  hinting.value = value;
  keep("hints", value);
}

function Note({ hint, done }: { hint: Hint; done(): void }) {
  const dismiss = (act: () => void) => () => {
    act();
    focusTable();
  };
  return (
    <section class="tip paper" aria-label="Hint">
      <h2>{hint.title}</h2>
      <p>
        {hint.text} <ClauseLink clause={hint.clause} />
      </p>
      <div class="actions">
        <button type="button" class="button" onClick={dismiss(done)}>
          Got it
        </button>
        <button type="button" class="plain" onClick={dismiss(() => setHinting("off"))}>
          No more hints
        </button>
      </div>
    </section>
  );
}

/** Explains each idea the first time that it comes up. A hint stays until it is dismissed, or an order is given. */
export function Hints({ session }: { session: Session }) {
  const { scene, prompt } = session.view.value;
  const keyOf = ({ topic }: Hint) => `${session.board.game} ${topic}`;
  const hint = hinting.value === "on" ? scene.hints.find((other) => !seen.has(keyOf(other))) : undefined;
  const asked = prompt?.id;
  const key = hint && asked !== undefined ? keyOf(hint) : undefined;
  useEffect(
    () => () => {
      if (key && session.view.peek().prompt?.id !== asked) seen.add(key);
    },
    [key, asked],
  );
  return hint && key ? <Note hint={hint} done={() => seen.add(key)} /> : null;
}

import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";

/** Mail programs break a long link over lines, and may quote them or put brackets round it. */
const fragmentIn = (pasted: string) => pasted.replace(/\s|>/g, "").match(/#\/(shared|odds)\b.*/)?.[0];

/** Opens a link from any other Grapeshot in this one. */
export function OpenLink() {
  const [pasted, setPasted] = useState<string>();
  const fragment = fragmentIn(pasted ?? "");
  const open = (event: Event) => {
    event.preventDefault();
    if (fragment) location.hash = fragment;
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setPasted("")}>
        Open a link…
      </button>
      {pasted !== undefined && (
        <Dialog title="Open a link" onClose={() => setPasted(undefined)}>
          <form class="stack" onSubmit={open}>
            <label class="field">
              Paste a link to a scenario, a replay or some odds
              <textarea rows={3} value={pasted} onInput={({ currentTarget }) => setPasted(currentTarget.value)} />
            </label>
            <div class="actions">
              <button type="submit" class="button primary" disabled={!fragment}>
                Open it
              </button>
              <p class="refusal" role="alert">
                {pasted && !fragment && "That is not a link that was made with Share."}
              </p>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}

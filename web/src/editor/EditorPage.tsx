import { useEffect, useState } from "preact/hooks";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { capitalised } from "../ui/words";
import { DraftTable } from "./DraftTable";
import { EditorBar } from "./EditorBar";
import { EditorPanel } from "./EditorPanel";
import { type Editor, forgetEditor, openEditor } from "./editor";
import { createScenario } from "./files";

function useUndoKeys(editor: Editor) {
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || document.querySelector("dialog[open]"))
        return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) editor.redo();
      else editor.undo();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [editor]);
}

/** Shown when the host refuses a save. The work stays on the page, with other ways to save it. */
function NotKept({ editor, onReopen }: { editor: Editor; onReopen(): void }) {
  const refusal = editor.autosaver.refusal.value;
  if (!refusal) return null;
  const clashes = refusal.field === "edition";
  const keepCopy = async () => {
    const before = location.hash;
    const { document, autosaver } = editor;
    await createScenario({ document, comments_from: autosaver.commentsFor(document) });
    if (location.hash !== before) forgetEditor(editor.scenario);
  };
  return (
    <div class="not-kept paper" role="alert">
      <p>Your last changes are not kept. {capitalised(refusal.message)}.</p>
      <button
        type="button"
        class="button primary"
        onClick={clashes ? keepCopy : () => editor.autosaver.save(editor.document)}
      >
        {clashes ? "Keep mine as a new scenario" : "Try again"}
      </button>
      <button type="button" class="button" onClick={onReopen}>
        Drop my changes
      </button>
    </div>
  );
}

function Workbench({ editor, onReopen }: { editor: Editor; onReopen(): void }) {
  useTitle(String(editor.document.title ?? ""));
  useUndoKeys(editor);
  useEffect(() => editor.lookOverSoon(), [editor, host.link.value]);
  return (
    <main class={`editor on-${editor.tab.value}`}>
      <EditorBar editor={editor} />
      <NotKept editor={editor} onReopen={onReopen} />
      <EditorPanel editor={editor} />
      <DraftTable editor={editor} />
    </main>
  );
}

export function EditorPage({ scenario }: { scenario: string }) {
  const [openings, setOpenings] = useState(0);
  const { answer, failure } = useAnswer(() => openEditor(scenario), openings, { lasting: true });
  const reopen = () => {
    forgetEditor(scenario);
    setOpenings(openings + 1);
  };
  return answer ? <Workbench key={answer} editor={answer} onReopen={reopen} /> : <Waiting failure={failure} />;
}

import { useState } from "preact/hooks";
import type { Problem } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { FileProblems } from "./FileProblems";
import { openScenarioFile } from "./files";

export function OpenScenario() {
  const [unread, setUnread] = useState<{ name: string; problems: Problem[] }>();
  const open = async (file: File) => {
    const problems = await openScenarioFile(file);
    setUnread(problems && { name: file.name, problems });
  };
  return (
    <>
      <FileButton onFile={open}>Open a scenario file…</FileButton>
      {unread && (
        <Dialog title="That file was not opened" onClose={() => setUnread(undefined)}>
          <div class="stack">
            <p>Put these right in “{unread.name}”, and open it again. Nothing here has changed.</p>
            <FileProblems problems={unread.problems} line="Line" kind="errors" />
          </div>
        </Dialog>
      )}
    </>
  );
}

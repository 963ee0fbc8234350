import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Rulebook } from "../rules/Rulebook";
import { focusTable } from "../table/focus";
import { IconButton } from "../ui/Icon";
import { closePanel, panel } from "./panel";

function close() {
  closePanel();
  focusTable();
}

/** The rulebook while it is open, and otherwise the scores and the log. */
export function SidePanel({ game, children }: { game: string; children: ComponentChildren }) {
  const page = panel.value;
  useEffect(() => closePanel, []);
  return (
    <aside class={`panel paper showing-${page ?? "usual"}`} aria-label={page === "rules" ? "Rules" : "Scores and log"}>
      {page && (
        <div class="panel-head">
          <h2>{page === "rules" ? "Rules" : "Scores and log"}</h2>
          <IconButton icon="close" label="Back to the table" onClick={close} />
        </div>
      )}
      {page === "rules" ? <Rulebook game={game} /> : children}
    </aside>
  );
}

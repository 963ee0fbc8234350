import { useRef, useState } from "preact/hooks";
import { textureOf } from "../art/terrain/Ground";
import type { EditorTab, EditorTool, TerrainKind } from "../protocol";
import { focusTable } from "../table/focus";
import { CampaignTab } from "./CampaignTab";
import type { Editor } from "./editor";
import { isShown, namesAt, partsOf } from "./entries";
import { Field, Fields } from "./Fields";
import { HouseRules } from "./HouseRules";
import { RosterDialog } from "./RosterDialog";
import { SideChoice } from "./SideChoice";
import { TracingTools } from "./Tracing";

const TABS: Record<EditorTab, string> = {
  table: "Table",
  forces: "Forces",
  objectives: "Objectives",
  events: "Events",
  story: "Story",
  campaign: "Campaign",
  rules: "House rules",
};

function ToolButton({ editor, tool }: { editor: Editor; tool: EditorTool }) {
  const chosen = editor.tool.value === tool;
  const [terrain] = namesAt(tool.adds, ["table", "features", "kind"]);
  const choose = () => {
    editor.tool.value = chosen ? undefined : tool;
    if (!chosen) focusTable();
  };
  return (
    <button type="button" class="button small tool" aria-pressed={chosen} onClick={choose}>
      {terrain && (
        <svg class={`swatch is-${terrain}`} viewBox="0 0 2 2" preserveAspectRatio="none" aria-hidden="true">
          <rect width={2} height={2} fill={textureOf(terrain as TerrainKind)} />
        </svg>
      )}
      {tool.label}
    </button>
  );
}

function Tools({ editor, tab }: { editor: Editor; tab: EditorTab }) {
  const [pasting, setPasting] = useState(false);
  const tools = editor.form.tools.filter((tool) => tool.tab === tab);
  if (tools.length === 0) return null;
  return (
    <section class="palette" aria-label="Put on the table">
      {tab === "forces" && <SideChoice editor={editor} />}
      <div>
        {tools.map((tool) => (
          <ToolButton key={tool.label} editor={editor} tool={tool} />
        ))}
        {tab === "forces" && (
          <button type="button" class="button small" onClick={() => setPasting(true)}>
            Paste a roster…
          </button>
        )}
      </div>
      {pasting && <RosterDialog editor={editor} onClose={() => setPasting(false)} />}
    </section>
  );
}

export function EditorPanel({ editor }: { editor: Editor }) {
  const tab = editor.tab.value;
  const sheet = useRef<HTMLDivElement>(null);
  const turnTo = (next: EditorTab) => {
    editor.tool.value = undefined;
    editor.selection.value = [];
    editor.tab.value = next;
    sheet.current?.scrollTo(0, 0);
  };
  const fields = partsOf(editor.root.value).filter((entry) => entry.field.tab === tab && isShown(entry));
  return (
    <section class="editor-panel paper" aria-label="The scenario">
      <nav aria-label="Parts of the scenario">
        {Object.entries(TABS).map(([name, label]) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => turnTo(name as EditorTab)}>
            {label}
          </button>
        ))}
      </nav>
      <div ref={sheet} class="editor-sheet">
        <Tools editor={editor} tab={tab} />
        {tab === "table" && <TracingTools editor={editor} />}
        {tab === "rules" ? (
          <HouseRules editor={editor} />
        ) : tab === "campaign" ? (
          <CampaignTab editor={editor} />
        ) : (
          <div class="form">
            {fields.map((entry) => {
              const Kind = entry.field.key === "table" ? Fields : Field;
              return <Kind key={entry.field.key} editor={editor} entry={entry} />;
            })}
          </div>
        )}
      </div>
    </section>
  );
}

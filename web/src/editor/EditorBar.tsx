import { useState } from "preact/hooks";
import { playAtOnce, SetUp } from "../front/SetUp";
import { host, Refusal } from "../host/host";
import { storageTrouble } from "../host/storage";
import type { ScenarioCard } from "../protocol";
import { links } from "../route";
import { BETWEEN_FILES, pack } from "../share/packing";
import { Share } from "../share/Share";
import { Icon, IconButton } from "../ui/Icon";
import { report } from "../ui/notice";
import type { Editor } from "./editor";
import { pathOf } from "./entries";
import { withoutToml } from "./Flaws";
import { saveScenario } from "./files";

/**
 * Waits until the scenario is stored, and calls `then` with it. If it cannot be played, shows its first problem
 * instead.
 */
async function whenPlayable(editor: Editor, then: (card: ScenarioCard) => void) {
  try {
    const flaw = (await editor.lookOver()).problems.find(({ stops_play }) => stops_play);
    if (flaw) {
      editor.select(pathOf(flaw.field));
      throw new Refusal(`Put this right first. ${withoutToml(flaw.message)}`);
    }
    if (!(await editor.autosaver.settled())) throw new Refusal("Your last changes have not been kept.");
    then(await host.ask({ type: "get_scenario", scenario: editor.scenario, settings: [] }, "scenario_card"));
  } catch (error) {
    report(error);
  }
}

export function EditorBar({ editor }: { editor: Editor }) {
  const [settingUp, setSettingUp] = useState<ScenarioCard>();
  const { scenario, document, autosaver } = editor;
  const { past, future } = editor.history.value;
  const asFiles = () =>
    host.ask(
      { type: "download_scenario", document, comments_from: autosaver.commentsFor(document), with_sequels: true },
      "downloaded",
    );
  const download = () => asFiles().then(saveScenario).catch(report);
  const fragment = async () => {
    const { text, sequels = [] } = await asFiles();
    return links.shared("scenario", await pack([text, ...sequels.map((sequel) => sequel.text)].join(BETWEEN_FILES)));
  };
  const visit = (link: string) => () => {
    location.hash = link;
  };
  const uses: [string, (card: ScenarioCard) => void][] = [
    ["Odds", visit(links.odds(scenario))],
    ["Print", visit(links.handouts(scenario))],
    ["Play-test", visit(links.lab(scenario))],
    ["Set up…", setSettingUp],
    ["Play", playAtOnce],
  ];
  return (
    <header class="editor-bar">
      <a class="icon-button" href={links.front} aria-label="Front page" title="Front page">
        <Icon name="home" />
      </a>
      <h1>
        <button type="button" title="Change the title" onClick={() => editor.select(["title"])}>
          {String(document.title || "Untitled")}
        </button>
      </h1>
      <p class="quiet keeping">
        <span class="roomy">{editor.form.title} · </span>
        {autosaver.refusal.value || storageTrouble.value
          ? "Not kept"
          : autosaver.behind.value
            ? "Keeping…"
            : "All kept"}
      </p>
      <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={() => editor.undo()} />
      <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={() => editor.redo()} />
      <IconButton icon="download" label="Download" worded onClick={download} />
      <div class="uses">
        <Share what={document.campaign ? "this scenario and its sequels" : "this scenario"} fragment={fragment} />
        {uses.map(([label, use]) => (
          <button
            key={label}
            type="button"
            class={use === playAtOnce ? "button primary" : "button"}
            onClick={() => whenPlayable(editor, use)}
          >
            {label}
          </button>
        ))}
      </div>
      {settingUp && <SetUp scenario={settingUp} onClose={() => setSettingUp(undefined)} />}
    </header>
  );
}

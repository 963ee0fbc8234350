import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { host } from "../host/host";
import { Curtain } from "../hud/Curtain";
import { Result } from "../hud/Result";
import { Settings } from "../hud/Settings";
import { TopBar } from "../hud/TopBar";
import type { Session } from "../match/session";
import { GameOverButtons } from "../multiplayer/GameOverButtons";
import { SaveDialog } from "../multiplayer/SaveDialog";
import { UndoDialog } from "../multiplayer/UndoDialog";
import { CautionDialog } from "../orders/CautionDialog";
import { SpeechDialog } from "../orders/SpeechDialog";
import { Log } from "../panel/Log";
import { Scores } from "../panel/Scores";
import { SidePanel } from "../panel/SidePanel";
import { useTurnBell } from "../sound/useTurnBell";
import { useKeys } from "../table/keys";
import { Confirm } from "../ui/Confirm";
import { Icon, IconButton } from "../ui/Icon";
import { request } from "../ui/notice";
import { sidesOf } from "../ui/sides";
import { useTitle } from "../ui/useTitle";
import { Assistant } from "./assistant";
import { PhoneLink } from "./PhoneLink";
import { Records } from "./Records";
import { Turn } from "./Turn";

type Tab = "turn" | "records";

function Tools({ assistant, leaf, onLeaf }: { assistant: Assistant; leaf: Tab; onLeaf(leaf: Tab): void }) {
  const { session } = assistant;
  const typed = session.view.value.typists.length > 0;
  const tab = (name: Tab, label: string) => (
    <button type="button" class="leaf" aria-pressed={leaf === name} onClick={() => onLeaf(name)}>
      {label}
    </button>
  );
  return (
    <div class="assistant-tools">
      {tab("turn", "Turn")}
      {tab("records", "Records")}
      <button
        type="button"
        class="dice-switch"
        role="switch"
        aria-checked={typed}
        onClick={() => request({ type: "set_dice", sides: session.attendance.peek().holds, typed: !typed })}
      >
        Real dice
      </button>
      <button type="button" class="undo" disabled={assistant.orders.value === 0} onClick={() => assistant.undo()}>
        <Icon name="undo" /> Undo
      </button>
    </div>
  );
}

function UndoDoubt({ assistant }: { assistant: Assistant }) {
  if (!assistant.doubtingUndo.value) return null;
  const close = () => {
    assistant.doubtingUndo.value = false;
  };
  return (
    <Confirm
      title="Undo the last step?"
      yes="Take it back"
      no="Let it stand"
      onYes={() => assistant.undo({ sure: true })}
      onClose={close}
    >
      All that came of it goes too, so put back any figures that were moved or taken off. Dice and cards will fall
      afresh, and the log will say so.
    </Confirm>
  );
}

/** A game whose figures stand on a real table. It has no map, since nobody says where they are. */
export function AssistantPage({ session }: { session: Session }) {
  const { board, stage } = session;
  const assistant = useMemo(() => new Assistant(session), [session]);
  const { command } = assistant;
  const [leaf, setLeaf] = useState<Tab>("turn");
  const [sheet, setSheet] = useState<"settings" | "save" | "result" | "phone">();
  const close = () => setSheet(undefined);

  useTitle(board.title);
  useTurnBell(session);
  useLayoutEffect(() => assistant.follow(), [assistant]);
  useEffect(() => session.over.subscribe((over) => over && setSheet("result")), [session]);
  useKeys(useMemo(() => ({ u: () => assistant.undo() }), [assistant]));

  return (
    <div class="match assistant">
      <TopBar board={board} stage={stage}>
        {host.isOurs && !host.isInBrowser && (
          <IconButton icon="phone" label="On a phone" worded onClick={() => setSheet("phone")} />
        )}
        <IconButton icon="settings" label="Settings" worded onClick={() => setSheet("settings")} />
      </TopBar>
      <main class={`table-side showing-${leaf}`}>
        <Tools assistant={assistant} leaf={leaf} onLeaf={setLeaf} />
        <Turn assistant={assistant} onResult={() => setSheet("result")} />
        <Records session={session} />
      </main>
      <SidePanel game={board.game}>
        <div class="ledger-buttons">
          <button type="button" class="button" onClick={() => setSheet("save")}>
            Replay or download
          </button>
        </div>
        <Scores board={board} stage={stage} seat={session.view.value.seat} note={() => "On the table"} />
        <Log log={command.privacy.log} sides={sidesOf(board)} />
      </SidePanel>
      <SpeechDialog command={command} />
      <CautionDialog command={command} />
      <UndoDoubt assistant={assistant} />
      <UndoDialog session={session} />
      {command.privacy.curtained.value && <Curtain command={command} />}
      {sheet === "settings" && <Settings session={session} onClose={close} />}
      {sheet === "phone" && <PhoneLink title={board.title} onClose={close} />}
      {sheet === "save" && <SaveDialog session={session} onClose={close} />}
      {sheet === "result" && (
        <Result session={session} onClose={close}>
          <GameOverButtons session={session} />
        </Result>
      )}
    </div>
  );
}

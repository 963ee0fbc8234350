import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../host/useAnswer";
import { CommandBar } from "../hud/CommandBar";
import { Help } from "../hud/Help";
import { Overlays } from "../hud/Overlays";
import { Result } from "../hud/Result";
import { Settings } from "../hud/Settings";
import { TableTools } from "../hud/TableTools";
import { TopBar } from "../hud/TopBar";
import { Controls } from "../orders/controls";
import { GroundMarks } from "../orders/GroundMarks";
import { playKeys } from "../orders/keys";
import { PreviewMarks } from "../orders/PreviewMarks";
import { SpeechDialog } from "../orders/SpeechDialog";
import { Chat } from "../panel/Chat";
import { Log } from "../panel/Log";
import { togglePanel } from "../panel/panel";
import { Scores } from "../panel/Scores";
import { SidePanel } from "../panel/SidePanel";
import { Captions } from "../playback/Captions";
import { useKeys } from "../table/keys";
import { TableView } from "../table/TableView";
import { Tray } from "../tray/Tray";
import { IconButton } from "../ui/Icon";
import { sidesOf } from "../ui/sides";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { Session } from "./session";

function Ledger({ session }: { session: Session }) {
  const { seat } = session.view.value;
  return (
    <>
      <Scores opened={session.opened} stage={session.stage} seat={seat} />
      {seat !== undefined && <Chat side={seat} />}
      <Log log={session.log} sides={sidesOf(session.board)} />
    </>
  );
}

function Match({ session }: { session: Session }) {
  const { board, stage } = session;
  const [sheet, setSheet] = useState<"help" | "settings" | "result">();
  const closeSheet = () => setSheet(undefined);
  const controls = useMemo(() => new Controls(session), [session]);
  const { camera, command, hand } = controls;

  useTitle(board.title);
  useLayoutEffect(() => controls.follow(), [controls]);
  useEffect(() => session.over.subscribe((over) => over && setSheet("result")), [session]);
  useKeys(
    useMemo(() => ({ ...playKeys(controls), "?": () => setSheet("help"), b: () => togglePanel("rules") }), [controls]),
  );

  return (
    <div class="match">
      <TopBar board={board} stage={stage}>
        <IconButton icon="settings" label="Settings" worded onClick={() => setSheet("settings")} />
        <IconButton icon="help" label="Help" worded onClick={() => setSheet("help")} />
      </TopBar>
      <main class="play">
        <div class="table-area">
          <TableView
            board={board}
            stage={stage}
            camera={camera}
            hand={hand}
            visits={controls.visits}
            roles={command.roles}
            vesselRoles={command.vesselRoles}
            under={<GroundMarks controls={controls} />}
            over={<PreviewMarks controls={controls} />}
          />
          <Captions stage={stage} sides={sidesOf(board)} />
          <TableTools controls={controls} />
          <Overlays controls={controls} />
        </div>
        <Tray controls={controls} />
        <CommandBar command={command} onResult={() => setSheet("result")} />
      </main>
      <SidePanel game={board.game}>
        <Ledger session={session} />
      </SidePanel>
      <SpeechDialog command={command} />
      {sheet === "help" && <Help board={board} onClose={closeSheet} />}
      {sheet === "settings" && <Settings session={session} onClose={closeSheet} />}
      {sheet === "result" && <Result session={session} onClose={closeSheet} />}
    </div>
  );
}

export function MatchPage({ match }: { match: string }) {
  const { answer: session, failure } = useAnswer(() => Session.open(match), match);
  return session ? <Match session={session} /> : <Waiting failure={failure} />;
}

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { HowItWasWon } from "../advice/HowItWasWon";
import { Suggestion } from "../advice/Suggestion";
import { AssistantPage } from "../assistant/AssistantPage";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { Announcements } from "../hud/Announcements";
import { CommandBar } from "../hud/CommandBar";
import { Help } from "../hud/Help";
import { Overlays } from "../hud/Overlays";
import { Result } from "../hud/Result";
import { Settings } from "../hud/Settings";
import { TableTools } from "../hud/TableTools";
import { AfterLesson } from "../learning/AfterLesson";
import { Guide } from "../learning/Guide";
import { LessonMark } from "../learning/Lesson";
import { isLesson } from "../learning/steps";
import { GameOverButtons } from "../multiplayer/GameOverButtons";
import { Invitations } from "../multiplayer/Invitations";
import { News } from "../multiplayer/News";
import { PingMarks } from "../multiplayer/PingMarks";
import { Players } from "../multiplayer/Players";
import { SaveDialog } from "../multiplayer/SaveDialog";
import { Seating } from "../multiplayer/Seating";
import { peopleElsewhere } from "../multiplayer/seats";
import { UndoDialog } from "../multiplayer/UndoDialog";
import { Controls } from "../orders/controls";
import { GroundMarks } from "../orders/GroundMarks";
import { PreviewDock } from "../orders/PreviewDock";
import { PreviewMarks } from "../orders/PreviewMarks";
import { SpeechDialog } from "../orders/SpeechDialog";
import { togglePanel } from "../panel/panel";
import { SidePanel } from "../panel/SidePanel";
import { Captions } from "../playback/Captions";
import { RefereeBar } from "../referee/RefereeBar";
import { RefereeMarks } from "../referee/RefereeMarks";
import { links, redirect } from "../route";
import { useKeys } from "../table/keys";
import { TableView } from "../table/TableView";
import { Tray } from "../tray/Tray";
import { isPhone } from "../ui/device";
import { sidesOf } from "../ui/sides";
import { Waiting } from "../ui/Waiting";
import { MatchBar, type Sheet } from "./MatchBar";
import { MatchPanel } from "./MatchPanel";
import { Session } from "./session";
import { restoreStanding } from "./standing";
import { fresh } from "./start";
import { Tools } from "./tools";

/** A new game with seats to hand out opens on its links. A campaign's guests follow it without them. */
const isInviting = ({ isNew, attendance }: Session) =>
  isNew && host.isOurs && !fresh.isNextLeg && peopleElsewhere(attendance.peek()).length > 0;

function Match({ session }: { session: Session }) {
  const { board, stage } = session;
  const [sheet, setSheet] = useState<Sheet | undefined>(isInviting(session) ? "players" : undefined);
  const closeSheet = () => setSheet(undefined);
  const controls = useMemo(() => new Controls(session), [session]);
  const tools = useMemo(() => new Tools(controls), [controls]);
  const { camera, command } = controls;
  const PlayersSheet = host.isInBrowser ? Seating : host.isOurs ? Invitations : Players;

  useLayoutEffect(() => tools.follow(), [tools]);
  useLayoutEffect(() => controls.follow(), [controls]);
  useEffect(() => session.over.subscribe((over) => over && setSheet("result")), [session]);
  const suggest = () => {
    if (session.prompt.peek()) setSheet("suggestion");
  };
  useKeys(
    useMemo(
      () => ({ ...tools.keys(), "?": () => setSheet("help"), b: () => togglePanel("rules"), h: suggest }),
      [tools],
    ),
  );

  return (
    <div class={host.identity.value?.role === "spectator" ? "match projector" : "match"}>
      <MatchBar session={session} open={setSheet} />
      <Guide command={command} />
      <main class="play">
        <div class="table-area">
          <TableView
            board={board}
            stage={stage}
            camera={camera}
            input={tools}
            visits={controls.visits}
            roles={command.roles}
            vesselRoles={command.vesselRoles}
            under={
              <>
                <GroundMarks controls={controls} />
                <LessonMark command={command} />
              </>
            }
            over={
              <>
                <PreviewMarks controls={controls} />
                <RefereeMarks referee={tools.referee} />
                <PingMarks session={session} pings={tools.pings} camera={camera} />
              </>
            }
          />
          <Captions stage={stage} camera={camera} sides={sidesOf(board)}>
            <Announcements command={command} />
          </Captions>
          <TableTools controls={controls} tools={tools} onSuggest={suggest} />
          <Overlays controls={controls} />
          <News session={session} onInvite={() => setSheet("players")} />
        </div>
        <Tray controls={controls} isOverlooked={sheet === "players"} />
        {session.refereeing.value ? (
          <RefereeBar referee={tools.referee} />
        ) : (
          <CommandBar controls={controls} onResult={() => setSheet("result")} />
        )}
        {isPhone.value && <PreviewDock controls={controls} />}
      </main>
      <SidePanel game={board.game}>
        <MatchPanel command={command}>
          <button type="button" class="button" onClick={() => setSheet("players")}>
            Players
          </button>
          <button type="button" class="button" onClick={() => setSheet("save")}>
            Save
          </button>
        </MatchPanel>
      </SidePanel>
      <SpeechDialog command={command} />
      <UndoDialog session={session} />
      {sheet === "help" && <Help board={board} onClose={closeSheet} />}
      {sheet === "settings" && <Settings session={session} onClose={closeSheet} />}
      {sheet === "players" && <PlayersSheet session={session} onClose={closeSheet} />}
      {sheet === "save" && <SaveDialog session={session} onClose={closeSheet} />}
      {sheet === "result" && (
        <Result session={session} onClose={closeSheet}>
          {host.isOurs && isLesson(session) && <AfterLesson board={board} />}
          <GameOverButtons session={session}>
            <button type="button" class="button" onClick={() => setSheet("review")}>
              How it was won
            </button>
          </GameOverButtons>
        </Result>
      )}
      {sheet === "suggestion" && <Suggestion session={session} onClose={closeSheet} />}
      {sheet === "review" && <HowItWasWon board={board} onClose={() => setSheet("result")} />}
    </div>
  );
}

export function MatchPage({ match }: { match: string }) {
  const { answer: session, failure } = useAnswer(() => Session.open(match), match, { lasting: true });
  const [recording, lost] = [session?.opened.recording, session?.feed.failure.value];
  useEffect(() => {
    if (recording) redirect(links.replay(match));
  }, [recording]);
  useEffect(() => {
    if (session?.isNew) restoreStanding(session);
  }, [session]);
  if (!session || recording || lost) return <Waiting failure={failure ?? lost} />;
  return session.opened.real_table ? <AssistantPage session={session} /> : <Match session={session} />;
}

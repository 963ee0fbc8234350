import type { ComponentChildren } from "preact";
import { Hints, isCramped } from "../learning/Hints";
import { Presence } from "../multiplayer/Presence";
import { Seals } from "../multiplayer/Seals";
import { hasVoice } from "../multiplayer/seats";
import type { Command } from "../orders/command";
import { Chat } from "../panel/Chat";
import { Log } from "../panel/Log";
import { Scores } from "../panel/Scores";
import { sidesOf } from "../ui/sides";

/** The scores, the log and the chat. Its `children` are buttons that a narrow top bar has no room for. */
export function MatchPanel({ command, children }: { command: Command; children: ComponentChildren }) {
  const { session, privacy } = command;
  const { seat, seals } = session.view.value;
  return (
    <>
      <div class="ledger-buttons cramped">{children}</div>
      <Scores
        board={session.board}
        stage={session.stage}
        seat={seat}
        note={(side) => <Presence feed={session.feed} side={side} />}
      />
      {!isCramped.value && <Hints command={command} />}
      {hasVoice(session.attendance.value) && <Chat session={session} />}
      <Seals seals={seals} />
      <Log log={privacy.log} sides={sidesOf(session.board)} />
    </>
  );
}

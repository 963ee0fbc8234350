import { TopBar } from "../hud/TopBar";
import { useTurnAlerts } from "../multiplayer/TurnAlerts";
import { useUnread } from "../multiplayer/useUnread";
import { useTurnBell } from "../sound/useTurnBell";
import { IconButton } from "../ui/Icon";
import { useTitle } from "../ui/useTitle";
import type { Session } from "./session";

export type Sheet = "help" | "settings" | "result" | "players" | "save" | "suggestion" | "review";

export function MatchBar({ session, open }: { session: Session; open(sheet: Sheet): void }) {
  const { board, stage, feed } = session;
  useTitle(board.title, feed.wanted.value);
  useTurnAlerts(session);
  useTurnBell(session);
  return (
    <TopBar board={board} stage={stage} unread={useUnread(session)}>
      <IconButton icon="people" label="Players" worded class="icon-button roomy" onClick={() => open("players")} />
      <IconButton icon="download" label="Save" worded class="icon-button roomy" onClick={() => open("save")} />
      <IconButton icon="settings" label="Settings" worded onClick={() => open("settings")} />
      <IconButton icon="help" label="Help" worded onClick={() => open("help")} />
    </TopBar>
  );
}

import type { ComponentChildren } from "preact";
import { host } from "../host/host";
import { isLesson } from "../learning/steps";
import type { Session } from "../match/session";
import { continueCampaign, startMatch } from "../match/start";
import { download } from "../replay/file";
import { links } from "../route";
import { ShareReplay } from "../share/Share";
import { Seals } from "./Seals";

/** The buttons for a finished game. Only the host can start another. */
export function GameOverButtons({ session, children }: { session: Session; children?: ComponentChildren }) {
  const { match, board, opened } = session;
  const { chairs, continued, sequel } = session.attendance.value;
  const goesOn = sequel?.scenario !== undefined;
  const away = chairs.flatMap((chair, side) => (chair.away && chair.player === "person" ? [side] : []));
  const again = () =>
    startMatch({
      scenario: board.scenario,
      players: session.players.peek(),
      settings: opened.settings,
      away,
      typists: session.view.peek().typists,
      real_table: opened.real_table,
      again: match,
    });
  return (
    <>
      <Seals seals={session.view.value.seals} />
      <div class="actions pinned">
        {goesOn && (
          <button
            type="button"
            class="button primary"
            disabled={!host.isOurs && !continued}
            onClick={() => continueCampaign(match)}
          >
            {host.isOurs || continued ? "Next scenario" : "The host starts the next scenario"}
          </button>
        )}
        <a class="button" href={links.replay(match)}>
          Replay
        </a>
        <a class="button" href={links.report(match)}>
          Battle report
        </a>
        {children}
        {host.isOurs && (
          <button type="button" class={goesOn || isLesson(session) ? "button" : "button primary"} onClick={again}>
            Play again
          </button>
        )}
        <button type="button" class="button" onClick={download}>
          Download
        </button>
        <ShareReplay />
        {host.isOurs && (
          <a class="button" href={links.front}>
            Front page
          </a>
        )}
      </div>
    </>
  );
}

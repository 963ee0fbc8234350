import { saveGame } from "../backup/backup";
import { host } from "../host/host";
import { storageTrouble } from "../host/storage";
import type { Session } from "../match/session";
import { download } from "../replay/file";
import { links } from "../route";
import { ShareReplay } from "../share/Share";
import { Dialog } from "../ui/Dialog";
import { report } from "../ui/notice";
import { Seals } from "./Seals";
import { peopleElsewhere } from "./seats";

export function SaveDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { outcome, seals } = session.view.value;
  // Only offer the whole save when nobody plays elsewhere, since it has every side's secrets.
  const mayMove = !outcome && host.isOurs && peopleElsewhere(session.attendance.value).length === 0;
  return (
    <Dialog title="Save and replay" onClose={onClose}>
      <div class="saving stack">
        <p>
          {!storageTrouble.value && "Every order is saved as it is given. "}A download is one file, which any Grapeshot
          opens from its front page.
          {!outcome && " Until the game is over, it holds only what this screen may know."}
        </p>
        <div class="actions">
          <a class="button primary" href={links.replay(session.match)}>
            Replay
          </a>
          <button type="button" class="button" onClick={download}>
            Download
          </button>
          {outcome && <ShareReplay />}
          {mayMove && (
            <button type="button" class="button" onClick={() => saveGame(session.match).catch(report)}>
              Save to play on elsewhere
            </button>
          )}
        </div>
        <Seals seals={seals} open />
      </div>
    </Dialog>
  );
}

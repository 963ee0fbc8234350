import type { Session } from "../match/session";
import { download } from "../replay/file";
import { links } from "../route";
import { Dialog } from "../ui/Dialog";
import { Seals } from "./Seals";

export function Record({ session, onClose }: { session: Session; onClose(): void }) {
  const { outcome, seals } = session.view.value;
  return (
    <Dialog title="The record" onClose={onClose}>
      <div class="record stack">
        <p>
          Every order is saved as it is given. A download is one file, which any Grapeshot opens from its front page.
          {!outcome && " Until the game is over, it holds only what this screen may know."}
        </p>
        <div class="actions">
          <a class="button primary" href={links.replay(session.match)}>
            Replay
          </a>
          <button type="button" class="button" onClick={download}>
            Download
          </button>
        </div>
        <Seals seals={seals} open />
      </div>
    </Dialog>
  );
}

import { useEffect, useState } from "preact/hooks";
import { backUp, saveGame } from "../backup/backup";
import { host } from "../host/host";
import { storageTrouble } from "../host/storage";
import { isStarting } from "../match/start";
import { route } from "../route";
import { IconButton } from "../ui/Icon";
import { report } from "../ui/notice";
import { isOutOfDate } from "./offline";

const CAUSES = { full: "This browser’s storage is full", denied: "This browser is not letting Grapeshot store games" };

const warn = (event: Event) => event.preventDefault();

function StorageWarning() {
  const [dismissedAt, setDismissedAt] = useState<string[]>();
  const [trouble, [page, match]] = [storageTrouble.value, route.value];
  useEffect(() => {
    if (trouble) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [trouble]);
  if (!trouble || dismissedAt === route.value) return null;
  const atGame = (page === "match" || page === "replay") && match;
  return (
    <p class="notice paper">
      <span>{CAUSES[trouble]}. You can play on, but what you do will be gone when this page closes.</span>
      <button type="button" class="button" onClick={() => (atGame ? saveGame(atGame) : backUp()).catch(report)}>
        {atGame ? "Save as a file" : "Back up to a file"}
      </button>
      <IconButton icon="close" label="Dismiss" onClick={() => setDismissedAt(route.value)} />
    </p>
  );
}

/** A game in hand is never interrupted for an update, and nor is one that is only in memory. */
function UpdateNotice() {
  if (!isOutOfDate.value || route.value[0] || storageTrouble.value) return null;
  return (
    <p class="notice paper">
      <span>A new version of Grapeshot is ready. Your games go with you.</span>
      <button type="button" class="button" onClick={() => location.reload()}>
        Use it now
      </button>
    </p>
  );
}

/** The front page shows before the engine has arrived, and a game can be asked for then. */
const EngineNotice = () =>
  isStarting.value && host.link.value !== "up" ? <p class="notice paper">Your game will start in a moment…</p> : null;

export function Warnings() {
  return (
    <>
      <StorageWarning />
      <UpdateNotice />
      <EngineNotice />
    </>
  );
}

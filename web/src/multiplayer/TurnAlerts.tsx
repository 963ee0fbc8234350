import { useEffect, useState } from "preact/hooks";
import type { Session } from "../match/session";

const BUZZ_MS = 200;

// A page that came over plain HTTP from another device has no notifications.
const permission = () => ("Notification" in self && isSecureContext ? Notification.permission : "denied");

const hasPeopleElsewhere = ({ attendance }: Session) =>
  attendance.value.chairs.some(({ player }, side) => player === "person" && !attendance.value.holds.includes(side));

function notify(title: string): Notification | undefined {
  if (!document.hidden || permission() !== "granted") return undefined;
  try {
    return new Notification("Your turn", { body: title, tag: "grapeshot-turn" });
  } catch {
    // Chrome on Android lets only a service worker do this, and there the buzz has to serve.
    return undefined;
  }
}

/** In a game with people elsewhere, says when a decision comes to this screen. */
export function useTurnAlerts(session: Session) {
  const isWanted = session.feed.wanted.value && hasPeopleElsewhere(session);
  useEffect(() => {
    if (!isWanted) return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    const shown = notify(session.board.title);
    shown?.addEventListener("click", () => focus());
    return () => shown?.close();
  }, [isWanted]);
}

export function AllowAlerts({ session }: { session: Session }) {
  const [answer, setAnswer] = useState(permission);
  if (answer !== "default" || !hasPeopleElsewhere(session)) return null;
  return (
    <div class="actions">
      <button type="button" class="button" onClick={() => Notification.requestPermission().then(setAnswer)}>
        Notify me when it is my turn
      </button>
    </div>
  );
}

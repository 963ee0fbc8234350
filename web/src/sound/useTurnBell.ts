import { useEffect } from "preact/hooks";
import type { Session } from "../match/session";
import { playSound } from "./speaker";

/** Rings when a side at this screen is asked, after another side has played. */
export function useTurnBell(session: Session) {
  useEffect(() => {
    let asked = session.view.peek().prompt?.side;
    return session.view.subscribe(({ prompt, rolling }) => {
      if (rolling) return;
      if (prompt && prompt.side !== asked) playSound("turn");
      asked = prompt?.side;
    });
  }, [session]);
}

import { useRef } from "preact/hooks";
import type { Controls } from "../orders/controls";
import { HandOfCards } from "./HandOfCards";
import { PrivateBriefing } from "./PrivateBriefing";
import { Roster } from "./Roster";

/** What a player keeps at the table's edge: cards, papers and a roster. Once needed it stays, or the table would jump. */
export function Tray({ controls, isOverlooked }: { controls: Controls; isOverlooked: boolean }) {
  const { session, command } = controls;
  const { seat, scene } = session.view.value;
  const needed = useRef(false);
  needed.current ||= seat !== undefined && scene.hands.length + scene.briefings.length > 0;
  if (!needed.current) return null;
  return (
    <div class="tray">
      <div class="belongings">
        <PrivateBriefing command={command} isOverlooked={isOverlooked} />
        <HandOfCards command={command} />
        <Roster controls={controls} />
      </div>
    </div>
  );
}

import { useEffect, useState } from "preact/hooks";
import { StandingOrders } from "../hud/StandingOrders";
import type { Command } from "../orders/command";
import { Aims, Stances } from "../panel/Aims";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Seen } from "../ui/memory";
import { Paragraphs } from "../ui/Paragraphs";
import { sideOf } from "../ui/sides";
import { capitalised } from "../ui/words";

const briefed = new Seen("briefed");

interface PrivateBriefingProps {
  command: Command;
  /** Whether others are looking at this screen, so that nothing must open by itself. */
  isOverlooked?: boolean;
}

/** The seat's briefing, which opens by itself the first time, and its secret orders. */
export function PrivateBriefing({ command: { session, privacy }, isOverlooked }: PrivateBriefingProps) {
  const [open, setOpen] = useState<"briefing" | "secrets">();
  const { seat, scene, standing_orders, outcome } = session.view.value;
  const [briefing, score] = [scene.briefings.find(({ side }) => side === seat), scene.scores[seat ?? -1]];
  const [side, covered, key] = [sideOf(session.board, seat), privacy.covered.value, `${session.match} ${seat}`];
  const secrets = standing_orders.filter(({ secret }) => secret);

  useEffect(() => {
    setOpen(briefing && !covered && !isOverlooked && !outcome && !briefed.has(key) ? "briefing" : undefined);
  }, [key, covered, isOverlooked]);
  const close = () => {
    if (open === "briefing") briefed.add(key);
    setOpen(undefined);
  };

  if (!side || covered || (!briefing && secrets.length === 0)) return null;
  return (
    <div class="papers">
      {briefing && (
        <button type="button" class="button" onClick={() => setOpen("briefing")}>
          <Icon name="scroll" /> Briefing
        </button>
      )}
      {secrets.length > 0 && !outcome && (
        <button type="button" class="button sealed" onClick={() => setOpen("secrets")}>
          <Icon name="seal" /> Secret
        </button>
      )}
      {open === "briefing" && briefing && (
        <Dialog title={capitalised(side.name)} onClose={close}>
          <div class={`briefing stack side-${side.colour}`}>
            <p class="quiet">Nobody else sees this until the game is over.</p>
            <Paragraphs text={briefing.text} />
            <h3>Your aims</h3>
            {score && <Aims side={side} score={score} secrets={briefing.aims} />}
            <Stances board={session.board} relations={scene.relations} side={briefing.side} />
            <StandingOrders session={session} secret />
            <div class="actions pinned">
              <button type="button" class="button primary" onClick={close}>
                To the table
              </button>
            </div>
          </div>
        </Dialog>
      )}
      {open === "secrets" && (
        <Dialog title="For your eyes only" onClose={close}>
          <div class="stack">
            <StandingOrders session={session} secret />
          </div>
        </Dialog>
      )}
    </div>
  );
}

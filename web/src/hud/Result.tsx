import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../match/session";
import { AimPoints } from "../panel/Aims";
import type { Luck, Outcome, Score, SideLook } from "../protocol";
import { Crest } from "../ui/Crest";
import { Dialog } from "../ui/Dialog";
import { capitalised, counted } from "../ui/words";
import { Briefings, Characters, StorySoFar } from "./Epilogue";

function verdict({ winners }: Outcome, session: Session): string {
  const { seat } = session.view.value;
  if (winners.length === 0) return "A draw";
  if (seat === undefined || session.shared) return "The game is won";
  return winners.includes(seat) ? "You win!" : "You lose";
}

function Account({ side, score, luck, won }: { side: SideLook; score: Score; luck?: Luck; won: boolean }) {
  return (
    <section class={`account side-${side.colour}${won ? " won" : ""}`}>
      <h3>
        <Crest side={side} /> <span>{capitalised(side.name)}</span> {won && <small>Winner</small>} <b>{score.points}</b>
      </h3>
      <dl>
        {score.lines.map(({ label, points, most, standing }) => (
          <div key={label}>
            <dt>
              {capitalised(label)} {standing && <small class="quiet">({standing})</small>}
            </dt>
            <dd>
              <AimPoints points={points} most={most} />
            </dd>
          </div>
        ))}
        <div class="quiet">
          <dt>Lost{score.beaten && (score.conceded ? ", and conceded" : ", and beaten")}</dt>
          <dd>
            {score.lost} of {score.lost + score.figures}
          </dd>
        </div>
        {luck && (
          <div class="quiet">
            <dt>Luck, over {counted(luck.dice, "die", "dice")}</dt>
            <dd title={`${luck.edge.toFixed(2)} pips a die in its favour`}>{capitalised(luck.verdict)}</dd>
          </div>
        )}
      </dl>
    </section>
  );
}

export function Result({
  session,
  onClose,
  children,
}: {
  session: Session;
  onClose(): void;
  children: ComponentChildren;
}) {
  const { outcome, luck, scene } = session.view.value;
  const { board } = session;
  const reason = useRef<HTMLParagraphElement>(null);
  // A dialog would open at its first control, which may be far below the winner.
  useLayoutEffect(() => {
    reason.current?.focus();
    reason.current?.closest("dialog")?.scrollTo(0, 0);
  }, []);
  if (!outcome) return null;
  const merit = (side: number) =>
    outcome.winners.includes(side) ? Number.MAX_SAFE_INTEGER : (outcome.scores[side]?.points ?? 0);
  const ranked = [...board.sides.entries()].sort(([a], [b]) => (board.sides.length > 2 ? merit(b) - merit(a) : 0));
  return (
    <Dialog title={verdict(outcome, session)} onClose={onClose}>
      <div class="result stack">
        <p ref={reason} class="reason" tabIndex={-1}>
          {outcome.reason}
        </p>
        <StorySoFar board={board} sequel={session.attendance.value.sequel} />
        <div class="accounts">
          {ranked.map(([index, side]) => {
            const score = outcome.scores[index];
            return (
              score && (
                <Account
                  key={index}
                  side={side}
                  score={score}
                  luck={luck[index]}
                  won={outcome.winners.includes(index)}
                />
              )
            );
          })}
        </div>
        <Characters board={board} present={outcome.characters} />
        <Briefings board={board} briefings={scene.briefings} />
        {children}
      </div>
    </Dialog>
  );
}

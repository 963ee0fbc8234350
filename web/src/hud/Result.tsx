import type { ComponentChildren } from "preact";
import type { Session } from "../match/session";
import { AimPoints } from "../panel/Aims";
import type { Luck, Outcome, Score, SideLook } from "../protocol";
import { Crest } from "../ui/Crest";
import { Dialog } from "../ui/Dialog";
import { capitalised } from "../ui/words";
import { Briefings, Characters } from "./Epilogue";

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
          <dt>Lost{score.beaten && ", and beaten"}</dt>
          <dd>
            {score.lost} of {side.figures}
          </dd>
        </div>
        {luck && (
          <div class="quiet">
            <dt>Luck, over {luck.dice} dice</dt>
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
  if (!outcome) return null;
  return (
    <Dialog title={verdict(outcome, session)} onClose={onClose}>
      <div class="result stack">
        <p class="reason">{outcome.reason}</p>
        <div class="accounts">
          {board.sides.map((side, index) => {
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
        <Characters board={board} characters={outcome.characters} />
        <Briefings board={board} briefings={scene.briefings} />
        {children}
      </div>
    </Dialog>
  );
}

import { useState } from "preact/hooks";
import { FreeRoll } from "../panel/FreeRoll";
import { links } from "../route";
import { ClauseLink } from "../rules/ClauseLink";
import { focusTable } from "../table/focus";
import { EventsDialog } from "./EventsDialog";
import type { FigureRuling, Referee } from "./referee";
import { ScoreDialog, SkipDialog } from "./SideRulings";

const TOOLS: [FigureRuling, label: string, what: string][] = [
  ["move", "Move", "Pick any figure, and then a place for it."],
  ["add", "Add", "Pick a figure to copy, and then a place for the newcomer."],
  ["remove", "Remove", "Pick a figure to take off the table."],
  ["heal", "Heal", "Pick a figure to heal."],
  ["reload", "Reload", "Pick a figure to reload."],
];

function instruction(referee: Referee): string {
  const [kind, picked, spot] = [referee.kind.value, referee.picked.value, referee.pointer.value];
  if (picked) return kind === "move" ? `Pick a place for ${picked.name}.` : `Pick a place for one like ${picked.name}.`;
  const confirming = spot?.by === "touch" && kind !== "move" && kind !== "add" && spot.figure;
  if (confirming) return `Tap ${confirming.name} again to ${kind}.`;
  return TOOLS.find(([tool]) => tool === kind)?.[2] ?? "";
}

/** Takes the command bar's place while the referee's tools are out. */
export function RefereeBar({ referee }: { referee: Referee }) {
  const { session } = referee;
  const [sheet, setSheet] = useState<"score" | "skip" | "dice" | "events">();
  const close = () => setSheet(undefined);
  const take = (kind: FigureRuling) => {
    referee.choose(kind);
    focusTable();
  };
  return (
    <section class="command-bar referee-bar" aria-label="Referee’s tools">
      <p class="asking" role="status">
        <strong class="who">Referee</strong> <span>{instruction(referee)}</span> <ClauseLink clause="T19" />
      </p>
      <div class="referee-tools">
        {TOOLS.map(([kind, label]) => (
          <button
            key={kind}
            type="button"
            class="offer"
            aria-pressed={referee.kind.value === kind}
            onClick={() => take(kind)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="referee-tools others">
        <button type="button" class="offer" onClick={() => setSheet("score")}>
          Score…
        </button>
        <button type="button" class="offer" onClick={() => setSheet("skip")}>
          Skip…
        </button>
        <button type="button" class="offer" onClick={() => setSheet("dice")}>
          Dice…
        </button>
        <button type="button" class="offer" onClick={() => setSheet("events")}>
          Events…
        </button>
        <a class="offer" href={links.replay(session.match, session.log.value.length)}>
          Go back…
        </a>
      </div>
      <button type="button" class="button primary main" onClick={() => referee.attend(false)}>
        Done
      </button>
      {sheet === "score" && <ScoreDialog session={session} onClose={close} />}
      {sheet === "skip" && <SkipDialog session={session} onClose={close} />}
      {sheet === "events" && <EventsDialog onClose={close} />}
      {sheet === "dice" && <FreeRoll onClose={close} />}
    </section>
  );
}

import { useEffect, useRef, useState } from "preact/hooks";
import type { PlainVerdict, ReportSection, TrialReport, TrialState } from "../protocol";
import { Select } from "../ui/Select";
import { sideClass, sidesOf } from "../ui/sides";
import { Chart } from "./Chart";
import { Findings, Remedies } from "./Findings";
import { LossChart } from "./LossChart";
import { duration } from "./Progress";
import { SlowButton } from "./SlowButton";
import { downloadTrial, startTrial, watchGame } from "./trial";

/** A whole plain play-test by `regular` bots can be given a second opinion. */
const canBeChecked = ({ asked, cancelled, is_stale }: TrialState) =>
  !(asked.sweep || asked.vary || asked.even_up || asked.second_opinion || cancelled || is_stale) &&
  asked.bots.every((bot) => bot === "regular");

function Verdict({ headline, comment }: PlainVerdict) {
  return (
    <p class="lab-verdict">
      <strong>{headline}</strong> {comment}
    </p>
  );
}

function InFull({ trial, number, section }: { trial: number; number: number; section: ReportSection }) {
  const { board, exhibits, falls, games, unused_rules, used_rules } = section;
  const sides = sidesOf(board);
  return (
    <div class="charts">
      <Findings trial={trial} chapter={number} findings={section.findings} />
      {exhibits.map((table) => (
        <Chart key={table.title} table={table} sides={sides} />
      ))}
      <LossChart board={board} losses={falls} />
      <section class="chart wide">
        <h3>Games to watch</h3>
        <ul class="to-watch">
          {games.map(({ index, title, story, winner }) => (
            <li key={title} class={sideClass(sides[winner ?? -1])}>
              <h4>{title}</h4>
              <p>{story}</p>
              <SlowButton label={`Watch the replay. ${title}`} work={() => watchGame(trial, number, index)}>
                Watch the replay
              </SlowButton>
            </li>
          ))}
        </ul>
      </section>
      {[unused_rules, used_rules].map(({ title, note, rows }) => (
        <section key={title} class="chart">
          <h3>{title}</h3>
          <p class="quiet">{note}</p>
          <dl class={rows === used_rules.rows ? "rule-list counts" : "rule-list"}>
            {rows.map(({ cells: [clause, text] }) => (
              <div key={clause}>
                <dt>{clause}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

/** `fresh` is whether it has just come in, and should be brought into view. */
export function Report({ state, report, fresh }: { state: TrialState; report: TrialReport; fresh: boolean }) {
  const { trial, title, seconds } = state;
  const { verdict, circumstances, comparison, chapters, csv_parts } = report;
  const [open, setOpen] = useState(0);
  const section = chapters[open];
  // Use the board with the most sides, since a value may change the number of seats.
  const sides = chapters.map(({ board }) => board.sides).sort((a, b) => b.length - a.length)[0] ?? [];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (fresh) heading.current?.focus();
  }, []);
  return (
    <article class="paper lab-sheet lab-report">
      <header>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            Report on {title}
          </h2>
          <p class="quiet">{[...circumstances, duration(seconds)].join(" · ")}</p>
        </div>
        {section && (
          <div class="actions">
            <SlowButton work={() => downloadTrial(trial)}>Download HTML</SlowButton>
            {csv_parts > 0 && <SlowButton work={() => downloadTrial(trial, csv_parts)}>Download CSV</SlowButton>}
          </div>
        )}
      </header>
      {state.is_stale && (
        <p class="refusal" role="status">
          The scenario has changed since this report was made. Play-test it again.
        </p>
      )}
      <Verdict {...verdict} />
      {canBeChecked(state) && (
        <div class="actions">
          <SlowButton work={() => startTrial({ ...state.asked, second_opinion: true })}>
            Check with the veteran
          </SlowButton>
        </div>
      )}
      <Remedies state={state} remedies={report.remedies} />
      {section?.title && (
        <>
          <div class="charts">
            {comparison.map((table) => (
              <Chart key={table.title} table={table} sides={sides} />
            ))}
          </div>
          <Select
            label="In full"
            worded
            value={`${open}`}
            choices={chapters.map((one, index) => [`${index}`, one.title])}
            onChange={(index) => setOpen(Number(index))}
          />
          <Verdict {...section.verdict} />
        </>
      )}
      {section && <InFull key={open} trial={trial} number={open} section={section} />}
    </article>
  );
}

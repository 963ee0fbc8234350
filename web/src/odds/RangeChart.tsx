import type { MeasureOdds, OddsBand } from "../protocol";
import { Select } from "../ui/Select";
import { finePercent, isCount, likelyCounts, seriesOf, shareFrom, shareInWords, shareWhere } from "./chances";
import { Key } from "./Key";
import { Plot, ticks } from "./Plot";

/** A chance that can be drawn against range. */
interface PlottedChance {
  key: string;
  label: string;
  usual: boolean;
  share(measure: MeasureOdds): number;
  measure: string;
}

function choicesOf(bands: OddsBand[]): PlottedChance[] {
  const answers = bands.map(({ answer }) => answer);
  return (answers[0]?.measures ?? []).flatMap((measure): PlottedChance[] => {
    const sought = (value: string | number, words: string, usual: boolean, share: PlottedChance["share"]) => ({
      key: `${measure.name}.${value}`,
      label: `${measure.label}: ${words}`,
      usual,
      share,
      measure: measure.name,
    });
    if (!isCount(measure)) {
      return measure.results.map(({ name, label }, place) =>
        sought(name, label.toLowerCase(), place === measure.sought, (odds) => shareWhere(odds, (it) => it === name)),
      );
    }
    // Skip a chance that is all but certain at every range, since its line would be flat.
    const series = seriesOf(answers, measure.name);
    const usual = Math.max(measure.sought, Math.floor(Math.min(...series.map((one) => one.measure.mean ?? 0))));
    const counts = new Set([measure.sought, usual, ...likelyCounts(series).filter((count) => count > 0)]);
    return [...counts]
      .sort((a, b) => a - b)
      .map((count) => sought(count, `${count} or more`, count === usual, (odds) => shareFrom(odds, count)));
  });
}

interface Step {
  from: number;
  to: number;
  share: number;
  margin?: number;
}

/** Neighbouring bands with the same chance are one step. */
function stepsOf(bands: OddsBand[], sought: PlottedChance): Step[] {
  const steps: Step[] = [];
  for (const { from, to, answer } of bands) {
    const measure = answer.measures.find(({ name }) => name === sought.measure);
    const share = measure ? sought.share(measure) : 0;
    const last = steps.at(-1);
    if (last?.share === share) last.to = to;
    else steps.push({ from, to, share, margin: answer.margin });
  }
  return steps;
}

/** A band that ends a thousandth short of a round number is "under" it. */
function limitOf({ to }: Step): string {
  const next = Math.round(to * 1000) + 1;
  return next % 50 === 0 ? `Under ${next / 1000}"` : `Up to ${to}"`;
}

interface RangeChartProps {
  /** By case. */
  cases: { bands: OddsBand[]; range: number }[];
  chosen: string;
  onChoose(key: string): void;
}

export function RangeChart({ cases, chosen, onChoose }: RangeChartProps) {
  const choices = choicesOf(cases.flatMap(({ bands }) => bands));
  const sought = choices.find(({ key }) => key === chosen) ?? choices.find(({ usual }) => usual);
  if (!sought) return null;
  const lines = cases
    .map(({ bands, range }, index) => ({ index, range, steps: stepsOf(bands, sought) }))
    .filter(({ steps }) => steps.length > 0);
  const all = lines.flatMap(({ steps }) => steps);
  const reach = Math.max(1, ...all.map(({ to }) => to));
  const top = [0.05, 0.1, 0.25, 0.5].find((level) => all.every(({ share }) => share <= level)) ?? 1;
  const [x, y] = [(inches: number) => (100 * inches) / reach, (share: number) => 100 - (100 * share) / top];

  return (
    <section class="odds-card odds-range paper">
      <header>
        <h3>Against range</h3>
        <Select
          label="Chance of"
          worded
          value={sought.key}
          choices={choices.map(({ key, label }) => [key, label])}
          onChange={onChoose}
        />
      </header>
      <Plot
        label={`${sought.label}, against range. The figures follow.`}
        top={top}
        marks={ticks(0, reach, [1, 2, 3, 6, 12, 24, 48]).map((inches) => [inches / reach, `${inches}"`])}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ index, steps }) => (
            <path
              key={index}
              class={`case-${index + 1}`}
              d={`M0 ${steps.map(({ to, share }) => `${y(share)}H${x(to)}`).join("V")}V100`}
            />
          ))}
        </svg>
        {lines.map(({ index, range, steps }) => {
          const here = steps.find(({ from, to }) => from <= range && range <= to);
          const style = here && { left: `${x(range)}%`, top: `${y(here.share)}%` };
          return style && <span key={index} class={`here case-${index + 1}`} style={style} />;
        })}
      </Plot>
      {lines.map(({ index, steps }) => (
        <div key={index} class="steps">
          {cases.length > 1 && <Key index={index} />}
          <dl>
            {steps.map((step) => (
              <div key={step.to}>
                <dt>{limitOf(step)}</dt>
                <dd>
                  {shareInWords(step.share, step.margin !== undefined)}
                  {step.margin && <small> ±{finePercent(step.margin)}</small>}
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}

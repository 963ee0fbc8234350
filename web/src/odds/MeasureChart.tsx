import { Bars } from "./Bars";
import { likelyCounts, outcomesOf, type Series } from "./chances";
import { Key } from "./Key";
import { Plot, ticks } from "./Plot";

const MOST_BARS = 14;

/** For more counts than could each have a line. */
function Columns({ label, series }: { label: string; series: Series[] }) {
  const counts = likelyCounts(series);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const slot = 1 / (most - least + 1);
  const top = Math.max(...series.flatMap(({ measure }) => measure.likelihoods.map(({ share }) => share)));
  return (
    <Plot
      label={`${label}: nearly always from ${least} to ${most}`}
      top={top}
      marks={ticks(least, most).map((count) => [(count - least + 0.5) * slot, `${count}`])}
    >
      {series.flatMap(({ index, measure }, place) =>
        measure.likelihoods
          .filter(({ value }) => +value >= least && +value <= most)
          .map(({ value, share }) => (
            <span
              key={`${index} ${value}`}
              class={`odds-column case-${index + 1}`}
              style={{
                left: `${(+value - least + 0.08 + (0.84 * place) / series.length) * slot * 100}%`,
                width: `${(84 * slot) / series.length}%`,
                height: `${(100 * share) / top}%`,
              }}
            />
          )),
      )}
    </Plot>
  );
}

export function MeasureChart({ label, series, paired }: { label: string; series: Series[]; paired: boolean }) {
  const outcomes = outcomesOf(series);
  const bars = <Bars label={label} series={series} outcomes={outcomes} paired={paired} />;
  return (
    <section class="odds-card paper">
      <header>
        <h3>{label}</h3>
        <p class="means">
          {series.map(({ index, measure: { mean }, estimated }) => (
            <span key={index}>
              {paired && <Key index={index} named={mean === undefined} />}
              {mean !== undefined && <b>{(estimated ? "≈" : "") + mean.toFixed(estimated ? 1 : 2)}</b>}
            </span>
          ))}
          {series[0]?.measure.mean !== undefined && " on average"}
        </p>
      </header>
      {outcomes.length > MOST_BARS ? (
        <>
          <Columns label={label} series={series} />
          <details>
            <summary>Each figure</summary>
            {bars}
          </details>
        </>
      ) : (
        bars
      )}
    </section>
  );
}

import type { Likelihood } from "../protocol";
import {
  caseName,
  finePercent,
  isCount,
  likelihoodOf,
  type Outcome,
  type Series,
  shareFrom,
  shareInWords,
  shareWhere,
} from "./chances";

const LONGEST_FRACTION = 11;

function precisely({ interval, fraction = "" }: Likelihood): string {
  if (interval) return `${finePercent(interval.low).replace("%", "")}–${finePercent(interval.high)}`;
  return fraction.includes("/") ? fraction : "";
}

const fractionsFit = ({ measure }: Series) =>
  measure.likelihoods.every(({ fraction = "" }) => fraction.length <= LONGEST_FRACTION);

interface BarsProps {
  label: string;
  series: Series[];
  outcomes: Outcome[];
  paired: boolean;
}

/** A bar chart that is also a table of its own figures. */
export function Bars({ label, series, outcomes, paired }: BarsProps) {
  const counts = series.every(({ measure }) => isCount(measure));
  const estimated = series.some((one) => one.estimated);
  const precise = series.some(fractionsFit);
  const tops = series.flatMap(({ measure }) =>
    measure.likelihoods.map(({ share, interval }) => interval?.high ?? share),
  );
  const length = (share: number) => `${(100 * share) / Math.max(...tops)}%`;

  const cells = (one: Series, { values: [first = "", ...others] }: Outcome) => {
    const share = shareWhere(one.measure, (value) => value === first || others.includes(value));
    const likelihood = others.length === 0 ? likelihoodOf(one.measure, first) : undefined;
    const interval = likelihood?.interval;
    return (
      <>
        <td class="lane">
          {paired && <span class="unseen">{caseName(one.index)}</span>}
          {share > 0 && <span class={`odds-bar case-${one.index + 1}`} style={{ width: length(share) }} />}
          {interval && (
            <span class="whisker" style={{ left: length(interval.low), width: length(interval.high - interval.low) }} />
          )}
        </td>
        <td class="share">{shareInWords(share, one.estimated)}</td>
        {precise && <td class="aside">{likelihood && fractionsFit(one) && precisely(likelihood)}</td>}
        {counts && <td class="aside">{shareInWords(shareFrom(one.measure, +first), one.estimated)}</td>}
      </>
    );
  };

  return (
    <table class="odds-bars" aria-label={label}>
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            <span class="unseen">{counts ? "Number" : "Result"}</span>
          </th>
          <th scope="col">Chance</th>
          {precise && <th scope="col">{estimated ? "95% range" : "Exactly"}</th>}
          {counts && <th scope="col">Or more</th>}
        </tr>
      </thead>
      {outcomes.map((outcome) => (
        <tbody key={outcome.label}>
          {series.map((one, place) => (
            <tr key={one.index}>
              {place === 0 && (
                <th scope="rowgroup" rowSpan={series.length}>
                  {outcome.label}
                </th>
              )}
              {cells(one, outcome)}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

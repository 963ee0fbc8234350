import type { Likelihood, MeasureOdds, OddsAnswer } from "../protocol";

/** One case's odds of one measure. */
export interface Series {
  /** Which case, from 0. */
  index: number;
  measure: MeasureOdds;
  estimated: boolean;
}

export function seriesOf(answers: (OddsAnswer | undefined)[], name: string): Series[] {
  return answers.flatMap((answer, index) => {
    const measure = answer?.measures.find((each) => each.name === name);
    return measure ? [{ index, measure, estimated: answer?.trials !== undefined }] : [];
  });
}

export const caseName = (index: number) => `Case ${index + 1}`;

export const isCount = (measure: MeasureOdds) => measure.results.length === 0;

export const likelihoodOf = ({ likelihoods }: MeasureOdds, value: string): Likelihood | undefined =>
  likelihoods.find((each) => each.value === value);

export function shareWhere({ likelihoods }: MeasureOdds, test: (value: string) => boolean): number {
  const passing = likelihoods.filter(({ value }) => test(value));
  if (passing.length === likelihoods.length) return 1;
  // Rounding must not turn what is very nearly certain into a certainty.
  const sum = passing.reduce((total, { share }) => total + share, 0);
  return Math.min(sum, 1 - Number.EPSILON);
}

export const shareFrom = (measure: MeasureOdds, least: number) => shareWhere(measure, (value) => +value >= least);

/** To a tenth, but never rounded to nothing or to certainty. */
export function finePercent(share: number): string {
  if (share === 0 || share === 1) return `${share * 100}%`;
  if (share < 0.0005) return "<0.1%";
  return share >= 0.9995 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

export const shareInWords = (share: number, estimated: boolean) => (estimated ? "≈" : "") + finePercent(share);

/** A line of a chart: one value, or the counts at one end that hardly ever come. */
export interface Outcome {
  label: string;
  values: string[];
}

const RAREST_TAIL = 0.0005;

function countsOf(series: Series[]): number[] {
  const counts = series.flatMap(({ measure }) => measure.likelihoods.map(({ value }) => +value));
  return [...new Set(counts)].sort((a, b) => a - b);
}

/** The counts that come in any case, but for those at each end that together hardly ever do. */
export function likelyCounts(series: Series[]): number[] {
  const matters = (count: number, { measure }: Series) =>
    shareFrom(measure, count) >= RAREST_TAIL && 1 - shareFrom(measure, count + 1) >= RAREST_TAIL;
  const counts = countsOf(series);
  const likely = counts.filter((count) => series.some((one) => matters(count, one)));
  return counts.filter((count) => count >= Math.min(...likely) && count <= Math.max(...likely));
}

export function outcomesOf(series: Series[]): Outcome[] {
  const results = series[0]?.measure.results ?? [];
  if (results.length > 0) return results.map(({ name, label }) => ({ label, values: [name] }));
  const single = (count: number) => ({ label: `${count}`, values: [`${count}`] });
  const tail = (counts: number[]) =>
    counts.length > 2 && !series.some(({ estimated }) => estimated)
      ? [{ label: `${counts[0]}–${counts.at(-1)}`, values: counts.map(String) }]
      : counts.map(single);
  const [counts, likely] = [countsOf(series), likelyCounts(series)];
  return [
    ...tail(counts.filter((count) => count < Math.min(...likely))),
    ...likely.map(single),
    ...tail(counts.filter((count) => count > Math.max(...likely))),
  ];
}

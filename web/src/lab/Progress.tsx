import type { TrialState } from "../protocol";
import { counted } from "../ui/words";
import { cancelTrial } from "./trial";

const withCommas = (number: number) => number.toLocaleString("en");

export const duration = (seconds: number) =>
  seconds < 90 ? counted(Math.ceil(seconds), "second") : counted(Math.round(seconds / 60), "minute");

export function Progress({ state }: { state: TrialState }) {
  const { trial, title, trying, played, seconds, cancelled, asked, games } = state;
  // No time is estimated for a search, since the number of values that it will try is unknown.
  const left =
    !trying && !asked.vary && !asked.even_up && played > 0 && seconds > 1
      ? (seconds * (games - played)) / played
      : undefined;
  return (
    <section class="paper lab-sheet lab-progress" aria-label="Progress">
      <h2>{trying ? `${title}: trying ${trying}` : `Playing ${title}`}</h2>
      <progress aria-label="Games played" max={games} value={played} />
      <p>
        {withCommas(played)} of {withCommas(games)} games{asked.sweep && " for each value"}
        {left !== undefined && `, about ${duration(left)} to go`}.{" "}
        <span class="quiet">You can leave this page, and come back for the report.</span>
      </p>
      <button type="button" class="button" disabled={cancelled} onClick={() => cancelTrial(trial)}>
        Cancel, and report those so far
      </button>
    </section>
  );
}

import type { Finding, Remedy, TrialState } from "../protocol";
import { SlowButton } from "./SlowButton";
import { applySetting, watchGame } from "./trial";

export function Findings({ trial, chapter, findings }: { trial: number; chapter: number; findings: Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <section class="chart wide" aria-label="Findings">
      <h3>Findings</h3>
      <ul class="to-watch">
        {findings.map(({ headline, evidence, index, standing }, i) => (
          <li key={i} class="side-none">
            <h4>{headline}</h4>
            <p>{evidence}</p>
            <SlowButton label={`Watch a game. ${headline}`} work={() => watchGame(trial, chapter, index, standing)}>
              Watch a game
            </SlowButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A stale report's changes may no longer mean what they say, so they cannot be applied. */
export function Remedies({ state: { asked, is_stale }, remedies }: { state: TrialState; remedies: Remedy[] }) {
  if (remedies.length === 0) return null;
  return (
    <section class="chart wide" aria-label="Changes that even it">
      <ul class="to-watch">
        {remedies.map(({ setting, change, evidence }) => (
          <li key={setting} class="side-none">
            <h3>{change}</h3>
            <p>{evidence}</p>
            {!is_stale && (
              <SlowButton label={`Apply. ${change}`} work={() => applySetting(asked.scenario, setting)}>
                Apply
              </SlowButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

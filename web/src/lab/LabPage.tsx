import { useRef } from "preact/hooks";
import { getFrontPage } from "../front/games";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { links, redirect } from "../route";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { capitalised } from "../ui/words";
import { Progress } from "./Progress";
import { Report } from "./Report";
import { TrialForm } from "./TrialForm";
import { isRunning, useTrial } from "./trial";

/** With no scenario named, it opens on that of the last trial. */
export function LabPage({ named }: { named: string }) {
  const { answer, failure } = useAnswer(getFrontPage, "");
  const own = useAnswer(() => host.ask({ type: "list_scenarios" }, "own_scenarios"), "").answer?.scenarios ?? [];
  const state = useTrial();
  const running = isRunning(state);
  const watched = useRef(false);
  watched.current ||= running;
  useTitle("The Lab");
  if (!answer || !state) return <Waiting failure={failure} />;

  const scenario = named || state.asked.scenario || (answer.games[0]?.scenarios[0]?.board.scenario ?? "");
  return (
    <main class="lab">
      <header>
        <div>
          <h1>The Lab</h1>
          <p>A thousand play-tests, in the time that it takes to set out one.</p>
        </div>
        <div class="actions">
          {own.some((one) => one.scenario === scenario) && (
            <a class="button" href={links.editor(scenario)}>
              Edit it
            </a>
          )}
          <a class="button" href={links.front}>
            Front page
          </a>
        </div>
      </header>
      <section class="paper lab-sheet stack" aria-label="What to play">
        <label class="field lab-scenario">
          Scenario
          <select value={scenario} onChange={({ currentTarget }) => redirect(links.lab(currentTarget.value))}>
            {own.length > 0 && (
              <optgroup label="Your own">
                {own.map((one) => (
                  <option key={one.scenario} value={one.scenario}>
                    {one.title || "Untitled"}
                  </option>
                ))}
              </optgroup>
            )}
            {answer.games.map(({ name, title, scenarios }) => (
              <optgroup key={name} label={title}>
                {scenarios.map(({ board }) => (
                  <option key={board.scenario} value={board.scenario}>
                    {board.title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <TrialForm
          key={scenario}
          scenario={scenario}
          last={state.asked.scenario === scenario ? state.asked : undefined}
          busy={running}
        />
      </section>
      {running && <Progress state={state} />}
      {state.failure !== undefined && (
        <p class="paper lab-sheet refusal" role="alert">
          {state.title} was not played. {capitalised(state.failure)}
        </p>
      )}
      {state.report && <Report key={state.trial} state={state} report={state.report} fresh={watched.current} />}
    </main>
  );
}

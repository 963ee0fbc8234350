import { useState } from "preact/hooks";
import { OptionChoice } from "../front/OptionChoice";
import { settingsOf } from "../front/settings";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { LEVELS } from "../multiplayer/seats";
import type { Player, StartTrial } from "../protocol";
import { Choice } from "../ui/Choice";
import { Crest } from "../ui/Crest";
import { report } from "../ui/notice";
import { capitalised } from "../ui/words";
import { Field } from "./Field";
import { botsIn, type Plan, planOf, type Question, requestOf } from "./plan";
import { startTrial } from "./trial";
import { Varying } from "./Varying";

const QUESTIONS: Record<Question, { label: string; hint: string; start: string }> = {
  fair: {
    label: "Is it fair?",
    hint: "Bots play it again and again, and the report says who wins and why.",
    start: "Play-test",
  },
  even: {
    label: "Even it up",
    hint: "Tries numbers, points, rounds and arrival times, and offers the smallest changes that make it fair.",
    start: "Search",
  },
  sweep: {
    label: "What if…",
    hint: "Each value is played with the same dice, and compared with the first.",
    start: "Compare",
  },
  balance: {
    label: "Best value",
    hint: "Searches a range of one setting for the value that gives the evenest game.",
    start: "Search",
  },
};

const BOTS: Player[] = [...LEVELS, "random", "stand", "rush"];

/** `last` is this scenario's last trial, whose choices the form starts with. */
export function TrialForm({ scenario, last, busy }: { scenario: string; last?: StartTrial; busy: boolean }) {
  const [plan, setPlan] = useState(() => planOf(last));
  const change = (part: Partial<Plan>) => setPlan((before) => ({ ...before, ...part }));
  const settings = settingsOf(plan.options);
  const usual = useAnswer(
    () =>
      Promise.all([
        host.ask({ type: "get_scenario", scenario, settings: [] }, "scenario_card"),
        host.ask({ type: "get_settings", scenario }, "setting_list"),
      ]),
    scenario,
  );
  const changed = useAnswer(
    () => host.ask({ type: "get_scenario", scenario, settings }, "scenario_card"),
    settings.join(),
  );
  const failure = usual.failure ?? changed.failure;
  const refusal = failure && (
    <p class="refusal" role="alert">
      {capitalised(failure)}
    </p>
  );
  if (!usual.answer) return <>{refusal}</>;

  const [card, { settings: variables }] = usual.answer;
  const { sides } = (changed.answer ?? card).board;
  const bots = botsIn(plan, sides.length);
  const { hint, start } = QUESTIONS[plan.question];
  const submit = (event: Event) => {
    event.preventDefault();
    startTrial(requestOf(scenario, plan, sides.length)).catch(report);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Choice
        label="Question"
        value={plan.question}
        choices={Object.entries(QUESTIONS).map(([question, { label }]) => [question as Question, label])}
        onChange={(question) => change({ question })}
      />
      <p class="quiet">{hint}</p>
      {(plan.question === "sweep" || plan.question === "balance") && (
        <Varying variables={variables} options={card.options} plan={plan} change={change} />
      )}
      <details>
        <summary>Bots, options and dice</summary>
        <div class="stack">
          <div class="lab-row">
            {sides.map((side, index) => (
              <label key={index} class="field">
                <span>
                  <Crest side={side} /> {capitalised(side.name)}
                </span>
                <select
                  value={bots[index]}
                  onChange={({ currentTarget: { value } }) =>
                    change({ bots: bots.map((bot, i) => (i === index ? (value as Player) : bot)) })
                  }
                >
                  {BOTS.map((bot) => (
                    <option key={bot} value={bot}>
                      {capitalised(bot)}
                    </option>
                  ))}
                </select>
              </label>
            ))}
          </div>
          {new Set(bots).size > 1 && (
            <label class="tick">
              <input type="checkbox" checked={plan.rotate} onChange={() => change({ rotate: !plan.rotate })} />
              The bots change seats from game to game
            </label>
          )}
          {bots.includes("veteran") && (
            <p class="quiet">A veteran takes seconds over a game, so start with 100 games.</p>
          )}
          <div class="lab-row">
            <Field
              label="Seed"
              type="number"
              min={0}
              max={Number.MAX_SAFE_INTEGER}
              value={plan.seed}
              onChange={(seed) => change({ seed })}
            />
            {bots.includes("veteran") && (
              <Field
                label="Veteran’s nodes"
                type="number"
                min={1}
                max={1_000_000}
                required={false}
                placeholder="The usual"
                value={plan.nodes}
                onChange={(nodes) => change({ nodes })}
              />
            )}
          </div>
          {card.options.map((option) => (
            <OptionChoice
              key={option.name}
              option={option}
              changed={plan.options}
              onChange={(options) => change({ options })}
            />
          ))}
        </div>
      </details>
      {plan.question === "fair" && (
        <label class="tick">
          <input type="checkbox" checked={plan.untilClear} onChange={() => change({ untilClear: !plan.untilClear })} />
          Stop once the answer is clear
        </label>
      )}
      {refusal}
      <div class="actions lab-start">
        <Field
          label={plan.question === "fair" ? "Games" : "Games for each value"}
          type="number"
          min={1}
          value={plan.games}
          onChange={(games) => change({ games })}
        />
        <button type="submit" class="button primary" disabled={busy || failure !== undefined}>
          {start}
        </button>
      </div>
    </form>
  );
}

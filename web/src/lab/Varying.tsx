import { useEffect, useMemo, useState } from "preact/hooks";
import type { OptionLook, SettingLook } from "../protocol";
import { capitalised } from "../ui/words";
import { Field } from "./Field";
import { type Plan, suggestions, valuesIn } from "./plan";

const GROUPS = ["Numbers of figures", "The game", "Tables", "Forces and objectives"] as const;

interface Entry {
  variable: SettingLook;
  group: (typeof GROUPS)[number];
  label: string;
  choices?: string[];
}

/** The settings that are worth varying: numbers, switches and options, but not names. */
function entriesOf(variables: SettingLook[], options: OptionLook[]): Entry[] {
  const entries = variables.flatMap((variable): Entry[] => {
    const { name, value, label } = variable;
    const option = options.find((one) => one.name === name);
    if (option) return [{ variable, group: "The game", label: option.label, choices: option.choices }];
    const choices = typeof value === "boolean" ? ["true", "false"] : undefined;
    if (typeof value !== "number" && !choices) return [];
    if (name.endsWith(".count")) return [{ variable, group: "Numbers of figures", label }];
    const group = name === "rounds" ? "The game" : variable.owner ? "Forces and objectives" : "Tables";
    return [{ variable, choices, group, label }];
  });
  return GROUPS.flatMap((group) => entries.filter((entry) => entry.group === group));
}

interface VaryingProps {
  variables: SettingLook[];
  options: OptionLook[];
  plan: Plan;
  change(part: Partial<Plan>): void;
}

/** What a sweep or a search for balance varies, and over what values. */
export function Varying({ variables, options, plan, change }: VaryingProps) {
  const [sought, setSought] = useState("");
  const all = useMemo(() => entriesOf(variables, options), [variables, options]);
  const words = sought.toLowerCase().split(/\s+/);
  const shown = all.filter(
    ({ variable, label }) =>
      (plan.question === "sweep" || typeof variable.value === "number") &&
      words.every((word) => label.toLowerCase().includes(word)),
  );
  const chosen = shown.find(({ variable }) => variable.name === plan.variable);
  const choose = (entry?: Entry) => entry && change(suggestions(entry.variable, entry.choices));
  useEffect(() => {
    if (!chosen) choose(shown[0]);
    else if (plan.question === "sweep" ? !plan.values : !plan.low) choose(chosen);
  }, [chosen, shown[0], plan.question]);

  const picked = valuesIn(plan);
  const toggle = (choice: string) =>
    change({ values: (picked.includes(choice) ? picked.filter((one) => one !== choice) : [...picked, choice]).join() });
  return (
    <div class="lab-row varying">
      <Field
        label="Find a setting"
        type="search"
        required={false}
        placeholder="musket"
        value={sought}
        onChange={setSought}
      />
      <label class="field broad">
        What to vary
        <select
          required
          value={chosen ? plan.variable : ""}
          onChange={({ currentTarget }) => choose(shown.find(({ variable }) => variable.name === currentTarget.value))}
        >
          {shown.length === 0 && <option value="">No setting has those words</option>}
          {GROUPS.filter((group) => shown.some((entry) => entry.group === group)).map((group) => (
            <optgroup key={group} label={group}>
              {shown
                .filter((entry) => entry.group === group)
                .map(({ variable, label }) => (
                  <option key={variable.name} value={variable.name}>
                    {capitalised(label)} (now {String(variable.value)})
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      {plan.question === "balance" ? (
        <>
          <Field label="From" type="number" step="any" value={plan.low} onChange={(low) => change({ low })} />
          <Field label="To" type="number" step="any" value={plan.high} onChange={(high) => change({ high })} />
        </>
      ) : chosen?.choices ? (
        <fieldset class="choice">
          <legend>Values</legend>
          {chosen.choices.map((choice) => (
            <label key={choice}>
              <input type="checkbox" checked={picked.includes(choice)} onChange={() => toggle(choice)} />
              {choice.replaceAll("_", " ")}
            </label>
          ))}
        </fieldset>
      ) : (
        <Field label="Values" type="text" value={plan.values} onChange={(values) => change({ values })} />
      )}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import type { OddsField } from "../protocol";
import { capitalised } from "../ui/words";
import type { Case } from "./address";
import { caseName, finePercent } from "./chances";
import { Field } from "./Field";
import type { Answered } from "./useOdds";

const HOUSE_RULES: OddsField = {
  name: "",
  label: "With the house rules",
  group: "",
  kind: "flag",
  value: "",
  choices: [],
  least: 0,
  most: 0,
};

interface CaseFormProps {
  index: number;
  given: Case;
  answered?: Answered;
  hasHouseRules: boolean;
  onChange(changed: Case): void;
  /** Its heading. */
  children?: ComponentChildren;
}

export function CaseForm({ index, given, answered, hasHouseRules, onChange, children }: CaseFormProps) {
  const { fields = [], problem, answer } = answered ?? {};
  const fieldsOf = (heading: string) =>
    fields
      .filter(({ group }) => group === heading)
      .map((field) => (
        <Field
          key={field.name}
          field={field}
          value={given.values[field.name] ?? field.value}
          problem={problem?.field === field.name ? problem.message : undefined}
          onChange={(value) => onChange({ ...given, values: { ...given.values, [field.name]: value } })}
        />
      ));
  const headings = new Set(fields.map(({ group }) => group).filter(Boolean));

  return (
    <form
      class="odds-card odds-case paper"
      aria-label={caseName(index)}
      noValidate
      onSubmit={(e) => e.preventDefault()}
    >
      {children}
      <div class="fields">{fieldsOf("")}</div>
      {[...headings].map((heading) => (
        <fieldset key={heading} class="fields">
          <legend>{heading}</legend>
          {fieldsOf(heading)}
        </fieldset>
      ))}
      {hasHouseRules && (
        <Field
          field={HOUSE_RULES}
          value={given.byTheBook ? "0" : "1"}
          onChange={(value) => onChange({ ...given, byTheBook: value === "0" })}
        />
      )}
      {problem && !fields.some(({ name }) => name === problem.field) && (
        <p class="odds-problem" role="alert">
          {problem.field ? `${problem.field}: ${problem.message}` : capitalised(problem.message)}
        </p>
      )}
      <p class="quiet exactness" role="status">
        {answer?.trials !== undefined && (
          <>
            <b>An estimate.</b> There are too many ways to count, so it was played out{" "}
            {answer.trials.toLocaleString("en-GB")} times. At 95%, each chance is within ±
            {finePercent(answer.margin ?? 1)}.
          </>
        )}
        {answer && answer.trials === undefined && "Exact: every way that the dice can fall."}
      </p>
    </form>
  );
}

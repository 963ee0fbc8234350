import type { Ask, GetOddsQuestions, QuestionCard } from "../protocol";
import { Share } from "../share/Share";
import { Icon, IconButton } from "../ui/Icon";
import { type Address, type Case, linkToQuestion } from "./address";
import { CaseForm } from "./CaseForm";
import { caseName, seriesOf } from "./chances";
import { sharedLinkTo } from "./house";
import { Key } from "./Key";
import { MeasureChart } from "./MeasureChart";
import { RangeChart } from "./RangeChart";
import { useOdds } from "./useOdds";

function askOf({ game, question }: Address, rules: GetOddsQuestions, { values, byTheBook }: Case): Ask {
  return {
    type: "get_odds",
    game,
    question,
    given: Object.entries(values).map((pair) => pair.join("=")),
    ...(byTheBook ? { settings: [] } : rules),
  };
}

interface QuestionProps {
  card: QuestionCard;
  address: Address;
  rules: GetOddsQuestions;
  hasHouseRules: boolean;
  onChange(address: Address): void;
}

export function Question({ card, address, rules, hasHouseRules, onChange }: QuestionProps) {
  const example = Object.fromEntries(card.example.map((word) => word.split("=")));
  const cases: Case[] = address.cases.map((given) => ({ ...given, values: { ...example, ...given.values } }));
  const { answers, awaited } = useOdds(cases.map((given) => askOf(address, rules, given)));
  const setCases = (changed: Case[]) => onChange({ ...address, cases: changed });
  const paired = cases.length > 1;
  const isVariable = hasHouseRules || card.example.length > 0 || answers[0]?.problem !== undefined;
  const odds = answers.map(({ answer }) => answer);
  const rangeOf = (index: number) => Number(cases[index]?.values.range);

  return (
    <div class={`odds-question${paired ? " paired" : ""}`} aria-busy={awaited}>
      <div class="odds-cases">
        {cases.map((given, index) => (
          <CaseForm
            key={index}
            index={index}
            given={given}
            answered={answers[index] ?? answers[0]}
            hasHouseRules={hasHouseRules}
            onChange={(changed) => setCases(cases.map((each) => (each === given ? changed : each)))}
          >
            {paired && (
              <header>
                <h3>
                  <Key index={index} named />
                </h3>
                <IconButton
                  icon="close"
                  label={`Remove ${caseName(index).toLowerCase()}`}
                  onClick={() => setCases(cases.filter((each) => each !== given))}
                />
              </header>
            )}
          </CaseForm>
        ))}
        <div class="actions">
          {!paired && isVariable && (
            <button
              type="button"
              class="button primary"
              onClick={() => setCases([...cases, { ...(cases[0] as Case) }])}
            >
              <Icon name="plus" /> Compare
            </button>
          )}
          {!paired && hasHouseRules && (
            <button
              type="button"
              class="button"
              onClick={() =>
                setCases(cases.flatMap((one) => [false, true].map((byTheBook) => ({ ...one, byTheBook }))))
              }
            >
              Compare with the book
            </button>
          )}
          {isVariable && (
            <a class="button" href={linkToQuestion(address, address.game, address.question)}>
              Start again
            </a>
          )}
          <Share what="these odds" fragment={() => sharedLinkTo(address)} forAnybody />
        </div>
      </div>
      <div class="odds-charts">
        {odds.find(Boolean)?.measures.map(({ name, label }) => (
          <MeasureChart key={name} label={label} series={seriesOf(odds, name)} paired={paired} />
        ))}
        <RangeChart
          cases={answers.map(({ bands }, index) => ({ bands, range: rangeOf(index) }))}
          chosen={address.sought}
          onChoose={(sought) => onChange({ ...address, sought })}
        />
      </div>
    </div>
  );
}

#include "catalog/odds.hpp"
#include "match/desk.hpp"
#include "match/own_scenarios.hpp"

namespace grapeshot {

Result<Answer> Desk::answer(Visitor& /*visitor*/, const GetOddsQuestions& ask) const {
  OddsQuestions questions{questions_of(rule_sets())};
  if (ask.scenario) {
    const auto scenario = resolve_scenario(*premises_.shelf, *ask.scenario, ask.settings);
    if (!scenario) return refuse(scenario.error());
    questions.house = odds_house_of(**scenario);
  }
  return questions;
}

Result<Errand> Desk::errand(const GetOdds& ask) const {
  const auto rules_of = [&](const ScenarioPtr& scenario) { return scenario_rules(ask.game, *scenario); };
  const auto rules = ask.scenario ? resolve_scenario(*premises_.shelf, *ask.scenario, ask.settings).and_then(rules_of)
                                  : book_rules(ask.game, ask.settings);
  if (!rules) return refuse(rules.error());
  const auto posed = pose_odds(ask.game, ask.question, ask.given, *rules);
  if (!posed) return refuse(posed.error());
  return [posed = *posed]() -> Result<Answer> { return answer_in_full(*posed); };
}

}  // namespace grapeshot

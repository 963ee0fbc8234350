// The odds page's requests. Anybody may make them, so even loading a scenario is left to the job.
#include "catalog/odds.hpp"

#include "services/own_scenarios.hpp"
#include "services/services.hpp"

namespace grapeshot {
namespace {

/// A loader for the scenario whose house rules apply. It is empty if the request is about the rulebook's own rules.
template <class Asked>
Result<ScenarioLoader> house_of(const Asked& ask, ScenarioStore& store) {
  if (ask.scenario && ask.scenario_text) return refuse(R"(give "scenario" or "scenario_text", not both)");
  if (ask.scenario) return find_scenario(store, *ask.scenario, ask.settings);
  if (!ask.scenario_text) return ScenarioLoader{};
  return [text = *ask.scenario_text, settings = ask.settings] {
    return parse_toml(text).and_then([&](const Value& document) { return load_scenario(document, settings); });
  };
}

}  // namespace

Result<Job> job_for(const GetOddsQuestions& ask, const ServiceContext& context) {
  return house_of(ask, context.store).map([](ScenarioLoader loader) -> Job {
    return [load = std::move(loader)]() -> Result<Answer> {
      OddsQuestions questions{questions_of(rule_sets())};
      if (!load) return questions;
      const auto scenario = load();
      if (!scenario) return refuse(scenario.error());
      questions.house = odds_house_of(**scenario);
      return questions;
    };
  });
}

Result<Job> job_for(const GetOdds& ask, const ServiceContext& context) {
  return house_of(ask, context.store).map([&](ScenarioLoader loader) -> Job {
    return [ask, load = std::move(loader)]() -> Result<Answer> {
      const auto rules_of = [&](const ScenarioPtr& scenario) { return scenario_rules(ask.game, *scenario); };
      return (load ? load().and_then(rules_of) : book_rules(ask.game, ask.settings))
          .and_then([&](const Value& rules) { return pose_odds(ask.game, ask.question, ask.given, rules); })
          .map([](const auto& posed) -> Answer { return answer_in_full(*posed); });
    };
  });
}

}  // namespace grapeshot

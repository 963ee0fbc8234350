#pragma once

#include "catalog/catalog.hpp"
#include "protocol/odds.hpp"

namespace grapeshot {

/// How much work an answer may take.
struct OddsBudget {
  std::int64_t steps = 250'000;  ///< The steps allowed for an exact answer.
  std::int64_t dice = 500'000;   ///< The dice allowed for an estimate, if that fails.
};

std::vector<GameQuestions> questions_of(std::span<const RuleSet> games);

/// The rulebook's own options and tables, with any settings applied.
Result<Value> book_rules(std::string_view game, Settings settings = {});
/// The options and tables of a scenario, which must be for `game`.
Result<Value> scenario_rules(std::string_view game, const Scenario& scenario);
OddsHouse odds_house_of(const Scenario& scenario);

/// `given` is the question's own `NAME=VALUE` words. Their values are checked by the case's form.
Result<std::shared_ptr<const OddsCase>> pose_odds(std::string_view game, std::string_view question, Settings given,
                                                  const Value& rules);
Result<OddsAnswer> answer_odds(const OddsCase& posed, OddsBudget budget = {});
/// Answers the case, and adds its form and its answer at every range.
OddsAnswered answer_in_full(const OddsCase& posed);

}  // namespace grapeshot

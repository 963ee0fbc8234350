#pragma once

#include "catalog/catalog.hpp"
#include "protocol/odds.hpp"

namespace grapeshot {

/// How much work an answer may take.
struct OddsBudget {
  std::int64_t steps = 250'000;  ///< To be exact.
  std::int64_t dice = 500'000;   ///< For an estimate instead.
};

std::vector<GameQuestions> questions_of(std::span<const RuleSet> games);

/// The options and tables of the book.
Result<Value> book_rules(std::string_view game, Settings settings = {});
/// Those of a scenario, which must be for `game`.
Result<Value> scenario_rules(std::string_view game, const Scenario& scenario);
OddsHouse odds_house_of(const Scenario& scenario);

/// `given` is the question's own `NAME=VALUE` words. Their values are checked by the case's form.
Result<std::shared_ptr<const OddsCase>> pose_odds(std::string_view game, std::string_view question, Settings given,
                                                  const Value& rules);
Result<OddsAnswer> answer_odds(const OddsCase& posed, OddsBudget budget = {});
/// With its form, and its answer at every range.
OddsAnswered answer_in_full(const OddsCase& posed);

}  // namespace grapeshot

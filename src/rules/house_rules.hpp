#pragma once

#include "base/codec.hpp"
#include "odds/odds.hpp"
#include "rules/checks.hpp"

namespace grapeshot {

/// A game's options and tables, apart from any scenario.
template <class Options, class Tables>
struct HouseRules {
  Options options;
  Tables tables;

  BOOST_DESCRIBE_CLASS(HouseRules, (), (options, tables), (), ())
};

/// An `OddsQuestion::answer`. A Question is a struct of the names that it takes, with `answer(rules)` and, if some
/// values make no sense, `check(checks, rules)`.
template <class Rules, class Question>
Result<std::vector<MeasureOdds>> answer_question(const Value& given, const Value& rules) {
  const auto house = from_value<Rules>(rules);
  if (!house) return refuse(house.error());
  if (const auto playable = check(house->tables); !playable) return refuse(playable.error());
  const auto question = from_value<Question>(given);
  if (!question) return refuse(question.error());
  if constexpr (requires { &Question::check; }) {
    Checks checks;
    question->check(checks, *house);
    if (!checks.passed()) return refuse(checks.result().error());
  }
  return question->answer(*house);
}

}  // namespace grapeshot

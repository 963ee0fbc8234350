#pragma once

#include "base/codec.hpp"
#include "rules/odds_case.hpp"

namespace grapeshot {

/// A game's options and tables, apart from any scenario.
template <class Options, class Tables>
struct HouseRules {
  Options options;
  Tables tables;

  BOOST_DESCRIBE_CLASS(HouseRules, (), (options, tables), (), ())
};

/// A Question is a struct of the names that it takes. It has `measures()`, `exact(rules)` and `play(rules, dice)`; if
/// it takes any names, `ask(form, rules)`; and if one of them is `range`, `band(rules)`.
template <class Rules, class Question>
class PosedQuestion final : public OddsCase {
 public:
  PosedQuestion(std::shared_ptr<const Rules> rules, Question question)
      : rules_{std::move(rules)}, question_{std::move(question)} {}

  OddsForm form() const override {
    OddsForm form{own_rows_of(rules_->tables)};
    if constexpr (!std::is_empty_v<Question>) question_.ask(form, *rules_);
    return form;
  }
  std::vector<OddsMeasure> measures() const override { return Question::measures(); }
  std::vector<Weights> exact() const override { return question_.exact(*rules_); }
  Tally play(Dice& dice) const override { return question_.play(*rules_, dice); }

  std::shared_ptr<const OddsCase> at_range([[maybe_unused]] Length range) const override {
    auto moved = std::make_shared<PosedQuestion>(*this);
    if constexpr (has_range) moved->question_.range = range;
    return moved;
  }
  int band() const override {
    if constexpr (has_range) return question_.band(*rules_);
    return 0;
  }

 private:
  static constexpr bool has_range = requires(Question question) { question.range; };

  std::shared_ptr<const Rules> rules_;
  Question question_;
};

/// An `OddsQuestion::pose`.
template <class Rules, class Question>
Result<std::shared_ptr<const OddsCase>> pose_question(const Value& given, const Value& rules) {
  auto house = from_value<Rules>(rules);
  if (!house) return refuse(house.error());
  if (const auto playable = check(house->tables); !playable) return refuse(playable.error());
  const auto question = from_value<Question>(given, {}, own_rows_of(house->tables));
  if (!question) return refuse(question.error());
  return std::make_shared<PosedQuestion<Rules, Question>>(std::make_shared<Rules>(std::move(*house)), *question);
}

}  // namespace grapeshot

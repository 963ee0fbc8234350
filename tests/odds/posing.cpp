#include "odds/posing.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace grapeshot {
namespace {

std::string random_value(const OddsField& field, SeededDice& dice) {
  constexpr int farthest = 4;
  constexpr int parts_of_an_inch = 4;
  switch (field.kind) {
    case OddsFieldKind::choice:
      return field.choices[dice.below(field.choices.size())].name;
    case OddsFieldKind::flag:
      return std::to_string(dice.below(2));
    case OddsFieldKind::inches:
      return fmt::format("{}", static_cast<double>(dice.below(static_cast<int>(field.most * parts_of_an_inch) + 1)) /
                                   parts_of_an_inch);
    case OddsFieldKind::number:
      break;
  }
  const int now = std::min(std::stoi(field.value), static_cast<int>(field.most));
  const int least = std::max(static_cast<int>(field.least), now - farthest);
  const int most = std::min(static_cast<int>(field.most), now + farthest);
  return std::to_string(least + static_cast<int>(dice.below(most - least + 1)));
}

}  // namespace

std::shared_ptr<const OddsCase> Asked::pose(const OddsWords& changes, const OddsWords& settings) const {
  OddsWords words = question.example;
  words.insert(words.end(), changes.begin(), changes.end());
  const auto posed = book_rules(game, settings).and_then([&](const Value& rules) {
    return pose_odds(game, question.name, words, rules);
  });
  if (!posed) throw std::runtime_error{posed.error().describe()};
  return *posed;
}

// A field's bounds may depend on those before it, so the form is asked for again after each.
OddsWords Asked::random_words(SeededDice& dice) const {
  OddsWords words;
  for (OddsForm form = pose()->form(); words.size() < form.fields().size(); form = pose(words)->form()) {
    const OddsField& field = form.fields()[words.size()];
    words.push_back(field.name + "=" + random_value(field, dice));
  }
  return words;
}

std::vector<Asked> all_questions() {
  std::vector<Asked> all;
  for (const GameQuestions& game : questions_of(rule_sets())) {
    for (const QuestionCard& question : game.questions) all.push_back({game.name, question});
  }
  return all;
}

Asked asked(std::string_view game, std::string_view question) {
  for (const Asked& each : all_questions()) {
    if (each.game == game && each.question.name == question) return each;
  }
  throw std::runtime_error{"no such question"};
}

INSTANTIATE_TEST_SUITE_P(Odds, EachQuestion, testing::ValuesIn(all_questions()),
                         [](const testing::TestParamInfo<Asked>& each) { return each.param.name(); });

}  // namespace grapeshot

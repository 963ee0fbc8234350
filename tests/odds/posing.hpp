#pragma once

#include <gtest/gtest.h>

#include "catalog/odds.hpp"
#include "chance/seeded_dice.hpp"
#include "rules/odds_case.hpp"

namespace grapeshot {

using OddsWords = std::vector<std::string>;

struct Asked {
  std::string game;
  QuestionCard question;

  /// As in `ashore_shoot`.
  std::string name() const { return game + "_" + question.name; }
  /// `changes` are to the example. A refusal ends the test.
  std::shared_ptr<const OddsCase> pose(const OddsWords& changes = {}, const OddsWords& settings = {}) const;
  /// Values that its form offers, with no number far from the example's.
  OddsWords random_words(SeededDice& dice) const;
};

inline std::ostream& operator<<(std::ostream& out, const Asked& question) { return out << question.name(); }

Asked asked(std::string_view game, std::string_view question);
std::vector<Asked> all_questions();

class EachQuestion : public testing::TestWithParam<Asked> {};

}  // namespace grapeshot

#pragma once

#include <memory>

#include "odds/odds.hpp"
#include "rules/odds_form.hpp"

namespace grapeshot {

/// One thing that a question tells of: a count, or one of some named results.
struct OddsMeasure {
  std::string name;
  std::string label;
  std::vector<OddsWord> results;  ///< By value. A count has none.
  int sought = 1;                 ///< The result, or the least count, that is first drawn against range.
};

/// `labels` are in the enum's order, and may be left out if its names read well.
template <class Enum>
OddsMeasure one_of(std::string name, std::string label, const std::vector<std::string_view>& labels = {},
                   Enum sought = {}) {
  OddsMeasure measure{std::move(name), std::move(label), {}, static_cast<int>(sought)};
  for (const std::string_view result : enum_names<Enum>) measure.results.push_back(odds_word(result));
  for (std::size_t i = 0; i < labels.size(); ++i) measure.results.at(i).label = labels[i];
  return measure;
}

/// The odds of each measure.
template <class... Measured>
std::vector<Weights> each_of(const Odds<Measured>&... odds) {
  return {odds.weights()...};
}

/// How each measure came out.
template <class... Measured>
Tally tally_of(Measured... values) {
  return {static_cast<int>(values)...};
}

/// An odds question with its values and its house rules. It never changes, so threads share it.
class OddsCase {
 public:
  virtual ~OddsCase() = default;

  /// Unless its `result` is good, only `measures` and `at_range` may be asked for.
  virtual OddsForm form() const = 0;
  virtual std::vector<OddsMeasure> measures() const = 0;
  virtual std::vector<Weights> exact() const = 0;
  /// Resolves it once, throwing the dice as play does.
  virtual Tally play(Dice& dice) const = 0;

  virtual std::shared_ptr<const OddsCase> at_range(Length range) const = 0;
  /// Neighbouring ranges that the rules treat alike have the same band, and no band comes twice.
  virtual int band() const = 0;
};

}  // namespace grapeshot

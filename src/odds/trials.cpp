#include "odds/trials.hpp"

#include <algorithm>

#include "chance/seeded_dice.hpp"

namespace grapeshot {
namespace {

class CountedDice final : public Dice {
 public:
  std::int64_t thrown() const { return thrown_; }

  Faces roll(const Throw& dice) override {
    thrown_ += dice.count;
    return source_.roll(dice);
  }
  std::size_t draw(const Draw& from) override {
    ++thrown_;
    return source_.draw(from);
  }

 private:
  SeededDice source_{0, 1};
  std::int64_t thrown_ = 0;
};

/// Chooses the number of trials from pilot runs. Simply stopping when the dice ran out would bias the results.
int trials_within(const std::function<Tally(Dice&)>& resolve, std::int64_t dice_budget) {
  constexpr int pilots = 4;
  CountedDice dice;
  for (int i = 0; i < pilots; ++i) resolve(dice);
  const std::int64_t afforded = dice_budget * pilots / std::max<std::int64_t>(dice.thrown(), 1);
  const auto trials = static_cast<int>(std::clamp<std::int64_t>(afforded, Trials::fewest, Trials::most));
  return trials - (trials % Trials::fewest);
}

}  // namespace

Trials run_trials(const std::function<Tally(Dice&)>& resolve, std::int64_t dice_budget) {
  Trials trials{trials_within(resolve, dice_budget)};
  SeededDice dice{0};
  for (int trial = 0; trial < trials.played; ++trial) {
    const Tally tally = resolve(dice);
    trials.counts.resize(tally.size());
    for (std::size_t i = 0; i < tally.size(); ++i) ++trials.counts[i][tally[i]];
  }
  return trials;
}

}  // namespace grapeshot

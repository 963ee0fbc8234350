#pragma once

#include <map>

#include "odds/interval.hpp"
#include "odds/weights.hpp"

namespace grapeshot {

struct Trials {
  static constexpr int fewest = 100;
  static constexpr int most = 20'000;

  int played = 0;
  std::vector<std::map<int, int>> counts;  ///< For each number of the tally, how often it had each value.
};

/// Runs `resolve` as often as about `dice_budget` dice allow. The dice are always the same, and so are the trials.
Trials run_trials(const std::function<Tally(Dice&)>& resolve, std::int64_t dice_budget);

}  // namespace grapeshot

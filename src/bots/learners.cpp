#include "bots/learners.hpp"

#include <utility>

#include "bots/planning/directive.hpp"
#include "bots/yardsticks.hpp"
#include "driver/referee.hpp"

namespace grapeshot {

Order learners_order(const Game& view, SideId side, int lapses_in_a_hundred, SeededDice round_dice, SeededDice& dice) {
  const auto lapses = [&] { return std::cmp_less(round_dice.below(100), lapses_in_a_hundred); };
  const bool is_forgetful = lapses();
  const bool is_off_the_plan = lapses();
  const bool is_rash = round_dice.below(2) == 0;
  if (is_forgetful && dice.below(3) == 0) return passing_order(view, side);
  if (!is_off_the_plan) return view.regular_order(side);
  return is_rash ? rush_order(view, side) : view.directed_order(side, {});
}

}  // namespace grapeshot

#pragma once

#include "games/treasure/situation.hpp"

namespace grapeshot::treasure {

/// An order, and its worth in hundredths of a point.
struct Choice {
  Order order{.verb = Verb::end};
  int worth = 0;
};

/// The best that the unit could do next, if it had so many actions (at least one) to spend.
Choice best_choice(const Situation& now, GroupId unit, int actions);

/// Whether an enemy could shoot at it or charge it on one card.
bool is_threatened(const Situation& now, GroupId unit);

}  // namespace grapeshot::treasure

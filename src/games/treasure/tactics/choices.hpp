#pragma once

#include "games/treasure/situation.hpp"

namespace grapeshot::treasure {

/// An order, and its worth in hundredths of a point.
struct Choice {
  Order order{.verb = verb::end};
  int worth = 0;
  bool brings_off = false;  ///< Known only in the last round: it leads to a pile at an edge.
};

/// The best that the unit could do next, if it had so many actions (at least one) to spend. In the last round
/// those must be all that it has, with any push.
Choice best_choice(const Situation& now, GroupId unit, int actions);

/// Whether an enemy could shoot at it or charge it on one card.
bool is_threatened(const Situation& now, GroupId unit);

}  // namespace grapeshot::treasure

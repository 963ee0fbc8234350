#pragma once

#include "bots/rollout.hpp"

namespace grapeshot {

struct Decision {
  Option option;
  std::int64_t gain = 0;  ///< Over the order that it set out from, on the scale of `appraise`.
};

/// The best that a search finds, for a side that is being waited for. It keeps the `first` order unless another is
/// clearly better. `view` is the game as that side sees it. Unless the budget has a `gone`, the decision follows from
/// these arguments alone.
Decision search_from(const Order& first, const Game& view, const Board& board, std::uint64_t seed,
                     const Budget& budget);

/// The `veteran` bot, which sets out from the `regular` bot's order.
inline Decision veterans_decision(const Game& view, const Board& board, SideId side, std::uint64_t seed,
                                  const Budget& budget) {
  return search_from(view.regular_order(side), view, board, seed, budget);
}

}  // namespace grapeshot

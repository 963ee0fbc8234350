#pragma once

#include <functional>

#include "rules/game.hpp"

namespace grapeshot {

/// How hard the `veteran` thinks about one order.
struct Budget {
  static constexpr int usual_nodes = 5000;
  static constexpr int most_nodes = 1'000'000;
  static constexpr int whole = 1000;

  int nodes = usual_nodes;  ///< A node is one simulated order.
  /// An optional further limit, such as time. It gives the share used, out of `whole`, and is called before each node.
  std::function<int()> gone;
};

/// The `veteran` bot, for a side that is being waited for. `view` is the game as that side sees it. Unless the budget
/// has a `gone`, the order follows from these arguments alone.
Order veteran_order(const Game& view, const Board& board, SideId side, std::uint64_t seed, const Budget& budget);

}  // namespace grapeshot

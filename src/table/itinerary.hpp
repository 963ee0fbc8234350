#pragma once

#include "table/moves.hpp"

namespace grapeshot {

constexpr std::size_t most_waypoints = 8;

struct Journey {
  std::vector<Route> routes;  ///< In the movers' order.
  std::size_t passed = 0;     ///< How many of the waypoints are behind them.
};

/// T5: `move_group` to each of `via` in turn, and then to `to`, all out of one allowance.
Journey move_group_via(Crowd& crowd, std::span<const Mover> movers, std::span<const Point> via, Point to,
                       std::optional<Tether> tether = {});

}  // namespace grapeshot

#pragma once

#include <functional>
#include <span>

#include "table/moves.hpp"

namespace grapeshot::geometry {

/// All that a move or a charge depends on.
struct PlanAsked {
  const Crowd& crowd;
  std::span<const Mover> movers;
  std::span<const FigureId> targets;
  Point to;
  std::optional<Tether> tether;
};

/// Calls `plan`, unless the same thing was the last that this thread asked. The rules plan again the move that a bot
/// has just tried, and a preview the one that is then ordered.
std::vector<Route> planned_once(const PlanAsked& asked, const std::function<std::vector<Route>()>& plan);

}  // namespace grapeshot::geometry

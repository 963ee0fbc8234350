#pragma once

#include <optional>

#include "protocol/order.hpp"
#include "scenario/position.hpp"

namespace grapeshot::planning {

/// The best stunt that one of `free` could try now, if any is worth a move.
std::optional<Order> best_stunt(const Position& now, SideId side, const FigureIds& free);

}  // namespace grapeshot::planning

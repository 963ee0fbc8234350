#pragma once

#include "games/riverbluff/situation.hpp"

// The `regular` bot's orders. Each gives nothing when it has no more use for that vessel or side in this phase.
namespace grapeshot::riverbluff {

/// helm.cpp
std::optional<Order> steer(const Situation& now, VesselId id);
/// crews.cpp
std::optional<Order> lead_figures(const Situation& now, SideId side);

}  // namespace grapeshot::riverbluff

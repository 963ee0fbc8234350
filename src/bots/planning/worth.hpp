#pragma once

#include "scenario/position.hpp"

// What the `regular` bot thinks that stunts and events are worth. It reads a seat's view, which has no secret event.
namespace grapeshot::planning {

/// Worth is in hundredths of a point, to keep it whole.
constexpr int one_point = 100;

/// Its team's points less the best of the others', as they stand. This alone is in whole points.
int lead_of(const Position& now, SideId side);

/// What the side can expect of trying the stunt once, with all that known events will make of it. A `move` and a
/// `bonus` are left out, since they depend on who tries.
int worth_of_stunt(const Position& now, std::size_t stunt, SideId side);

/// The same for a known event's happening now.
int worth_of_event(const Position& now, std::size_t event, SideId side);

}  // namespace grapeshot::planning

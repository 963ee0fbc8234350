#pragma once

#include "table/crowd.hpp"

// Where a scenario's figures stand as it begins.
namespace grapeshot {

/// Why a scenario cannot put a base just there, if it cannot.
Result<> check_room(const Crowd& crowd, const Base& base);

/// The first free place in staggered ranks round a base: touching no enemy, and in the same building or none.
std::optional<Point> place_in_ranks(const Crowd& crowd, SideId side, const Base& centre);

}  // namespace grapeshot

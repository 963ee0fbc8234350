#pragma once

#include "games/treasure/situation.hpp"

// I16: what a player is told before a unit risks drowning. Each is empty where there is no such risk.
namespace grapeshot::treasure {

/// For a unit that is about to take a point of fatigue, and to be in the water or not as `wet` says.
std::string risk_of_strain(const Situation& now, GroupId unit, bool wet);

/// For a unit that is about to go into the water at these places.
std::string risk_of_wading(const Situation& now, GroupId unit, const Points& places);

}  // namespace grapeshot::treasure

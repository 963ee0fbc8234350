#pragma once

#include <vector>

#include "bots/planning/abilities.hpp"
#include "rules/game.hpp"
#include "scenario/position.hpp"

namespace grapeshot::planning {

/// For each of the side's objectives that takes somebody to a place, and that has yet to be met.
std::vector<ObjectiveProspect> prospects_of(const Position& now, SideId side, const Abilities& abilities);

}  // namespace grapeshot::planning

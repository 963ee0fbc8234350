#pragma once

#include <cstdint>

#include "protocol/handouts.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// Makes the handouts. Where dice make the map or the forces, they are those of the game that this seed plays.
Handouts handouts_of(const ScenarioPtr& scenario, std::uint64_t seed);

}  // namespace grapeshot

#pragma once

#include "games/ashore/scenario_file.hpp"
#include "games/ashore/state.hpp"
#include "table/terrain.hpp"

namespace grapeshot::ashore {

/// The position before the first card: the Characters in their crews' order, then the dogs.
Result<State> set_out(const ScenarioFile& file, const Terrain& terrain);

/// A26
std::vector<DogsSetup> roll_up_dogs(const Tables& tables, SideId side, Dice& dice);

/// The position with these dogs, by crew, in place of those listed. Any that find no room are left out.
State set_out_with(const ScenarioFile& file, const Terrain& terrain, const std::vector<std::vector<DogsSetup>>& dogs);

}  // namespace grapeshot::ashore

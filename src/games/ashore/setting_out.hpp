#pragma once

#include "games/ashore/scenario_file.hpp"
#include "games/ashore/state.hpp"
#include "table/terrain.hpp"

namespace grapeshot::ashore {

/// The position before the first card: the Characters in their crews' order, then the dogs.
Result<State> set_out(const ScenarioFile& file, const Terrain& terrain);

/// A26: whether the crew's dogs are rolled up as the game begins.
inline bool is_rolled(const ScenarioFile& file, const CrewSetup& crew) {
  return crew.rolled || (file.options.rolled_crews && crew.troops == Troops::pirates);
}

/// A26: the position with those dogs rolled up. Any that find no room are left out.
State set_out_rolled(const ScenarioFile& file, const Terrain& terrain, Dice& dice);

}  // namespace grapeshot::ashore

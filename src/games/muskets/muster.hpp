#pragma once

#include "games/muskets/scenario_file.hpp"
#include "games/muskets/state.hpp"
#include "table/afloat.hpp"

namespace grapeshot::muskets {

/// The position before the first turn, with the figures in the order that the squads list them.
Result<State> set_out(const ScenarioFile& file, const Terrain& terrain, const std::optional<Waters>& waters);

}  // namespace grapeshot::muskets

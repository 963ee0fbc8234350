#pragma once

#include "handouts/forces.hpp"

namespace grapeshot::handouts {

/// The facts of data/handouts/map.html: the table with its grid, its key, and all that stands on it.
Value map_of(const Board& board, const Scene& scene, const std::vector<Force>& forces);

}  // namespace grapeshot::handouts

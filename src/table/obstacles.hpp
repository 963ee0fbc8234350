#pragma once

#include "table/terrain.hpp"

namespace grapeshot {

/// T3: whether it stands within 1" behind a wall, hedge or rail, as seen from there.
bool behind_obstacle(const Terrain& terrain, const Base& base, Point from);

}  // namespace grapeshot

#pragma once

#include "base/value.hpp"

namespace grapeshot {

/// A scenario's document with its table, forces and objectives laid down again and again, side by side. The sides stay
/// the same, so each has a share of every tile.
Value tiled(const Value& scenario, int across, int down);

}  // namespace grapeshot

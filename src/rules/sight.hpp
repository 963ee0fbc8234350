#pragma once

#include <functional>

#include "protocol/preview.hpp"
#include "table/terrain.hpp"

namespace grapeshot {

/// What a game says of one figure, so that its field of fire can be drawn.
struct Sight {
  struct Range {
    std::string name;
    Length length;
  };

  std::vector<Range> ranges;
  /// Whether it would see a figure there. If this is empty, the terrain alone decides.
  std::function<bool(const Base&)> sees;
};

/// The ground where it would see a figure, and then what of that is within each range, the longest first.
std::vector<Reach> fields_of(Sight sight, const Terrain& terrain, const Base& from);

/// Polygons whose union is the ground within one range that the terrain lets it see.
std::vector<Points> field_of_fire(const Terrain& terrain, const Base& from, Length range);

}  // namespace grapeshot

#pragma once

#include <string>
#include <vector>

#include "table/point.hpp"

namespace grapeshot {

// T3
GRAPESHOT_ENUM(TerrainKind, open, road, beach, rough, woods, wall, hedge, rail, building, hill, shallows, deep_water,
               rock)

/// A polygon of terrain, or for a wall, hedge or rail a line. Later ground lies over earlier; a hill lies under all.
struct Feature {
  static constexpr std::array required{"kind", "points"};

  TerrainKind kind = TerrainKind::open;
  Points points;
  Points doors;  ///< A building's: the middle of each, on its outline.
  Length door_width = 2_in;
  std::string name;
  std::string look;  ///< How to draw it, where a kind has several looks (`planks`, `barrels`). No rule reads it.
};
GRAPESHOT_FIELDS(Feature, kind, points, doors, door_width, name, look)

/// The table as a scenario describes it.
struct Layout {
  static constexpr std::array required{"width", "depth"};

  Length width, depth;
  TerrainKind ground = TerrainKind::open;  ///< Wherever no feature lies.
  std::vector<Feature> features;
};
GRAPESHOT_FIELDS(Layout, width, depth, ground, features)

Point nearest_on(const Layout& table, Point at);

/// All that stops this being a table, each with its field (as in `features[2].doors[0]`).
Result<> check(const Layout& layout);

}  // namespace grapeshot

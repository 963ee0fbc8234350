#pragma once

#include "generator/picker.hpp"
#include "generator/stock.hpp"

namespace grapeshot::generator {

GRAPESHOT_ENUM(Theme, village, river, coast, islands, woods)

/// A clear place that is worth fighting over.
struct Site {
  std::string name;
  Point at;
};

struct Battlefield {
  Layout table;
  Points homes;             ///< Where each side gathers. The first is in the west.
  std::vector<Site> sites;  ///< The middle, one on each flank, and one in front of the second side.
  Points spots;             ///< For markers, in pairs that are alike for opposite sides.
  bool begins_afloat = false;
};

/// landscape.cpp
Battlefield lay_out(Theme theme, const Stock& stock, const Scale& scale, int sides, Picker& pick);

}  // namespace grapeshot::generator

#pragma once

#include "generator/battlefield.hpp"

namespace grapeshot::generator {

/// A battle, all but for how many figures each side has.
struct Design {
  const Stock* stock = nullptr;
  Battlefield field;
  Setup setup;
  std::vector<Army> armies;  ///< By side.
  std::vector<std::string> leaders;
};

/// missions.cpp. Gives the setup its title, areas, things and objectives. `figures` is a side's usual number.
void add_mission(Design& design, int figures, Picker& pick);

/// forces.cpp. The whole scenario, with so many figures for each side.
Value document_of(const Design& design, const std::vector<int>& strengths);
int most_figures_of(const Design& design);

}  // namespace grapeshot::generator

#pragma once

#include "games/treasure/map/coasts.hpp"
#include "rules/setup.hpp"

// I2: a map from a number. Whole numbers only, so that it is the same map everywhere.
namespace grapeshot::treasure {

struct Archipelago {
  Layout table;
  std::vector<ThingSetup> markers;
  Pose longboat;
};

Archipelago chart_islands(int number);

}  // namespace grapeshot::treasure

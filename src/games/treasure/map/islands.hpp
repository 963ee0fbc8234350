#pragma once

#include "games/treasure/map/blob.hpp"
#include "scenario/setup.hpp"

// I2: a map from a number. Whole numbers only, so that it is the same map everywhere.
namespace grapeshot::treasure {

constexpr Length map_size = 48_in;

/// I2: islands in a ring round a lagoon, which cover about half the table and lie 6-8" from their neighbours. Nothing
/// if these dice do not give that.
std::optional<std::vector<Blob>> raise_islands(SeededDice& dice);

struct Archipelago {
  Layout table;
  std::vector<ThingSetup> markers;
  Pose longboat;
};

Archipelago chart_islands(int number);

}  // namespace grapeshot::treasure

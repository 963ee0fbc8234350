#pragma once

#include <optional>
#include <vector>

#include "games/treasure/map/blob.hpp"

namespace grapeshot::treasure {

constexpr Length map_size = 48_in;

/// I2: islands in a ring round a lagoon, which cover about half the table and lie 6-8" from their neighbours. Nothing
/// if these dice do not give that.
std::optional<std::vector<Blob>> raise_islands(SeededDice& dice);

}  // namespace grapeshot::treasure

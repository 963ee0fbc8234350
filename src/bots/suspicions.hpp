#pragma once

#include <vector>

#include "scenario/position.hpp"

namespace grapeshot {

/// Guesses at the secret objectives that a seat's view lacks, from what the others have been seen to do: a side that
/// carries a thing for no known reason is taking it off, and one whose figures have left the table is paid for that.
std::vector<Objective> suspected_objectives(const Position& now);

}  // namespace grapeshot

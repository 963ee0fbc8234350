#pragma once

#include "games/treasure/state.hpp"

namespace grapeshot::treasure {

/// Fills the hands that a seat's view lacks, from the cards that it cannot see.
void guess_hands(State& view, Dice& dice);

}  // namespace grapeshot::treasure

#pragma once

#include "rules/game.hpp"

// T19: the part of a ruling that is the same in every game.
namespace grapeshot {

/// That it has what its kind needs and nothing else, and that the figure and the place are on the table.
Result<> check_ruling(const Ruling& ruling, const Game& game, const Board& board);

void report_ruling(Ruling ruling, Journal& journal);

/// The answer that does least: to end or to hold, or where a choice must be made, the `regular` bot's.
Order passing_order(const Game& game, SideId side);

}  // namespace grapeshot

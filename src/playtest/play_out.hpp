#pragma once

#include "match/match.hpp"

namespace grapeshot {

int figures_in(const Board& board);

/// Far more orders than any honest game of the scenario takes.
int order_cap(const Scenario& scenario);

/// Bots play until the game is over, a person is wanted, or it has had `most_orders`. A refusal is a fault in a bot.
Result<> play_out(Match& match, int most_orders, const Budget& budget = {});

}  // namespace grapeshot

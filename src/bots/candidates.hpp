#pragma once

#include "rules/game.hpp"

namespace grapeshot {

/// At most `most` legal orders for a side that is being waited for: the `regular` bot's, and then others, taking each
/// verb in turn. No two have the same effect, as far as a preview shows. `view` is the game as that side sees it.
std::vector<Order> candidate_orders(const Game& view, SideId side, std::size_t most);

/// Orders to try against the `regular` bot's, the likeliest first: changes to it, in turn with other ideas. Some may be
/// refused, and some may come to the same thing.
std::vector<Order> rival_orders(const Game& view, const Board& board, const Order& regular);

}  // namespace grapeshot

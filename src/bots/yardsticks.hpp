#pragma once

#include "rules/game.hpp"

// Two mindless bots, to show whether a scenario rewards play. They know a game only by its offers and previews, and
// leave to `regular` whatever is neither a move nor an attack, such as the choice of a card.
namespace grapeshot {

/// `stand` never moves, and attacks whatever it can.
Order stand_order(const Game& view, SideId side);

/// `rush` attacks whatever it can, charging if need be, and otherwise makes for the nearest enemy.
Order rush_order(const Game& view, SideId side);

}  // namespace grapeshot

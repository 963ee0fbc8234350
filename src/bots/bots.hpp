#pragma once

#include "chance/seeded_dice.hpp"
#include "rules/game.hpp"

namespace grapeshot {

/// The `random` bot, for a side that is being waited for: uniform over the verbs offered, then over their choices.
Order random_order(const Game& game, SideId side, SeededDice& dice, const Layout& table);

}  // namespace grapeshot

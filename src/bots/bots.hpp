#pragma once

#include "chance/seeded_dice.hpp"
#include "rules/game.hpp"

// These bots play any game, through the `Game` interface and from one seat's view. The `random` bot, below, picks among
// a prompt's offers. The `veteran` (veteran.hpp) starts from the order of the game's own scripted `regular` bot, thinks
// of other plans (directives.hpp) and other orders (candidates.hpp), simulates each on the same samples of luck
// (rollout.hpp), and weighs the states that result (stock.hpp, appraisal.hpp). It drops the worse options by sequential
// halving, and keeps the regular's order unless one is clearly better. docs/bots.md has the details.
namespace grapeshot {

/// The `random` bot, for a side that is being waited for: uniform over the verbs offered, then over their choices.
Order random_order(const Game& game, SideId side, SeededDice& dice, const Layout& table);

}  // namespace grapeshot

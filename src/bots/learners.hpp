#pragma once

#include "chance/seeded_dice.hpp"
#include "rules/game.hpp"

namespace grapeshot {

/// In a hundred rounds.
constexpr int beginners_lapses = 85;
constexpr int recruits_lapses = 45;

/// The `beginner` and the `recruit` play as `regular` does, but for a beginner's lapses: going for the enemy whatever
/// the odds and the objectives, hanging back, and ending a turn with figures unused. Each lapse lasts for a round, so
/// that it looks like a plan. `round_dice` must fall the same all through a round.
Order learners_order(const Game& view, SideId side, int lapses_in_a_hundred, SeededDice round_dice, SeededDice& dice);

}  // namespace grapeshot

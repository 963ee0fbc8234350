#pragma once

#include "games/treasure/measure/bars.hpp"

// The rest of a unit's activation, as the `regular` bot imagines it.
namespace grapeshot::treasure {

/// For a unit that the card being played could be spent on: its actions, and one more if it could push.
int actions_with_a_push(const Situation& now, GroupId unit);

/// The game once the unit has done something other than attack, pushing for it if need be. A dig finds a pile.
State foresee(const Situation& now, GroupId unit, Action action, const Order& order);

}  // namespace grapeshot::treasure

#pragma once

#include <algorithm>

#include "chance/dice.hpp"
#include "games/ashore/tables.hpp"

namespace grapeshot::ashore {

/// A5: one roll for the whole crew.
inline Faces roll_move(const Tables& tables, Troops troops, std::optional<SideId> side, Dice& dice) {
  return dice.roll({"move", side, tables.moving.dice[troops]});
}

/// What a figure loses from its crew's move roll.
struct Penalties {
  bool rough = false;
  bool shoots = false;
  int lost_dice = 0;  ///< For wounds and loads.
  int halvings = 0;
};

/// A6: how far a figure may go on that roll.
inline Length stride(const Faces& roll, const Penalties& penalties) {
  int lost = penalties.lost_dice + (penalties.rough ? 1 : 0) + (penalties.shoots ? 1 : 0);
  int inches = total(roll);
  // The highest dice are the ones lost.
  for (int face = die_sides; lost > 0 && face > 0; --face) {
    const int taken = std::min(lost, static_cast<int>(std::ranges::count(roll, face)));
    inches -= taken * face;
    lost -= taken;
  }
  Length length = Length::from_inches(inches);
  for (int i = 0; i < penalties.halvings; ++i) length = length / 2;
  return length;
}

}  // namespace grapeshot::ashore

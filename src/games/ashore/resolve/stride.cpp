#include "games/ashore/resolve/stride.hpp"

#include <algorithm>

namespace grapeshot::ashore {

Faces roll_move(const Tables& tables, Troops troops, std::optional<SideId> side, Dice& dice) {
  return dice.roll({"move", side, tables.moving.dice[troops]});
}

Length stride(const Faces& roll, const Penalties& penalties) {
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

#include "games/ashore/resolve/stride.hpp"

#include <algorithm>

namespace grapeshot::ashore {

Faces roll_move(const Tables& tables, Troops troops, std::optional<SideId> side, Dice& dice) {
  return dice.roll({"move", side, tables.moving.dice[troops]});
}

Length stride(Faces roll, const Penalties& penalties) {
  const int lost = penalties.lost_dice + (penalties.rough ? 1 : 0) + (penalties.shoots ? 1 : 0);
  for (int i = 0; i < lost && !roll.empty(); ++i) roll.erase(std::ranges::max_element(roll));
  Length length = Length::from_inches(total(roll));
  for (int i = 0; i < penalties.halvings; ++i) length = length / 2;
  return length;
}

}  // namespace grapeshot::ashore

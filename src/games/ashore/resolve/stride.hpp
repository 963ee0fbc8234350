#pragma once

#include "chance/dice.hpp"
#include "games/ashore/tables.hpp"

namespace grapeshot::ashore {

/// A5
Faces roll_move(const Tables& tables, Troops troops, std::optional<SideId> side, Dice& dice);

/// What a figure loses from its crew's move roll.
struct Penalties {
  bool rough = false;
  bool shoots = false;
  int lost_dice = 0;  ///< For wounds and loads.
  int halvings = 0;
};

/// A6
Length stride(const Faces& roll, const Penalties& penalties);

}  // namespace grapeshot::ashore

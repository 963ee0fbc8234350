#pragma once

#include <variant>
#include <vector>

#include "protocol/messages.hpp"
#include "rules/game.hpp"

namespace grapeshot {

struct Begin {
  std::vector<Player> players;
};
GRAPESHOT_FIELDS(Begin, players)

struct SetPlayer {
  SideId side;
  Player player = Player::person;
};
GRAPESHOT_FIELDS(SetPlayer, side, player)

/// It keeps its own faces, which are none of the game's dice.
struct FreeRoll {
  SideId side;
  int sides = 6;
  Faces faces;
};
GRAPESHOT_FIELDS(FreeRoll, side, sides, faces)

/// Anything that can be done in a match. Its history is a list of these.
using Act = std::variant<Begin, Order, SetStanding, SetPlayer, Say, FreeRoll>;

/// An act, as history keeps it.
struct Entry {
  Act act;
  std::vector<Rolled> dice;
  std::size_t log_end = 0;  ///< The length of the log after it.
};

inline bool is_order(const Act& act) { return std::holds_alternative<Order>(act); }

Result<> check_side(const Game& game, SideId side);

/// The one way that an act reaches the rules, in play and in a replay. A refused act changes nothing.
Result<> apply_act(const Act& act, Game& game, Dice& dice, Journal& journal);

}  // namespace grapeshot

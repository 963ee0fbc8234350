#pragma once

#include <variant>
#include <vector>

#include "match/frames.hpp"
#include "protocol/messages.hpp"
#include "rules/game.hpp"

namespace grapeshot {

struct Begin {
  std::vector<Player> players;
  bool real_table = false;
  bool seats_only = false;  ///< Only seat the players. An `Opening` follows, so that the first rolls can be typed in.
};
GRAPESHOT_FIELDS(Begin, players, real_table, seats_only)

/// The act that plays a game up to its first prompt.
struct Opening {};
GRAPESHOT_FIELDS(Opening)

struct SetPlayer {
  SideId side;
  Player player = Player::person;
};
GRAPESHOT_FIELDS(SetPlayer, side, player)

/// A roll made for the players' own purposes. It stores its faces itself, apart from the game's dice.
struct FreeRoll {
  std::optional<SideId> side;  ///< None for the referee.
  int sides = 6;
  Faces faces;
};
GRAPESHOT_FIELDS(FreeRoll, side, sides, faces)

/// Stands in the history for orders that were taken back, and says what was lost with them.
struct WentBack {
  std::optional<SideId> side;  ///< Who asked for it, if the referee did not.
  int to = 0;                  ///< How many orders were kept.
  int orders = 0;
  int rulings = 0;
  int rolls = 0;
  int draws = 0;
};
GRAPESHOT_FIELDS(WentBack, side, to, orders, rulings, rolls, draws)

/// A request to undo has come to nothing.
struct UndoDeclined {
  SideId side;
  bool own = false;  ///< Whether the side that declined is the one that asked.
};
GRAPESHOT_FIELDS(UndoDeclined, side, own)

/// The secret seed of live dice, with the hash of it that players are shown. As an act, it replaces the current seed.
struct SealedSeed {
  static constexpr std::array required{"seed", "hash"};

  std::string seed;
  std::string hash;
};
GRAPESHOT_FIELDS(SealedSeed, seed, hash)

/// Anything that can be done in a match. Its history is a list of these.
using Act = std::variant<Begin, Order, SetStanding, SetPlayer, Say, FreeRoll, Ruling, WentBack, UndoDeclined,
                         SealedSeed, SetDice, Opening>;

/// An act, as history keeps it.
struct Entry {
  Act act;
  std::vector<Rolled> dice;
  std::size_t log_end = 0;           ///< The length of the log after it.
  int number = 0;                    ///< An order's place among all that were ever given, those taken back too.
  std::optional<SceneChange> frame;  ///< What it did to the scene, if anything.
};

/// A ruling counts as an order, the referee's.
inline bool is_order(const Act& act) {
  return std::holds_alternative<Order>(act) || std::holds_alternative<Ruling>(act);
}

/// The id of the current prompt. None before the game begins, and once it is over.
std::optional<int> prompt_id_of(const Game& game);

Result<> check_side(const Game& game, SideId side);

/// The one way that an act reaches the rules, in play and in a replay. A refused act changes nothing.
Result<> apply_act(const Act& act, Game& game, Dice& dice, Journal& journal);

}  // namespace grapeshot

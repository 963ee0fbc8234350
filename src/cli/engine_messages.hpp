#pragma once

#include <variant>

#include "base/digest.hpp"
#include "cli/commands.hpp"
#include "protocol/choices.hpp"
#include "protocol/event.hpp"
#include "protocol/order.hpp"
#include "protocol/preview.hpp"

// What an outside bot and `engine` say to each other (docs/engine.md). A struct's name is its `type`.
namespace grapeshot::cli::asked {

struct NewGame {
  static constexpr std::array required{"scenario"};

  std::string scenario;
  Words settings;
  std::vector<Player> players;  ///< The outside bot plays each `person`. Seats left over are `regular`.
  std::uint64_t seed = default_seed;
};
GRAPESHOT_FIELDS(NewGame, scenario, settings, players, seed)

struct Load {
  static constexpr std::array required{"save"};

  Value save;
};
GRAPESHOT_FIELDS(Load, save)

struct View {
  std::optional<SideId> side;  ///< None: as a spectator sees it.
  std::size_t since = 0;       ///< The `logged` of an earlier reply.
};
GRAPESHOT_FIELDS(View, side, since)

struct Offers {
  static constexpr std::array required{"side"};

  SideId side;
};
GRAPESHOT_FIELDS(Offers, side)

struct Candidates {
  static constexpr std::array required{"side"};

  SideId side;
  std::uint8_t most = 12;
};
GRAPESHOT_FIELDS(Candidates, side, most)

struct Preview {
  static constexpr std::array required{"order"};

  grapeshot::Order order;
};
GRAPESHOT_FIELDS(Preview, order)

struct Order {
  static constexpr std::array required{"order"};

  grapeshot::Order order;
};
GRAPESHOT_FIELDS(Order, order)

struct Save {};
GRAPESHOT_FIELDS(Save)

using Request = std::variant<NewGame, Load, View, Offers, Candidates, Preview, Order, Save>;

}  // namespace grapeshot::cli::asked

namespace grapeshot::cli::told {

/// How the game stands once the built-in bots have played.
struct Turn {
  SideIds waiting_for;
  int orders = 0;
  std::optional<Outcome> outcome;
  std::optional<Digest> digest;  ///< Given once the game is over.
  std::optional<Board> board;    ///< Given only when the game has just been begun or loaded.
};
GRAPESHOT_FIELDS(Turn, waiting_for, orders, outcome, digest, board)

struct View {
  Scene scene;
  std::vector<Event> events;
  std::size_t logged = 0;
};
GRAPESHOT_FIELDS(View, scene, events, logged)

struct Offers {
  Prompt prompt;
};
GRAPESHOT_FIELDS(Offers, prompt)

struct Candidates {
  std::vector<Order> orders;
};
GRAPESHOT_FIELDS(Candidates, orders)

struct Preview {
  grapeshot::Preview preview;
};
GRAPESHOT_FIELDS(Preview, preview)

struct Save {
  JsonText save;
};
GRAPESHOT_FIELDS(Save, save)

struct Refused {
  Problem problem;
};
GRAPESHOT_FIELDS(Refused, problem)

using Reply = std::variant<Turn, View, Offers, Candidates, Preview, Save, Refused>;

}  // namespace grapeshot::cli::told

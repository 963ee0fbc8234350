#pragma once

#include <array>
#include <vector>

#include "bots/planning/ledger.hpp"
#include "rules/game.hpp"

namespace grapeshot {

/// The name under which a figure that can fight is entered.
constexpr std::string_view fighters = "fighters";

/// One thing that bears on winning, on a scale that is the same for a battle of any size and any number of points.
struct Asset {
  std::string_view name;
  planning::Ledger::Unit unit = planning::Ledger::Unit::figures;
  std::array<std::int64_t, Teams::most_sides> amounts{};  ///< By team, in thousandths.
};

/// How the teams stand.
struct Stocktaking {
  static constexpr int whole_game = 1000;

  std::vector<Asset> assets;
  int gone = 0;    ///< How much of the `whole_game` is over.
  SideIds teams;   ///< Each side's, as the id of its first side.
  SideIds rivals;  ///< The teams that are not beaten.
  std::int64_t spread_of_points = 1;
  bool has_secret_scores = false;
};

/// Reads the game's state: the forces, how near they are to each objective in the rounds that are left, and what the
/// game itself enters. It has no assets for a game that offers no survey.
Stocktaking stock_of(const Game& game);

}  // namespace grapeshot

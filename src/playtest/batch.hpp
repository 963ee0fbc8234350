#pragma once

#include <functional>

#include "playtest/totals.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// Many games of one scenario. Each game follows from the batch and its own index alone.
struct Batch {
  ScenarioPtr scenario;
  std::vector<Player> bots;  ///< By side, in game 0.
  bool rotate = false;       ///< Whether each bot moves on one seat for the next game.
  std::uint64_t seed = 0;
  std::int64_t games = 0;
  int most_orders = 0;  ///< A game is cut here and counted unfinished. See `order_cap`.

  std::uint64_t seed_of(std::int64_t index) const;
  std::vector<Player> bots_of(std::int64_t index) const;
};

GameRecord play_game(const Batch& batch, std::int64_t index);

/// Is told the totals so far after each game, by one thread at a time.
using Watcher = std::function<void(const Totals&)>;

Totals play_batch(const Batch& batch, int threads, const Watcher& watcher = {});

}  // namespace grapeshot

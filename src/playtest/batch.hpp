#pragma once

#include <functional>
#include <span>

#include "bots/budget.hpp"
#include "playtest/totals.hpp"
#include "rules/scenario.hpp"

// A play-test has bots play many games of a scenario, and reports on them. A `Recipe` is prepared into an `Experiment`
// with a `Batch` for each value that is compared (experiment.hpp). Each game's seed follows from its index, and its
// result is added to whole-number `Totals`, so the outcome is the same however the games are shared among threads or
// machines (shards.hpp). Totals become statistics (report.hpp), and those become one `Presentation`, which the
// terminal, the HTML page and the Lab all draw. A search for balance (balance.hpp) is a series of experiments.
namespace grapeshot {

/// Many games of one scenario. Each game follows from the batch and its own index alone.
struct Batch {
  ScenarioPtr scenario;
  std::vector<Player> bots;  ///< By side, in game 0.
  bool rotate = false;       ///< Whether each bot moves on one seat for the next game.
  std::uint64_t seed = 0;
  std::int64_t games = 0;
  int most_orders = 0;  ///< A game is stopped after this many orders, and counted as unfinished. See `order_cap`.
  int nodes = Budget::usual_nodes;

  std::uint64_t seed_of(std::int64_t index) const;
  std::vector<Player> bots_of(std::int64_t index) const;
  /// The same games with `stand` in the seats of this side's team, if one is given.
  Batch with_standing(std::optional<SideId> side) const;
};

/// The indices from `first` up to, but without, `end`.
struct GameRange {
  std::int64_t first = 0;
  std::int64_t end = 0;

  std::int64_t size() const { return end - first; }
};

/// How a caller follows games as they are played, and stops them. Any may be left empty.
struct Watcher {
  /// Receives the game with one index from each batch. It is called in order of index, and by one thread at a time.
  std::function<void(std::span<const GameRecord>)> played;
  /// Called at every order and every node, from any thread. Once it returns true it must go on doing so.
  std::function<bool()> cancelled;
};

GameRecord play_game(const Batch& batch, std::int64_t index);

/// Totals for each batch, with the later ones compared to the first. If cancelled, they are of the games up to the
/// first that was abandoned: to count later ones would favour short games.
std::vector<Totals> play_batches(std::span<const Batch> batches, GameRange range, int threads,
                                 const Watcher& watcher = {});

Totals play_batch(const Batch& batch, int threads, const Watcher& watcher = {});

}  // namespace grapeshot

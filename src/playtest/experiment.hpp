#pragma once

#include "playtest/batch.hpp"

namespace grapeshot {

/// Values of one setting, each as `--set` takes it.
struct Sweep {
  std::string name;
  std::vector<std::string> values;
};
GRAPESHOT_FIELDS(Sweep, name, values)

/// A play-test as it was asked for.
struct Recipe {
  std::string scenario;               ///< A shipped name or a path. With `settings`, it serves only to write commands.
  std::vector<std::string> settings;  ///< Each `NAME=VALUE`.
  std::vector<Player> bots;           ///< One for each side.
  bool rotate = false;
  std::uint64_t seed = 0;
  std::int64_t games = 0;
  std::optional<Sweep> sweep;
  int nodes = Budget::usual_nodes;  ///< For each of a veteran's orders.
};
GRAPESHOT_FIELDS(Recipe, scenario, settings, bots, rotate, seed, games, sweep, nodes)

/// A recipe that is ready to be played.
struct Experiment {
  Recipe recipe;
  ScenarioPtr scenario;        ///< With the recipe's settings, but none of its sweep's.
  std::vector<Batch> batches;  ///< One for each value of the sweep, or just one.

  std::int64_t first = 0;  ///< The games before this one have been played already.
  int looks = 1;           ///< How often the results may have been looked at, to see whether to stop.

  /// The board with the most seats, since a sweep may change their number.
  const Board& widest_board() const;
  /// `NAME=VALUE`, in a sweep.
  std::optional<std::string> setting_of(std::size_t batch) const;
  /// The same, but a name that is a path is given as the editor words it.
  std::string setting_in_words(std::size_t batch) const;
  /// The line for a shell that plays one of the games again, with `stand` for any team that is `standing`.
  std::string command_for(std::size_t batch, std::int64_t index, std::optional<SideId> standing = {}) const;
};

/// Refuses a value of the sweep that the scenario cannot take.
Result<Experiment> prepare_experiment(Recipe recipe, ScenarioPtr scenario);

/// `NAME=A,B,…`
Result<Sweep> parse_sweep(std::string_view word);

}  // namespace grapeshot

#pragma once

#include "playtest/experiment.hpp"

namespace grapeshot {

/// Plays the games of one experiment at a time, on all the cores that a platform has.
class GameRunner {
 public:
  struct Listener {
    /// Receives the next games in order of index, with their rows of the CSV. It is called by one thread at a time.
    std::function<void(std::int64_t games, const std::string& csv)> played;
    /// Called once with the totals for each batch, on the main thread and after `start` has returned.
    std::function<void(Result<std::vector<Totals>>)> ended;
  };

  virtual ~GameRunner() = default;

  /// It plays from the experiment's `first` game.
  virtual void start(const Experiment& experiment, Listener listener) = 0;
  /// Makes the run end soon, with the games played so far.
  virtual void cancel() = 0;
};

}  // namespace grapeshot

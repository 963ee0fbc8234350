#pragma once

#include <emscripten/val.h>

#include "services/game_runner.hpp"

// The Lab's games are shared among workers that each have an engine of their own, and no memory in common. So an
// experiment goes to them as JSON, and each range of its games comes back as JSON.
namespace grapeshot {

/// The host's end. The page's `Pool` does the sharing out.
class WorkerRunner final : public GameRunner {
 public:
  explicit WorkerRunner(emscripten::val pool) : pool_{std::move(pool)} {}

  void start(const Experiment& experiment, Listener listener) override;
  void cancel() override;

  /// Takes the result of `ShardPlayer::play` for the next range of games.
  void take(const std::string& shard);
  /// `failure` is empty unless a worker failed.
  void end(const std::string& failure);

 private:
  emscripten::val pool_;
  Listener listener_;
  std::vector<Totals> totals_;
};

/// A worker's end.
class ShardPlayer {
 public:
  explicit ShardPlayer(const std::string& experiment);

  std::string play(int first, int end) const;

 private:
  Experiment experiment_;
};

}  // namespace grapeshot

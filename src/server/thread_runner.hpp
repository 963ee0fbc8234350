#pragma once

#include <atomic>

#include "services/executor.hpp"
#include "services/game_runner.hpp"

namespace grapeshot {

class ThreadRunner final : public GameRunner {
 public:
  /// The `threads` are started from the executor's, and so have its priority.
  ThreadRunner(Executor& executor, int threads) : executor_{&executor}, threads_{threads} {}
  ThreadRunner(const ThreadRunner&) = delete;
  ThreadRunner& operator=(const ThreadRunner&) = delete;
  /// Stops the games, so that the executor does not wait for them.
  ~ThreadRunner() override { cancel(); }

  void start(const Experiment& experiment, Listener listener) override;
  void cancel() override { *cancelled_ = true; }

 private:
  Executor* executor_;
  int threads_;
  std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace grapeshot

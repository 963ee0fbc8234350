#pragma once

#include "services/executor.hpp"
#include "services/game_runner.hpp"
#include "services/services.hpp"

namespace grapeshot {

/// Runs the host's trials, one at a time, and keeps the last. It is asked only on the main thread, and never keeps it
/// waiting: the executor plans each experiment and writes the report, and the runner plays the games.
class Lab {
 public:
  Lab(Executor& executor, GameRunner& runner) : executor_{&executor}, runner_{&runner} {}

  /// `scenario` has the request's settings. `text` is what was stored of it, if it is one of the host's own.
  Result<> start(const StartTrial& ask, ScenarioPtr scenario, std::string text);
  /// What the latest trial was started with.
  const std::string& text() const { return text_; }
  TrialState state() const;
  Result<> cancel(const CancelTrial& ask);
  Result<Downloaded> download(const DownloadTrial& ask) const;
  Result<Job> recording_of(const WatchTrialGame& ask) const;

 private:
  struct Run;

  void plan_next_experiment();
  void play(const Experiment& experiment);
  Result<> check_latest(int trial) const;
  Result<> check_reported(int trial) const;

  Executor* executor_;
  GameRunner* runner_;
  std::shared_ptr<Run> run_;
  std::string text_;
};

}  // namespace grapeshot

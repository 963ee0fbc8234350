#pragma once

#include "match/laboratory.hpp"
#include "match/premises.hpp"

namespace grapeshot {

/// Runs the host's trials in a workshop, and keeps the last.
class Lab final : public Laboratory {
 public:
  /// A trial's `threads` are started from the workshop's, and so have its priority.
  Lab(Workshop& workshop, int threads) : workshop_{&workshop}, threads_{threads} {}
  Lab(const Lab&) = delete;
  Lab& operator=(const Lab&) = delete;
  /// Cancels the trial, so that the workshop does not wait for it.
  ~Lab() override;

  Result<> start(const StartTrial& ask, ScenarioPtr scenario) override;
  TrialState state() const override;
  Result<> cancel(const CancelTrial& ask) override;
  Result<Downloaded> download(const DownloadTrial& ask) const override;
  Result<Filming> film(const WatchTrialGame& ask) const override;

 private:
  struct Run;

  Result<> check_latest(int trial) const;
  Result<> check_reported(int trial) const;

  Workshop* workshop_;
  int threads_;
  std::shared_ptr<Run> run_;
};

}  // namespace grapeshot

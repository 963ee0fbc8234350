#pragma once

#include "playtest/balance.hpp"
#include "playtest/shards.hpp"

namespace grapeshot {

/// What the Lab was asked for, checked and ready to be played.
struct TrialPlan {
  Experiment experiment;
  std::optional<Variation> variation;  ///< For a search for balance.
};

Result<TrialPlan> plan_trial(const StartTrial& ask, ScenarioPtr scenario);

/// All that the Lab keeps of a trial.
struct TrialResults {
  TrialReport report;
  std::vector<Batch> batches;  ///< For each chapter.
  std::string html;
  std::vector<std::string> csv;  ///< In parts that are small enough to send.
};

/// If it is cancelled, the results are of the games so far.
Result<TrialResults> run_trial(const TrialPlan& plan, int threads, const Watcher& watcher);

}  // namespace grapeshot

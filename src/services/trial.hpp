#pragma once

#include "playtest/balance.hpp"
#include "playtest/shards.hpp"

namespace grapeshot {

/// All that the Lab keeps of a trial.
struct TrialResults {
  TrialReport report;
  std::vector<Batch> batches;  ///< The games behind each section of the report.
  std::string html;
  std::vector<std::string> csv;  ///< In parts that are small enough to send.
};

/// A play-test, a sweep or a search for balance, as a series of experiments for somebody else to play.
class Trial {
 public:
  static Result<Trial> plan(const StartTrial& ask, ScenarioPtr scenario);

  /// The experiment to play now. None when the trial is over.
  Result<std::optional<Experiment>> next();
  void add_csv_rows(const std::string& rows);
  /// What came of that experiment. Fewer games than it asked for end the trial.
  void take(std::vector<Totals> totals);
  TrialResults results() &&;

 private:
  Experiment experiment_;
  std::optional<BalanceSearch> search_;
  std::vector<Totals> totals_;
  std::vector<std::string> csv_;  ///< Of the last experiment, which the verdict is from.
};

}  // namespace grapeshot

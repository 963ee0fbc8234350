#pragma once

#include "playtest/evening.hpp"
#include "playtest/looks.hpp"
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
  /// Whether that is the one between veterans, for a second opinion.
  bool is_checking() const { return by_veterans_.has_value(); }
  void add_csv_rows(const std::string& rows);
  /// Takes the results of that experiment. If it has fewer games than were asked for, the trial ends.
  void take(std::vector<Totals> totals);
  TrialResults results() &&;

 private:
  PlaytestResults plain_results() const;

  Experiment experiment_;
  std::optional<BalanceSearch> search_;
  std::optional<EveningSearch> evening_;
  std::optional<Looks> looks_;
  std::vector<Totals> totals_;
  bool wants_second_opinion_ = false;
  std::optional<Totals> by_veterans_;  ///< Once their games have begun.
  std::vector<std::string> csv_;       ///< The CSV of the last experiment, which the verdict is based on.
};

}  // namespace grapeshot

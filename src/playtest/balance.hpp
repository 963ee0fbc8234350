#pragma once

#include "playtest/report.hpp"

namespace grapeshot {

/// The values that a setting may take: from `low` to `high`, in steps of the last decimal place of either.
struct Variation {
  std::string name;
  std::int64_t low = 0;  ///< In steps, as is `high`.
  std::int64_t high = 0;
  int decimals = 0;

  std::string value_at(std::int64_t step) const;
};

/// `NAME=LOW..HIGH`
Result<Variation> parse_variation(std::string_view typed);

/// How unevenly the games came out with one value of the setting.
struct Imbalance {
  double gap = 1;  ///< The most wins of any side less the fewest, as a share of the games that were won.
  std::optional<std::size_t> leader;
};
Imbalance imbalance_of(const PlaytestReport& report);

/// The step to try next, or none when the search is over. It tries five across the range, then halves its way to where
/// the lead changes hands, and lastly to the neighbours of the evenest. So it takes about as many as the range's
/// logarithm.
std::optional<std::int64_t> next_to_try(const Variation& variation, const std::map<std::int64_t, Imbalance>& tried);

struct BalanceReport {
  PlainVerdict verdict;
  std::string value;                  ///< The evenest that was tried. Empty if none was.
  std::vector<PlaytestReport> tried;  ///< In order of value.
  /// The evenest value on other seeds, since the best of several tries owes something to luck. None if stopped.
  std::optional<PlaytestReport> check;
};
GRAPESHOT_FIELDS(BalanceReport, verdict, value, tried, check)

/// Asks for the recipe to be played with one value after another, on the same seeds, and then for the evenest again.
class BalanceSearch {
 public:
  static Result<BalanceSearch> start(const Recipe& recipe, const ScenarioPtr& scenario, const Variation& asked);

  /// The experiment to play now. None when the search is over.
  Result<std::optional<Experiment>> next();
  /// Takes the results of that experiment. If it has fewer games than were asked for, the search stops and ignores
  /// them.
  void take(const Totals& totals);
  BalanceReport report() const;

 private:
  Recipe recipe_;
  ScenarioPtr scenario_;
  Variation variation_;
  Experiment playing_;
  std::optional<std::int64_t> step_;  ///< The step that is being played. None during the final check.
  std::map<std::int64_t, Imbalance> imbalances_;
  std::map<std::int64_t, PlaytestReport> reports_;
  std::optional<PlaytestReport> check_;
  bool stopped_ = false;
};

/// Plays a whole search. If cancelled, it reports the values that were complete.
Result<BalanceReport> find_balance(const Recipe& recipe, const ScenarioPtr& scenario, const Variation& asked,
                                   int threads, const Watcher& watcher = {});

/// One of a search's reports, with the games that it is of.
struct BalancePart {
  std::string title;
  PlaytestReport report;
  Batch batch;
};

/// The check, and then the values that were tried. `experiment` has the search's recipe and scenario.
std::vector<BalancePart> parts_of(const Experiment& experiment, const BalanceReport& balance);

}  // namespace grapeshot

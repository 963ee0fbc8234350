#pragma once

#include "playtest/balance.hpp"
#include "playtest/levers.hpp"

namespace grapeshot {

struct EveningReport {
  PlainVerdict verdict;
  std::vector<Remedy> remedies;    ///< The smallest first, and three at most.
  std::vector<BalancePart> parts;  ///< A play-test of each of those, and last one of the scenario as it is.
  bool stopped = false;
};

/// Looks for the smallest changes that even a scenario, with no setting named. It plays the scenario as it is; probes
/// each lever with a few games, halving its way to where the lead is gone; and checks the smallest on fresh seeds.
class EveningSearch {
 public:
  explicit EveningSearch(Experiment as_it_is) : base_{std::move(as_it_is)} {}

  /// The experiment to play now. None when the search is over.
  std::optional<Experiment> next();
  /// Takes the results of that experiment. If it has fewer games than were asked for, the search stops.
  void take(const Totals& totals);
  EveningReport report() const;

 private:
  /// A lever's value lies between `near`, where the leader still leads, and `far`, where it does not.
  struct Probe {
    Lever lever;
    int near = 0, far = 0;
    double near_lead = 0;
    std::optional<double> far_lead;  ///< None until it is known that `far` is far enough.

    bool is_settled() const { return far_lead && std::abs(far - near) == 1; }
    int best() const { return near != lever.now && near_lead < -*far_lead ? near : far; }
    double size() const { return std::abs(best() - lever.now) / static_cast<double>(std::max(1, lever.now)); }
  };

  Result<Experiment> experiment_at(const Lever& lever, int value, bool is_check) const;
  std::optional<Experiment> next_probe();
  std::string change_to(const Lever& lever) const;
  double lead_in(const PlaytestReport& report) const;
  void take_first(PlaytestReport report);
  void take_probe(const PlaytestReport& report);
  void take_check(PlaytestReport report);

  Experiment base_, playing_;
  std::optional<PlaytestReport> first_;
  SideId leader_, trailer_;
  std::vector<Probe> probes_;   ///< The one in hand is the last.
  std::vector<Probe> settled_;  ///< Those that are yet to be checked, the smallest last.
  int value_ = 0;               ///< Of the lever that is being played.
  /// The least lead that any change has left, and words for that change.
  std::optional<std::pair<double, std::string>> nearest_;
  EveningReport found_;
};

}  // namespace grapeshot

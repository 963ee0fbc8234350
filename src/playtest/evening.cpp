#include "playtest/evening.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "catalog/settings.hpp"
#include "playtest/interval.hpp"
#include "playtest/numerals.hpp"

namespace grapeshot {
namespace {

constexpr std::int64_t games_in_a_probe = 160;
constexpr std::size_t most_remedies = 3;
/// Of the games that somebody wins: a gap of this much is 60 to 40.
constexpr double widest_even_gap = 0.2;
/// A probe aims for less than that, since it plays few games.
constexpr double lead_left_by_a_probe = 0.06;

std::string shares_in(const PlaytestReport& report) {
  std::vector<std::string> shares;
  for (const SideId id : report.rivals()) {
    const SideReport& side = report.sides[id.index()];
    shares.push_back(
        fmt::format("{} {}{:.0f}%", side.wins_as(), shares.empty() ? "won " : "", 100 * per(side.wins, report.games)));
  }
  return fmt::format("{} of {}", listed(shares), games_in_words(report.games));
}

}  // namespace

Result<Experiment> EveningSearch::experiment_at(const Lever& lever, int value, bool is_check) const {
  Recipe recipe = base_.recipe;
  recipe.sweep = Sweep{lever.name, {std::to_string(value)}};
  if (is_check) recipe.seed ^= 1U;
  if (!is_check) recipe.games = std::min(recipe.games, games_in_a_probe);
  return prepare_experiment(std::move(recipe), base_.scenario);
}

/// A value that the scenario refuses, such as more figures than a boat holds, brings the limit in.
std::optional<Experiment> EveningSearch::next_probe() {
  while (!probes_.empty()) {
    Probe& probe = probes_.back();
    value_ = probe.far_lead ? (probe.near + probe.far) / 2 : probe.far;
    if (auto experiment = experiment_at(probe.lever, value_, false)) return *std::move(experiment);
    probe.far += probe.far < probe.near ? 1 : -1;
    if (probe.far_lead || probe.far == probe.near) probes_.pop_back();
  }
  return std::nullopt;
}

std::optional<Experiment> EveningSearch::next() {
  if (found_.stopped) return std::nullopt;
  if (!first_) return playing_ = base_;
  if (auto probe = next_probe()) return playing_ = *std::move(probe);
  if (settled_.empty() || found_.remedies.size() == most_remedies) return std::nullopt;
  std::ranges::stable_sort(settled_, std::greater{}, &Probe::size);
  value_ = settled_.back().best();
  return playing_ = experiment_at(settled_.back().lever, value_, true).value();
}

std::string EveningSearch::change_to(const Lever& lever) const {
  return fmt::format("{}: {} in place of {}", label_of_setting(base_.scenario->document(), lever.name), value_,
                     lever.now);
}

double EveningSearch::lead_in(const PlaytestReport& report) const {
  const std::int64_t decided = report.games - report.draws - report.unfinished;
  return decided == 0 ? 1 : per(report.sides[leader_.index()].wins - report.sides[trailer_.index()].wins, decided);
}

void EveningSearch::take_first(PlaytestReport report) {
  const auto [least, most] = std::ranges::minmax_element(report.sides, {}, &SideReport::wins);
  leader_ = SideId{most - report.sides.begin()};
  trailer_ = SideId{least - report.sides.begin()};
  if (report.uneven && lead_in(report) > widest_even_gap / 2) {
    for (const Lever& lever : levers_of(*base_.scenario, leader_, trailer_))
      probes_.push_back({lever, lever.now, lever.limit, lead_in(report)});
    std::ranges::reverse(probes_);
  }
  first_ = std::move(report);
}

void EveningSearch::take_probe(const PlaytestReport& report) {
  Probe& probe = probes_.back();
  const double lead = lead_in(report);
  if (std::abs(lead) < (nearest_ ? nearest_->first : lead_in(first_.value())))
    nearest_ = {std::abs(lead), fmt::format("{}, when {}", change_to(probe.lever), shares_in(report))};
  if (lead <= lead_left_by_a_probe) {
    std::tie(probe.far, probe.far_lead) = std::pair{value_, lead};
  } else if (probe.far_lead) {
    std::tie(probe.near, probe.near_lead) = std::pair{value_, lead};
  }
  if (probe.is_settled()) settled_.push_back(probe);
  if (probe.is_settled() || !probe.far_lead) probes_.pop_back();
}

void EveningSearch::take_check(PlaytestReport report) {
  const Lever lever = settled_.back().lever;
  settled_.pop_back();
  if (imbalance_of(report).gap > std::min(widest_even_gap, lead_in(first_.value()) * 2 / 3)) return;
  const std::string change = change_to(lever);
  found_.remedies.push_back({report.setting.value(), change, capitalised(shares_in(report)) + ", on fresh seeds."});
  found_.parts.push_back({change, std::move(report), playing_.batches.front()});
}

void EveningSearch::take(const Totals& totals) {
  found_.stopped = totals.games < playing_.recipe.games;
  if (found_.stopped) return;
  PlaytestReport report = reports_of(playing_, {&totals, 1}).front();
  if (!first_) {
    take_first(std::move(report));
  } else if (probes_.empty()) {
    take_check(std::move(report));
  } else {
    take_probe(report);
  }
}

EveningReport EveningSearch::report() const {
  EveningReport report = found_;
  if (!first_) return {.verdict = {"The search was stopped before the scenario had been played."}, .stopped = true};
  report.parts.push_back({"As it is", *first_, base_.batches.front()});
  report.verdict.comment = fmt::format("As it is, {}.{}", shares_in(*first_),
                                       report.stopped ? " The search was stopped before its end." : "");
  if (!report.remedies.empty()) {
    report.verdict.headline = capitalised(counted(std::ssize(report.remedies), "change")) +
                              (report.remedies.size() == 1 ? " evens it." : " even it, each by itself.");
  } else if (!first_->uneven || lead_in(*first_) <= widest_even_gap) {
    report.verdict.headline = "Nothing needs changing.";
  } else {
    report.verdict.headline = "No one change of numbers, points, rounds or arrivals was found that evens it.";
    if (nearest_) {
      report.verdict.comment +=
          fmt::format(" The nearest was {}. Make that change, and search again for a second.", nearest_->second);
    }
  }
  return report;
}

}  // namespace grapeshot

#include "playtest/report.hpp"

#include <algorithm>
#include <functional>

#include "base/lists.hpp"
#include "playtest/interval.hpp"
#include "playtest/notable.hpp"
#include "playtest/unused_rules.hpp"
#include "playtest/verdict.hpp"

namespace grapeshot {
namespace {

template <class Row>
std::vector<Row> rows_for(SideId side, const std::vector<Row>& rows) {
  return those(rows, [&](const Row& row) { return row.side == side; });
}

SideReport side_report(const SideLook& look, SideId side, const Totals& totals) {
  const std::int64_t finished = totals.games - totals.unfinished;
  const SideTotals sums = totals.of(side);
  const auto [low, high] = wilson_interval(sums.wins, totals.games);
  SideReport report{look.name, sums.wins, low, high, per(sums.points, finished)};
  report.team = look.team;
  std::vector<ObjectiveTotals> objectives = rows_for(side, totals.objectives);
  std::ranges::stable_sort(objectives, {}, &ObjectiveTotals::line);
  for (const ObjectiveTotals& row : objectives) {
    report.objectives.push_back({row.label, per(row.points, finished), per(row.games_scored, finished)});
  }
  return report;
}

std::vector<NamedMean> means_of(const std::vector<LossTotals>& rows, std::int64_t games) {
  std::vector<NamedMean> means;
  means.reserve(rows.size());
  for (const LossTotals& row : rows) means.push_back({row.name, per(row.figures, games)});
  std::ranges::stable_sort(means, std::greater{}, &NamedMean::mean);
  return means;
}

LossReport loss_report(const SideLook& look, SideId side, const Totals& totals) {
  LossReport report{.name = look.name,
                    .figures = look.figures,
                    .units = means_of(rows_for(side, totals.units), totals.games),
                    .causes = means_of(rows_for(side, totals.causes), totals.games)};
  std::int64_t lost = 0;
  for (const SquareTotals& square : rows_for(side, totals.squares)) {
    report.squares.push_back({square.at, square.figures});
    lost += square.figures;
  }
  report.mean = per(lost, totals.games);
  return report;
}

/// How many differences a sweep reports, any of which could stand out by luck.
struct Comparisons {
  std::int64_t of_shares = 0;
  std::int64_t of_scores = 0;
};

Comparisons comparisons_in(std::span<const Totals> batches) {
  Comparisons comparisons;
  for (const Totals& batch : batches) {
    // A side whose wins never differed, such as one that cannot win, has no way to stand out.
    const auto sides = those(batch.shifts, [](const ShiftTotals& side) { return side.gained + side.lost > 0; });
    // Where each of two sides gains just what the other loses, their shares are one comparison.
    const bool mirrored = sides.size() == 2 && sides[0].gained == sides[1].lost && sides[0].lost == sides[1].gained;
    comparisons.of_shares += mirrored ? 1 : std::ssize(sides);
    comparisons.of_scores += std::ssize(batch.shifts);
  }
  comparisons.of_shares = std::max<std::int64_t>(1, comparisons.of_shares);
  return comparisons;
}

Estimate estimate_of(double mean, Interval alone, Interval joint) {
  return {mean, alone.low, alone.high, joint.low, joint.high};
}

SideDifference difference_of(const std::string& name, const ShiftTotals& shift, std::int64_t pairs, Comparisons all) {
  const auto share = [&](std::int64_t count) { return paired_interval(shift.gained, shift.lost, pairs, count); };
  const auto score = [&](std::int64_t count) {
    return mean_interval(shift.points, shift.squared_points, shift.scored_pairs, count);
  };
  SideDifference difference{name, estimate_of(per(shift.gained - shift.lost, pairs), share(1), share(all.of_shares))};
  if (shift.scored_pairs >= 2) {
    difference.score = estimate_of(per(shift.points, shift.scored_pairs), score(1), score(all.of_scores));
  }
  return difference;
}

void add_sides(PlaytestReport& report, const Board& board, const Totals& totals, Comparisons comparisons) {
  for (const SideLook& look : board.sides) {
    const SideId side{report.sides.size()};
    report.sides.push_back(side_report(look, side, totals));
    report.losses.push_back(loss_report(look, side, totals));
    for (const ShiftTotals& shift : rows_for(side, totals.shifts)) {
      report.differences.push_back(difference_of(look.name, shift, totals.games, comparisons));
    }
  }
  for (const SideLook& look : board.others) {
    report.losses.push_back(loss_report(look, SideId{report.losses.size()}, totals));
  }
  std::vector<std::int64_t> wins;
  for (const SideId side : report.rivals()) wins.push_back(report.sides[side.index()].wins);
  report.uneven = are_uneven(wins, report.looks);
}

std::vector<EventReport> event_reports(const Scenario& scenario, const Totals& totals) {
  std::vector<EventReport> events;
  for (std::string& name : scenario.happenings()) events.push_back({std::move(name)});
  for (const auto& [index, games] : totals.happenings) events.at(index).games = games;
  return events;
}

void add_lengths(PlaytestReport& report, const Totals& totals) {
  std::map<int, std::int64_t> games_by_rounds;
  std::int64_t all_rounds = 0;
  for (const EndingTotals& ending : totals.endings) {
    games_by_rounds[ending.rounds] += ending.games;
    all_rounds += ending.rounds * ending.games;
  }
  for (const auto& [rounds, games] : games_by_rounds) report.lengths.push_back({rounds, games});
  report.mean_rounds = per(all_rounds, totals.games - totals.unfinished);
}

PlaytestReport report_of(const Experiment& experiment, std::size_t batch, const Totals& totals,
                         Comparisons comparisons) {
  const Board& board = experiment.batches[batch].scenario->board();
  PlaytestReport report{.scenario = board.scenario,
                        .seed = experiment.recipe.seed,
                        .setting = experiment.setting_of(batch),
                        .games = totals.games,
                        .draws = totals.draws,
                        .unfinished = totals.unfinished,
                        .refused_orders = totals.refused_orders,
                        .orders = totals.orders,
                        .digest = digest_of(totals),
                        .bots = totals.bots,
                        .clauses = totals.clauses,
                        .unused_rules = unused_rules(board.game, totals.clauses),
                        .round_word = board.round_word,
                        .square_size = square_size(board.table),
                        .notable = notable_games(experiment, batch, totals),
                        .events = event_reports(*experiment.batches[batch].scenario, totals),
                        .setting_words = experiment.setting_in_words(batch),
                        .looks = experiment.looks};
  if (among(experiment.recipe.bots, Player::veteran)) report.nodes = experiment.recipe.nodes;
  add_sides(report, board, totals, comparisons);
  add_lengths(report, totals);
  report.verdict = verdict_on(report, experiment.recipe.rotate);
  return report;
}

}  // namespace

SideIds PlaytestReport::rivals() const {
  SideIds firsts;
  for (auto side = sides.begin(); side != sides.end(); ++side) {
    if (!side->team || std::ranges::find(sides, side->team, &SideReport::team) == side)
      firsts.emplace_back(side - sides.begin());
  }
  return firsts;
}

std::vector<PlaytestReport> reports_of(const Experiment& experiment, std::span<const Totals> totals) {
  std::vector<PlaytestReport> reports;
  const Comparisons comparisons = comparisons_in(totals);
  for (const Totals& batch : totals) reports.push_back(report_of(experiment, reports.size(), batch, comparisons));
  return reports;
}

Value document_of(const PlaytestReport& report) {
  Value bots{Value::Object{}};
  for (const auto& [bot, seats, wins] : report.bots) {
    bots.set(name_of(bot), Value{Value::Object{{"seats", to_value(seats)}, {"wins", to_value(wins)}}});
  }
  Value clauses{Value::Object{}};
  for (const auto& [clause, events] : report.clauses) clauses.set(clause, to_value(events));

  Value events{Value::Object{}};
  for (const auto& [name, games] : report.events) events.set(name, to_value(games));
  Value document = to_value(report);
  document.set("events", std::move(events));
  document.set("bots", std::move(bots));
  document.set("clauses", std::move(clauses));
  return document;
}

}  // namespace grapeshot

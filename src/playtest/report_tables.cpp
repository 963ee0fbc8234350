#include "playtest/report_tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "playtest/numerals.hpp"

namespace grapeshot {
namespace {

/// So that nothing prints as -0.0.
double without_trifle(double number) { return std::abs(number) < 0.05 ? 0 : number; }

std::string to_tenths(double number) { return fmt::format("{:.1f}", without_trifle(number)); }

std::string to_hundredths(double number) {
  return number > 0 && number < 0.005 ? "<0.01" : fmt::format("{:.2f}", number);
}

ReportRow share_row(std::string name, std::int64_t wins, std::int64_t trials, std::optional<SideId> side) {
  const Interval interval = wilson_interval(wins, trials);
  return {.cells = {std::move(name), with_commas(wins), percent(per(wins, trials)),
                    percent(interval.low) + " to " + percent(interval.high)},
          .bar = per(wins, trials),
          .side = side,
          .interval = Whisker{interval.low, interval.high}};
}

/// Makes the longest bar full.
ReportTable scaled_to_fit(ReportTable table) {
  double longest = 0;
  for (const ReportRow& row : table.rows) longest = std::max(longest, row.bar.value_or(0));
  for (ReportRow& row : table.rows) {
    if (row.bar) row.bar = longest > 0 ? std::max(0.0, *row.bar) / longest : 0;
  }
  return table;
}

ReportTable bots_table(const PlaytestReport& report) {
  ReportTable table{"Bots",
                    "A play-test measures its bots too. People will find tricks that they miss.",
                    {"bot", "seats", "wins", "share", "95% interval"}};
  // With only one kind of bot the table would say nothing, since that bot always wins.
  if (report.bots.size() < 2) return table;
  for (const auto& [bot, seats, wins] : report.bots) {
    ReportRow& row = table.rows.emplace_back(share_row(std::string{name_of(bot)}, wins, seats, std::nullopt));
    row.cells.insert(row.cells.begin() + 1, with_commas(seats));
  }
  return table;
}

ReportTable scores_table(const PlaytestReport& report) {
  ReportTable table{"Scores by objective",
                    "Points in a game on average, and how often each paid.",
                    {"objective", "points", "paid in"}};
  for (std::size_t i = 0; i < report.sides.size(); ++i) {
    const SideReport& side = report.sides[i];
    table.rows.push_back({{side.name, to_tenths(side.mean_score), ""}, side.mean_score, SideId{i}});
    for (const auto& [label, mean, scored] : side.objectives) {
      table.rows.push_back({{label, to_tenths(mean), percent(scored)}, mean, SideId{i}, std::nullopt, true});
    }
  }
  return scaled_to_fit(table);
}

ReportTable events_table(const PlaytestReport& report) {
  ReportTable table{"Events and stunts",
                    "The games in which each event happened, and each stunt succeeded.",
                    {"name", "games", "share"}};
  for (const auto& [name, games] : report.events) {
    table.rows.push_back({{name, with_commas(games), percent(per(games, report.games))}, per(games, report.games)});
  }
  return table;
}

ReportTable lengths_table(const PlaytestReport& report) {
  constexpr int most_rows = 15;
  ReportTable table{"Game length",
                    fmt::format("A game took {:.1f} {}s and {:.0f} orders on average.", report.mean_rounds,
                                report.round_word, per(report.orders, report.games)),
                    {report.round_word + "s", "games", "share"}};
  if (report.lengths.empty()) return table;
  const int shortest = report.lengths.front().rounds;
  const int longest = report.lengths.back().rounds;
  const int span = ((longest - shortest) / most_rows) + 1;
  for (int from = shortest; from <= longest; from += span) {
    const int to = std::min(longest, from + span - 1);
    std::int64_t games = 0;
    for (const LengthReport& length : report.lengths) {
      if (length.rounds >= from && length.rounds <= to) games += length.games;
    }
    const std::string rounds = from == to ? std::to_string(from) : fmt::format("{} to {}", from, to);
    const double share = per(games, report.games - report.unfinished);
    table.rows.push_back({{rounds, with_commas(games), percent(share)}, share});
  }
  return scaled_to_fit(table);
}

std::vector<NamedMean> heaviest_of(std::vector<NamedMean> means) {
  constexpr std::size_t most_rows = 8;
  if (means.size() <= most_rows) return means;
  NamedMean rest{fmt::format("({} others)", means.size() - most_rows + 1)};
  for (; means.size() >= most_rows; means.pop_back()) rest.mean += means.back().mean;
  means.push_back(rest);
  return means;
}

ReportTable with_losses(ReportTable table, const PlaytestReport& report, std::vector<NamedMean> LossReport::* means) {
  for (std::size_t i = 0; i < report.losses.size(); ++i) {
    const LossReport& side = report.losses[i];
    if (side.mean == 0) continue;
    const std::string strength = side.figures > 0 ? std::to_string(side.figures) : "";
    table.rows.push_back({{side.name, to_hundredths(side.mean), strength}, side.mean, SideId{i}});
    for (const auto& [name, mean] : heaviest_of(side.*means)) {
      table.rows.push_back({{name, to_hundredths(mean), ""}, mean, SideId{i}, std::nullopt, true});
    }
  }
  return scaled_to_fit(table);
}

std::string signed_estimate(const Estimate& estimate, double scale) {
  return fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", without_trifle(scale * estimate.mean),
                     without_trifle(scale * estimate.joint_low), without_trifle(scale * estimate.joint_high));
}

ReportTable differences_table(std::span<const PlaytestReport> reports) {
  ReportTable table{"Differences from " + reports.front().setting_words,
                    "Each game is paired with the one of the same seed. Luck could explain a difference whose interval "
                    "holds 0. The intervals in a column all hold at once 19 times in 20.",
                    {"value", "wins in 100 games", "points a game"}};
  for (const PlaytestReport& report : reports) {
    if (!report.differences.empty()) table.rows.push_back({{report.setting_words, "", ""}});
    for (std::size_t i = 0; i < report.differences.size(); ++i) {
      const auto& [name, share, score] = report.differences[i];
      table.rows.push_back({.cells = {name, signed_estimate(share, 100), score ? signed_estimate(*score, 1) : ""},
                            .side = SideId{i},
                            .part = true});
    }
  }
  return table;
}

std::vector<ReportTable> with_rows(std::vector<ReportTable> tables) {
  std::erase_if(tables, [](const ReportTable& table) { return table.rows.empty(); });
  return tables;
}

}  // namespace

ReportTable wins_table(const PlaytestReport& report) {
  ReportTable table{"Wins",
                    "Outright wins. The interval holds the true share 19 times in 20.",
                    {"side", "wins", "share", "95% interval"}};
  for (const SideId id : report.rivals()) {
    const SideReport& side = report.sides[id.index()];
    table.rows.push_back(share_row(side.wins_as(), side.wins, report.games, id));
  }
  table.rows.push_back(share_row("(draws)", report.draws, report.games, std::nullopt));
  if (report.unfinished > 0) {
    table.rows.push_back(share_row("(unfinished)", report.unfinished, report.games, std::nullopt));
  }
  return table;
}

std::vector<ReportTable> detail_tables(const PlaytestReport& report) {
  return with_rows(
      {bots_table(report), scores_table(report), events_table(report), lengths_table(report),
       with_losses({"Losses by unit", "The figures that each side lost in a game, on average.", {"unit", "lost", "of"}},
                   report, &LossReport::units),
       with_losses({"Losses by weapon", "What put those figures out.", {"cause", "lost", "of"}}, report,
                   &LossReport::causes)});
}

ReportTable clauses_table(const PlaytestReport& report) {
  ReportTable table{"Rules that came up", "Logged events a game, by the clause that they cite.", {"clause", "events"}};
  for (const auto& [clause, events] : report.clauses) {
    table.rows.push_back({{clause, to_hundredths(per(events, report.games))}});
  }
  return table;
}

ReportTable unused_rules_table(const PlaytestReport& report) {
  ReportTable table{"Rules that never came up",
                    report.unused_rules.empty()
                        ? "None, of those that the log can show."
                        : "Either the scenario gives them no chance, or the bots never use them.",
                    {"clause", "rule"}};
  for (const auto& [clause, text] : report.unused_rules) table.rows.push_back({{clause, text}});
  return table;
}

std::vector<ReportTable> comparison_tables(std::span<const PlaytestReport> reports) {
  ReportTable wins{
      "Wins by value", "Every value was played on the same seeds.", {"value", "wins", "share", "95% interval"}};
  for (const PlaytestReport& report : reports) {
    wins.rows.push_back({{report.setting_words, "", "", ""}});
    for (ReportRow row : wins_table(report).rows) {
      row.part = true;
      if (row.side || row.bar > 0) wins.rows.push_back(std::move(row));
    }
  }
  return with_rows({wins, differences_table(reports)});
}

}  // namespace grapeshot

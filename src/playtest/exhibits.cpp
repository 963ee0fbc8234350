#include "playtest/exhibits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "playtest/numerals.hpp"

namespace grapeshot {
namespace {

std::string to_tenths(double number) { return fmt::format("{:.1f}", number); }

std::string to_hundredths(double number) {
  return number > 0 && number < 0.005 ? "<0.01" : fmt::format("{:.2f}", number);
}

ExhibitRow share_row(std::string name, std::int64_t wins, std::int64_t trials, std::optional<SideId> side) {
  const Interval interval = wilson_interval(wins, trials);
  return {.cells = {std::move(name), with_commas(wins), percent(per(wins, trials)),
                    percent(interval.low) + " to " + percent(interval.high)},
          .bar = per(wins, trials),
          .side = side,
          .interval = Whisker{interval.low, interval.high}};
}

/// Makes the longest bar full.
Exhibit scaled_to_fit(Exhibit exhibit) {
  double longest = 0;
  for (const ExhibitRow& row : exhibit.rows) longest = std::max(longest, row.bar.value_or(0));
  for (ExhibitRow& row : exhibit.rows) {
    if (row.bar) row.bar = longest > 0 ? std::max(0.0, *row.bar) / longest : 0;
  }
  return exhibit;
}

Exhibit bots_exhibit(const PlaytestReport& report) {
  Exhibit exhibit{"Bots",
                  "A play-test measures its bots too. People will find tricks that they miss.",
                  {"bot", "seats", "wins", "share", "95% interval"}};
  // A bot that only played itself won as often as it must.
  if (report.bots.size() < 2) return exhibit;
  for (const auto& [bot, seats, wins] : report.bots) {
    ExhibitRow& row = exhibit.rows.emplace_back(share_row(std::string{name_of(bot)}, wins, seats, std::nullopt));
    row.cells.insert(row.cells.begin() + 1, with_commas(seats));
  }
  return exhibit;
}

Exhibit scores_exhibit(const PlaytestReport& report) {
  Exhibit exhibit{"Scores by objective",
                  "Points in a game on average, and how often each paid.",
                  {"objective", "points", "paid in"}};
  for (std::size_t i = 0; i < report.sides.size(); ++i) {
    const SideReport& side = report.sides[i];
    exhibit.rows.push_back({{side.name, to_tenths(side.mean_score), ""}, side.mean_score, SideId{i}});
    for (const auto& [label, mean, scored] : side.objectives) {
      exhibit.rows.push_back({{label, to_tenths(mean), percent(scored)}, mean, SideId{i}, std::nullopt, true});
    }
  }
  return scaled_to_fit(exhibit);
}

Exhibit lengths_exhibit(const PlaytestReport& report) {
  constexpr int most_rows = 15;
  Exhibit exhibit{"Game length",
                  fmt::format("A game took {:.1f} {}s and {:.0f} orders on average.", report.mean_rounds,
                              report.round_word, per(report.orders, report.games)),
                  {report.round_word + "s", "games", "share"}};
  if (report.lengths.empty()) return exhibit;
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
    exhibit.rows.push_back({{rounds, with_commas(games), percent(share)}, share});
  }
  return scaled_to_fit(exhibit);
}

std::vector<Toll> heaviest_of(std::vector<Toll> tolls) {
  constexpr std::size_t most_rows = 8;
  if (tolls.size() <= most_rows) return tolls;
  Toll rest{fmt::format("({} others)", tolls.size() - most_rows + 1)};
  for (; tolls.size() >= most_rows; tolls.pop_back()) rest.mean += tolls.back().mean;
  tolls.push_back(rest);
  return tolls;
}

Exhibit with_tolls(Exhibit exhibit, const PlaytestReport& report, std::vector<Toll> LossReport::* tolls) {
  for (std::size_t i = 0; i < report.losses.size(); ++i) {
    const LossReport& side = report.losses[i];
    if (side.mean == 0) continue;
    const std::string strength = side.figures > 0 ? std::to_string(side.figures) : "";
    exhibit.rows.push_back({{side.name, to_hundredths(side.mean), strength}, side.mean, SideId{i}});
    for (const auto& [name, mean] : heaviest_of(side.*tolls)) {
      exhibit.rows.push_back({{name, to_hundredths(mean), ""}, mean, SideId{i}, std::nullopt, true});
    }
  }
  return scaled_to_fit(exhibit);
}

std::string signed_estimate(const Estimate& estimate, double scale) {
  return fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", scale * estimate.mean, scale * estimate.joint_low,
                     scale * estimate.joint_high);
}

Exhibit differences_exhibit(std::span<const PlaytestReport> reports) {
  Exhibit exhibit{"Differences from " + reports.front().setting.value_or(""),
                  "Each game is paired with the one of the same seed. Luck could explain a difference whose interval "
                  "holds 0. The intervals in a column all hold at once 19 times in 20.",
                  {"value", "wins in 100 games", "points a game"}};
  for (const PlaytestReport& report : reports) {
    if (!report.differences.empty()) exhibit.rows.push_back({{report.setting.value_or(""), "", ""}});
    for (std::size_t i = 0; i < report.differences.size(); ++i) {
      const auto& [name, share, score] = report.differences[i];
      exhibit.rows.push_back({.cells = {name, signed_estimate(share, 100), score ? signed_estimate(*score, 1) : ""},
                              .side = SideId{i},
                              .part = true});
    }
  }
  return exhibit;
}

std::vector<Exhibit> with_rows(std::vector<Exhibit> exhibits) {
  std::erase_if(exhibits, [](const Exhibit& exhibit) { return exhibit.rows.empty(); });
  return exhibits;
}

}  // namespace

Exhibit wins_exhibit(const PlaytestReport& report) {
  Exhibit exhibit{"Wins",
                  "Outright wins. The interval holds the true share 19 times in 20.",
                  {"side", "wins", "share", "95% interval"}};
  for (const SideReport& side : report.sides) {
    exhibit.rows.push_back(share_row(side.name, side.wins, report.games, SideId{exhibit.rows.size()}));
  }
  exhibit.rows.push_back(share_row("(draws)", report.draws, report.games, std::nullopt));
  if (report.unfinished > 0) {
    exhibit.rows.push_back(share_row("(unfinished)", report.unfinished, report.games, std::nullopt));
  }
  return exhibit;
}

std::vector<Exhibit> detail_exhibits(const PlaytestReport& report) {
  return with_rows(
      {bots_exhibit(report), scores_exhibit(report), lengths_exhibit(report),
       with_tolls({"Losses by unit", "The figures that each side lost in a game, on average.", {"unit", "lost", "of"}},
                  report, &LossReport::units),
       with_tolls({"Losses by weapon", "What put those figures out.", {"cause", "lost", "of"}}, report,
                  &LossReport::causes)});
}

Exhibit clauses_exhibit(const PlaytestReport& report) {
  Exhibit exhibit{"Rules that came up", "Logged events a game, by the clause that they cite.", {"clause", "events"}};
  for (const auto& [clause, events] : report.clauses) {
    exhibit.rows.push_back({{clause, to_hundredths(per(events, report.games))}});
  }
  return exhibit;
}

Exhibit unused_rules_exhibit(const PlaytestReport& report) {
  Exhibit exhibit{"Rules that never came up",
                  report.unused_rules.empty() ? "None, of those that the log can show."
                                              : "Either the scenario gives them no chance, or the bots never use them.",
                  {"clause", "rule"}};
  for (const auto& [clause, text] : report.unused_rules) exhibit.rows.push_back({{clause, text}});
  return exhibit;
}

std::vector<Exhibit> comparison_exhibits(std::span<const PlaytestReport> reports) {
  Exhibit wins{
      "Wins by value", "Every value was played on the same seeds.", {"value", "wins", "share", "95% interval"}};
  for (const PlaytestReport& report : reports) {
    wins.rows.push_back({{report.setting.value_or(""), "", "", ""}});
    for (ExhibitRow row : wins_exhibit(report).rows) {
      row.part = true;
      if (row.side || row.bar > 0) wins.rows.push_back(std::move(row));
    }
  }
  return with_rows({wins, differences_exhibit(reports)});
}

std::string title_of(const NotableGame& game) {
  return fmt::format("{}: game {}", capitalised(with_spaces(name_of(game.kind))), game.index);
}

std::string story_of(const NotableGame& game, const PlaytestReport& report) {
  if (game.kind == Distinction::first_unfinished) {
    return fmt::format("{} did not finish, {} because a bot’s order was refused. That is a fault in Grapeshot.",
                       games_in_words(report.unfinished), report.refused_orders);
  }
  const std::string rounds = counted(game.rounds, report.round_word);
  if (!game.winner) return fmt::format("A draw, after {}.", rounds);
  const std::string winner = capitalised(report.sides.at(game.winner->index()).name);
  const std::string points = counted(std::abs(game.margin), "point");
  if (game.margin > 0) return fmt::format("{} won by {}, in {}.", winner, points, rounds);
  return fmt::format("{} won in {}, though {}.", winner, rounds,
                     game.margin == 0 ? "level on points" : points + " behind");
}

}  // namespace grapeshot

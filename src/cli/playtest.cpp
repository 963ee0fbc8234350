#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "playtest/play_out.hpp"
#include "playtest/report.hpp"

namespace grapeshot::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// A line that rewrites itself, if a person is watching.
Watcher progress_line(std::int64_t games) {
  if (::isatty(STDERR_FILENO) == 0) return {};
  return [games, due = Clock::now()](const Totals& totals) mutable {
    constexpr std::string_view clear_line = "\r\x1b[K";
    constexpr std::chrono::milliseconds pause{200};
    if (totals.games == games) {
      fmt::print(stderr, "{}", clear_line);
    } else if (Clock::now() >= due) {
      fmt::print(stderr, "{}{} of {} games", clear_line, totals.games, games);
      due = Clock::now() + pause;
    }
  };
}

double ratio(std::int64_t count, std::int64_t games) { return static_cast<double>(count) / static_cast<double>(games); }

void print_sides(const Board& board, const Totals& totals) {
  std::vector<Row> rows{{"side", "wins", "share", "95% interval", "mean score"}};
  for (const SideReport& side : side_reports(board, totals)) {
    const double share = ratio(side.wins, totals.games);
    rows.push_back({side.name, std::to_string(side.wins), percent(share),
                    percent(side.low) + " to " + percent(side.high), fmt::format("{:.1f}", side.mean_score),
                    bar(share)});
  }
  const double drawn = ratio(totals.draws, totals.games);
  rows.push_back({"(draws)", std::to_string(totals.draws), percent(drawn), "", "", bar(drawn)});
  print_table("<>>>><", rows);
}

void print_bots(const Totals& totals) {
  std::vector<Row> rows{{"bot", "seats", "wins"}};
  for (const auto& [bot, counts] : totals.bots) {
    rows.push_back({std::string{name_of(bot)}, std::to_string(counts.seats), std::to_string(counts.wins)});
  }
  print_table("<>>", rows);
}

void print_clauses(const Totals& totals) {
  constexpr std::size_t clauses_in_a_row = 6;
  std::vector<Row> rows;
  for (const auto& [clause, count] : totals.clauses) {
    if (rows.empty() || rows.back().size() == clauses_in_a_row) rows.emplace_back();
    rows.back().push_back(fmt::format("{:>4} {:>7.2f}", clause.id(), ratio(count, totals.games)));
  }
  print_line("Events a game, by the clause that they cite:");
  print_table(std::string(clauses_in_a_row, '<'), rows);
}

void print_unfinished(const Batch& batch, const Totals& totals) {
  if (!totals.first_unfinished) return;
  std::vector<std::string_view> bots;
  for (const Player bot : batch.bots_of(*totals.first_unfinished)) bots.push_back(name_of(bot));
  print_line(fmt::format("{} did not finish, {} because a bot's order was refused.", counted(totals.unfinished, "game"),
                         totals.refused_orders));
  print_line(fmt::format("To see the first, use `play` with --seed {} --bots {}",
                         batch.seed_of(*totals.first_unfinished), fmt::join(bots, ",")));
}

void print_report(const Batch& batch, const Totals& totals, double seconds) {
  const Board& board = batch.scenario->board();
  print_line(fmt::format("{}: {}", board.title, counted(totals.games, "game")));
  print_line();
  print_sides(board, totals);
  print_line();
  print_bots(totals);
  print_line();
  print_clauses(totals);
  print_line();
  print_unfinished(batch, totals);
  print_line(
      fmt::format("{} in {:.2f} s, digest {}.", counted(totals.orders, "order"), seconds, digest_of(totals).stored()));
}

}  // namespace

Result<> run(const PlaytestArguments& arguments) {
  const auto scenario = open_scenario(arguments.scenario);
  if (!scenario) return refuse(scenario.error());
  const auto bots = read_bots(arguments.bots, (*scenario)->board());
  if (!bots) return refuse(bots.error());
  const Batch batch{.scenario = *scenario,
                    .bots = *bots,
                    .rotate = arguments.rotate,
                    .seed = arguments.seed,
                    .games = arguments.games,
                    .most_orders = order_cap(**scenario)};
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));

  const auto start = Clock::now();
  const Totals totals = play_batch(batch, arguments.threads.value_or(cores), progress_line(batch.games));
  const std::chrono::duration<double> taken = Clock::now() - start;

  if (arguments.json) {
    print_document(report(batch, totals, taken.count()));
  } else {
    print_report(batch, totals, taken.count());
  }
  return {};
}

}  // namespace grapeshot::cli

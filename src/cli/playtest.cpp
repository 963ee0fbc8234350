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
Progress progress_line(std::int64_t games) {
  if (::isatty(STDERR_FILENO) == 0) return {};
  return [games, due = Clock::now()](const Tally& tally) mutable {
    constexpr std::string_view clear_line = "\r\x1b[K";
    constexpr std::chrono::milliseconds pause{200};
    if (tally.games == games) {
      fmt::print(stderr, "{}", clear_line);
    } else if (Clock::now() >= due) {
      fmt::print(stderr, "{}{} of {} games", clear_line, tally.games, games);
      due = Clock::now() + pause;
    }
  };
}

double ratio(std::int64_t count, std::int64_t games) { return static_cast<double>(count) / static_cast<double>(games); }

void print_sides(const Board& board, const Tally& tally) {
  std::vector<Row> rows{{"side", "wins", "share", "95% interval", "mean score"}};
  for (const SideReport& side : side_reports(board, tally)) {
    const double share = ratio(side.wins, tally.games);
    rows.push_back({side.name, std::to_string(side.wins), percent(share),
                    percent(side.low) + " to " + percent(side.high), fmt::format("{:.1f}", side.mean_score),
                    bar(share)});
  }
  const double drawn = ratio(tally.draws, tally.games);
  rows.push_back({"(draws)", std::to_string(tally.draws), percent(drawn), "", "", bar(drawn)});
  print_table("<>>>><", rows);
}

void print_bots(const Tally& tally) {
  std::vector<Row> rows{{"bot", "seats", "wins"}};
  for (const auto& [bot, counts] : tally.bots) {
    rows.push_back({std::string{name_of(bot)}, std::to_string(counts.seats), std::to_string(counts.wins)});
  }
  print_table("<>>", rows);
}

void print_clauses(const Tally& tally) {
  constexpr std::size_t clauses_in_a_row = 6;
  std::vector<Row> rows;
  for (const auto& [clause, count] : tally.clauses) {
    if (rows.empty() || rows.back().size() == clauses_in_a_row) rows.emplace_back();
    rows.back().push_back(fmt::format("{:>4} {:>7.2f}", clause.id(), ratio(count, tally.games)));
  }
  print_line("Events a game, by the clause that they cite:");
  print_table(std::string(clauses_in_a_row, '<'), rows);
}

void print_unfinished(const Batch& batch, const Tally& tally) {
  if (!tally.first_unfinished) return;
  std::vector<std::string_view> bots;
  for (const Player bot : batch.bots_of(*tally.first_unfinished)) bots.push_back(name_of(bot));
  print_line(fmt::format("{} did not finish, {} because a bot's order was refused.", counted(tally.unfinished, "game"),
                         tally.refused_orders));
  print_line(fmt::format("To see the first, use `play` with --seed {} --bots {}",
                         batch.seed_of(*tally.first_unfinished), fmt::join(bots, ",")));
}

void print_report(const Batch& batch, const Tally& tally, double seconds) {
  const Board& board = batch.scenario->board();
  print_line(fmt::format("{}: {}", board.title, counted(tally.games, "game")));
  print_line();
  print_sides(board, tally);
  print_line();
  print_bots(tally);
  print_line();
  print_clauses(tally);
  print_line();
  print_unfinished(batch, tally);
  print_line(
      fmt::format("{} in {:.2f} s, digest {}.", counted(tally.orders, "order"), seconds, digest_of(tally).stored()));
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
  const Tally tally = play_batch(batch, arguments.threads.value_or(cores), progress_line(batch.games));
  const std::chrono::duration<double> taken = Clock::now() - start;

  if (arguments.json) {
    print_document(report(batch, tally, taken.count()));
  } else {
    print_report(batch, tally, taken.count());
  }
  return {};
}

}  // namespace grapeshot::cli

#include <fmt/core.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <system_error>

#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/lab.hpp"
#include "playtest/csv.hpp"
#include "playtest/looks.hpp"
#include "playtest/numerals.hpp"
#include "playtest/second_opinion.hpp"

namespace grapeshot::cli {
namespace {

Result<PlaytestResults> plan_of(const PlaytestArguments& arguments) {
  if (arguments.until_clear && (arguments.sweep || arguments.shard))
    return refuse("--until-clear is for a plain play-test, with no --sweep or --shard");
  if (arguments.second_opinion && (arguments.sweep || arguments.shard))
    return refuse("--second-opinion is for a plain play-test, with no --sweep or --shard");
  std::optional<Sweep> sweep;
  if (arguments.sweep) {
    const auto parsed = parse_sweep(*arguments.sweep).map_error(blame("--sweep"));
    if (!parsed) return refuse(parsed.error());
    sweep = *parsed;
  }
  auto experiment = open_experiment(arguments.batch, sweep);
  if (!experiment) return refuse(experiment.error());
  if (!arguments.shard) return PlaytestResults{*std::move(experiment)};

  const auto shard = Shard::from_stored(*arguments.shard).map_error(blame("--shard"));
  if (!shard) return refuse(shard.error());
  if (shard->count > arguments.batch.games) {
    return refuse(Problem{.message = fmt::format("{} cannot make {} shards; --games counts the games of all the shards",
                                                 games_in_words(arguments.batch.games), shard->count),
                          .field = "--shard"});
  }
  return PlaytestResults{*std::move(experiment), *shard};
}

Result<> check_outputs(const PlaytestArguments& arguments) {
  Words taken = files_of(arguments.batch.scenario);
  return check_output(arguments.csv, taken).and_then([&] {
    if (arguments.csv) taken.push_back(*arguments.csv);
    return check_output(arguments.report.html, taken);
  });
}

/// Rows go out as their games end, so that none is held in memory.
class CsvFile {
 public:
  explicit CsvFile(const std::string& path) : path_{path}, file_{path, std::ios::binary} {}

  void write(std::string_view rows) {
    if (file_ << rows << std::flush) return;
    throw std::system_error{errno, std::generic_category(), path_ + ": cannot write this file"};
  }

 private:
  std::string path_;
  std::ofstream file_;
};

}  // namespace

Result<> run(const PlaytestArguments& arguments) {
  auto results = plan_of(arguments);
  if (!results) return refuse(results.error());
  if (auto writable = check_outputs(arguments); !writable) return writable;
  const Experiment experiment = results->experiment;
  const GameRange range = results->range();

  Watcher watcher = watch_games(range.size());
  std::optional<CsvFile> csv;
  if (arguments.csv) {
    csv.emplace(*arguments.csv).write(csv_heading(experiment));
    watcher.played = [&, count = watcher.played](std::span<const GameRecord> games) {
      csv->write(csv_rows(experiment, games));
      count(games);
    };
  }
  const auto start = std::chrono::steady_clock::now();
  const int threads = threads_for(arguments.batch);
  if (arguments.until_clear) {
    Looks looks{experiment};
    while (const auto lot = looks.next())
      looks.take(play_batches(lot->batches, {lot->first, lot->recipe.games}, threads, watcher).front());
    results = looks.results();
  } else {
    results->totals = play_batches(experiment.batches, range, threads, watcher);
  }
  if (arguments.second_opinion && !results->stopped()) {
    const Batch veterans = with_veterans(results->experiment).batches.front();
    results->by_veterans = play_batch(veterans, threads, watch_games(veterans.games));
  }
  results->seconds = std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
  clear_progress();

  publish(*results, arguments.report);
  if (!results->stopped()) return {};
  throw std::runtime_error{
      fmt::format("stopped after {} of {}", with_commas(results->totals.front().games), games_in_words(range.size()))};
}

}  // namespace grapeshot::cli

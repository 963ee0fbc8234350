#pragma once

#include "cli/commands.hpp"
#include "playtest/shards.hpp"

// What `playtest`, `merge` and `balance` share.
namespace grapeshot::cli {

Result<Experiment> open_experiment(const BatchArguments& arguments, const std::optional<Sweep>& sweep = {});
int threads_for(const BatchArguments& arguments);

/// Returns a function that says, in a problem, which flag caused it.
std::function<Problem(Problem)> blame(std::string flag);

/// From now on Ctrl-C, or a scheduler's SIGTERM, only cancels the games. If a person is watching, they are counted on
/// standard error, out of `games` if that is known.
Watcher watch_games(std::optional<std::int64_t> games);
void clear_progress();

/// Writes the page, if one is wanted, and prints the report.
void publish(const ReportArguments& arguments, const std::function<std::string()>& page,
             const std::function<void()>& print);
void publish(const PlaytestResults& results, const ReportArguments& arguments);

}  // namespace grapeshot::cli

#include "cli/lab.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>

#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/print_report.hpp"
#include "cli/terminal.hpp"
#include "playtest/html.hpp"
#include "playtest/numerals.hpp"

namespace grapeshot::cli {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";

std::atomic<bool> interrupted = false;
static_assert(decltype(interrupted)::is_always_lock_free, "a signal handler sets it");

void interrupt(int /*signal*/) { interrupted = true; }

bool is_watched() { return ::isatty(STDERR_FILENO) != 0; }

}  // namespace

Result<Experiment> open_experiment(const BatchArguments& arguments, const std::optional<Sweep>& sweep) {
  const auto scenario = open_scenario(arguments.scenario);
  if (!scenario) return refuse(scenario.error());
  const auto bots = read_bots(arguments.bots, (*scenario)->board());
  if (!bots) return refuse(bots.error());
  Recipe recipe{.scenario = arguments.scenario.name,
                .settings = arguments.scenario.settings,
                .bots = *bots,
                .rotate = arguments.rotate,
                .seed = arguments.seed,
                .games = arguments.games,
                .sweep = sweep,
                .nodes = arguments.nodes};
  return prepare_experiment(std::move(recipe), *scenario).map_error(blame("--sweep"));
}

int threads_for(const BatchArguments& arguments) {
  return arguments.threads.value_or(std::max(1, static_cast<int>(std::thread::hardware_concurrency())));
}

std::function<Problem(Problem)> blame(std::string flag) {
  return [flag = std::move(flag)](Problem problem) {
    problem.field = flag;
    return problem;
  };
}

Watcher watch_games(std::optional<std::int64_t> games) {
  using Clock = std::chrono::steady_clock;
  for (const int signal : {SIGINT, SIGTERM}) static_cast<void>(std::signal(signal, interrupt));
  const auto count = [games, shown = is_watched(), played = std::int64_t{0}, due = Clock::now()](auto) mutable {
    constexpr std::chrono::milliseconds pause{200};
    ++played;
    if (!shown || Clock::now() < due) return;
    fmt::print(stderr, "{}{}{}; Ctrl-C reports those so far", clear_line, games ? with_commas(played) + " of " : "",
               games_in_words(games.value_or(played)));
    due = Clock::now() + pause;
  };
  return {.played = count, .cancelled = [] { return interrupted.load(std::memory_order_relaxed); }};
}

void clear_progress() {
  if (is_watched()) fmt::print(stderr, "{}", clear_line);
}

void publish(const ReportArguments& arguments, const std::function<std::string()>& page,
             const std::function<void()>& print) {
  // The page is written first, in case the output is a pipe that closes. If writing fails, the report is still printed.
  std::exception_ptr failure;
  try {
    if (arguments.html) replace_file(*arguments.html, page());
  } catch (const std::system_error&) {
    failure = std::current_exception();
  }
  print();
  flush_output();
  if (failure) std::rethrow_exception(failure);
}

void publish(const PlaytestResults& results, const ReportArguments& arguments) {
  const auto print = [&] { arguments.json ? print_document(document_of(results)) : print_results(results); };
  publish(arguments, [&] { return html_report(presentation_of(results)); }, print);
}

}  // namespace grapeshot::cli

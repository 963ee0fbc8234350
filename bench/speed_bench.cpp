// Prints a table of docs/performance.md: the first, given the baseline's command as bench/run does, or with --armies
// that of large armies.
#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <functional>
#include <iostream>
#include <stdexcept>

#include "armies.hpp"
#include "catalog/catalog.hpp"
#include "playtest/batch.hpp"
#include "playtest/play_out.hpp"
#include "tiling.hpp"

namespace grapeshot {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double seconds_a_run = 2;
constexpr int pairs = 5;

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error{result.error().describe()};
  return std::move(*result);
}

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>{Clock::now() - start}.count(); }

std::vector<Player> regulars(const Scenario& scenario) {
  std::vector<Player> bots(scenario.board().sides.size(), Player::regular);
  return bots;
}

double baseline_moves(const std::string& command) {
  std::FILE* const output = popen(command.c_str(), "r");
  double moves = 0;
  const bool is_read = output != nullptr && std::fscanf(output, "%lf", &moves) == 1;
  if (output == nullptr || pclose(output) != 0 || !is_read || moves <= 0) {
    throw std::runtime_error{"the baseline's command did not print its moves a second; use bench/run"};
  }
  return moves;
}

struct Rate {
  double orders = 0, games = 0;  ///< Both are rates per second.
};

/// Times play-tests. Each has a seed of its own, so none can profit by another's games.
class Stopwatch {
 public:
  Stopwatch(std::string_view name, int threads) : threads_{threads} {
    const ScenarioPtr scenario = must(load_shipped_scenario(name));
    batch_ = {.scenario = scenario, .bots = regulars(*scenario), .games = threads, .most_orders = order_cap(*scenario)};
    while (static_cast<double>(batch_.games) / next().games < seconds_a_run) batch_.games *= 2;
  }

  Rate next() {
    ++batch_.seed;
    const auto start = Clock::now();
    const Totals totals = play_batch(batch_, threads_);
    const double seconds = seconds_since(start);
    if (totals.unfinished > 0) {
      throw std::runtime_error{"a game of " + batch_.scenario->board().title + " did not finish"};
    }
    return {static_cast<double>(totals.orders) / seconds, static_cast<double>(totals.games) / seconds};
  }

 private:
  Batch batch_;
  int threads_;
};

double seconds_a_round(const ScenarioPtr& scenario) {
  const int most_orders = order_cap(*scenario);
  const auto rounds_in = [&](std::uint64_t seed) {
    Match match{scenario, regulars(*scenario), seed, History::dropped};
    if (const auto played = play_out(match, most_orders); !played) throw std::runtime_error{played.error().describe()};
    return match.game().scene().round;
  };
  std::uint64_t seed = 0;
  rounds_in(seed);
  int rounds = 0;
  const auto start = Clock::now();
  while (seconds_since(start) < seconds_a_run) rounds += rounds_in(++seed);
  return seconds_since(start) / rounds;
}

double bytes_in_use() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// The most that loading a scenario and playing one game of it add to the heap, between orders.
double bytes_for(const Value& document) {
  const double before = bytes_in_use();
  const ScenarioPtr scenario = must(load_scenario(document));
  Match match{scenario, regulars(*scenario), 0, History::dropped};
  double most = 0;
  while (match.bot_to_play() && match.play_bot()) most = std::max(most, bytes_in_use());
  return most - before;
}

struct Pair {
  double over = 0, under = 0;

  double ratio() const { return over / under; }
};

/// In order of ratio. A shared machine's speed drifts, so the two of a pair are measured back to back.
std::vector<Pair> pairs_of(const std::function<Pair()>& measure) {
  std::vector<Pair> measured(pairs);
  std::ranges::generate(measured, measure);
  std::ranges::sort(measured, {}, &Pair::ratio);
  return measured;
}

struct Target {
  double ratio = 0;
  bool is_ceiling = false;
};

void print_row(std::string_view measure, const std::vector<Pair>& sorted, fmt::format_string<double, double> words,
               Target target) {
  const Pair median = sorted[sorted.size() / 2];
  const bool is_met = target.is_ceiling ? median.ratio() <= target.ratio : median.ratio() >= target.ratio;
  const std::string range =
      sorted.size() > 1 ? fmt::format("{:.2f} to {:.2f}", sorted.front().ratio(), sorted.back().ratio()) : "";
  fmt::print("| {} | {} | {:.2f} | {} | {} {} | {} |\n", measure,
             fmt::format(words, double{median.over}, double{median.under}), median.ratio(), range,
             target.is_ceiling ? "at most" : "at least", target.ratio, is_met ? "yes" : "no");
  if (std::fflush(stdout) != 0) throw std::runtime_error{"the table could not be written"};
}

void print_orders(std::string_view name, const std::string& baseline, double target) {
  Stopwatch stopwatch{name, 1};
  print_row(fmt::format("orders in `{}`, over baseline moves", name),
            pairs_of([&] { return Pair{stopwatch.next().orders, baseline_moves(baseline)}; }),
            "{:.0f} and {:.0f} a second", {target});
}

void print_battles(const std::string& baseline) {
  Stopwatch stopwatch{"the-rescue", 1};
  print_row("games of `the-rescue`, over thousands of baseline moves",
            pairs_of([&] { return Pair{stopwatch.next().games, baseline_moves(baseline) / 1000}; }),
            "{:.1f} and {:.1f} a second", {3});
}

void print_threads() {
  Stopwatch two{"tavern-brawl", 2};
  Stopwatch one{"tavern-brawl", 1};
  print_row("two threads over one, `tavern-brawl`",
            pairs_of([&] { return Pair{two.next().orders, one.next().orders}; }), "{:.0f} and {:.0f} orders a second",
            {1.8});
}

void print_scaling(std::string_view name) {
  const Value small = must(load_shipped_scenario(name))->document();
  const Value large = tiled(small, 2, 5);
  const auto milliseconds = [](const Value& document) { return seconds_a_round(must(load_scenario(document))) * 1000; };
  print_row(fmt::format("time a round, ten of `{}` over one", name),
            pairs_of([&] { return Pair{milliseconds(large), milliseconds(small)}; }), "{:.2f} and {:.2f} ms",
            {.ratio = 12, .is_ceiling = true});
  const double less = bytes_for(small);
  const double more = bytes_for(large);
  print_row(fmt::format("memory, ten of `{}` over one", name), {{more / 1e6, less / 1e6}}, "{:.2f} and {:.2f} MB",
            {.ratio = 10, .is_ceiling = true});
}

void print_heading() {
  fmt::print("| ratio of | measured | ratio | range | target | met |\n|---|---|---|---|---|---|\n");
}

/// Measures processor time, so that a busy machine matters less.
double milliseconds_for(const std::function<void()>& job) {
  constexpr std::clock_t at_least = CLOCKS_PER_SEC / 10;
  const std::clock_t start = std::clock();
  int times = 0;
  for (; std::clock() - start < at_least; ++times) job();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / times;
}

/// At the game's limit of figures, over a tenth of it.
void print_army(std::string_view game, const std::string& large_text, const std::string& small_text) {
  const ScenarioPtr large = must(load_scenario_text(large_text, "large.toml"));
  const ScenarioPtr small = must(load_scenario_text(small_text, "small.toml"));
  std::uint64_t seed = 0;
  const auto a_round = [&](const ScenarioPtr& scenario) {
    int games = 0;
    int rounds = 0;
    const double a_game = milliseconds_for([&] {
      Match match{scenario, regulars(*scenario), ++seed, History::dropped};
      if (const auto played = play_out(match, order_cap(*scenario)); !played)
        throw std::runtime_error{played.error().describe()};
      ++games;
      rounds += match.game().round();
    });
    return a_game * games / rounds;
  };
  const auto a_scene = [](const ScenarioPtr& scenario) {
    const auto start = scenario->set_up();
    return milliseconds_for([&] { start->scene(); });
  };
  const auto figures_in = [](const ScenarioPtr& scenario) { return scenario->set_up()->scene().figures.size(); };
  const std::string sizes = fmt::format("of `{}`, {} figures over {}", game, figures_in(large), figures_in(small));
  print_row("a round " + sizes, pairs_of([&] { return Pair{a_round(large), a_round(small)}; }), "{:.2f} and {:.2f} ms",
            {.ratio = 15, .is_ceiling = true});
  print_row("a scene " + sizes, pairs_of([&] { return Pair{a_scene(large), a_scene(small)}; }), "{:.2f} and {:.2f} ms",
            {.ratio = 15, .is_ceiling = true});
}

void print_armies() {
  print_heading();
  for (const std::string_view game : {"riverbluff", "ashore", "morvalistan"})
    print_army(game, armies(game, 5000, 50), armies(game, 500, 50));
  print_army("muskets", armies("muskets", 400, 20), armies("muskets", 40, 20));
  print_army("treasure", islanders(6, 4), islanders(2, 1));
}

void print_table(const std::string& baseline) {
  print_heading();
  print_orders("the-ford", baseline, 12);
  print_orders("tavern-brawl", baseline, 4);
  print_threads();
  for (const std::string_view name : {"the-ford", "tavern-brawl"}) print_scaling(name);
  print_battles(baseline);
}

}  // namespace
}  // namespace grapeshot

int main(int count, char** arguments) {
  try {
    const std::string argument = count == 2 ? arguments[1] : "";
    if (argument == "--armies") {
      grapeshot::print_armies();
    } else {
      grapeshot::print_table(argument);
    }
  } catch (const std::exception& fault) {
    std::cerr << "speed-bench: " << fault.what() << '\n';
    return 1;
  }
}

// Prints the table in docs/performance.md. bench/run builds it, and hands it the baseline's moves a second.
#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <iostream>
#include <stdexcept>

#include "catalog/catalog.hpp"
#include "playtest/batch.hpp"
#include "playtest/play_out.hpp"
#include "tiling.hpp"

namespace grapeshot {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double seconds_a_run = 2;
constexpr int runs = 3;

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

struct Rate {
  double orders = 0, games = 0;  ///< A second.
};

/// The median of some play-tests. Each has a seed of its own, so none can profit by another's games.
Rate rate_of(const ScenarioPtr& scenario, int threads) {
  Batch batch{.scenario = scenario, .bots = regulars(*scenario), .games = threads, .most_orders = order_cap(*scenario)};
  std::vector<Rate> rates;
  while (rates.size() < runs) {
    ++batch.seed;
    const auto start = Clock::now();
    const Totals totals = play_batch(batch, threads);
    const double seconds = seconds_since(start);
    if (totals.unfinished > 0) throw std::runtime_error{"a game of " + scenario->board().title + " did not finish"};
    if (seconds < seconds_a_run && rates.empty()) {
      batch.games *= 2;
    } else {
      rates.push_back({static_cast<double>(totals.orders) / seconds, static_cast<double>(totals.games) / seconds});
    }
  }
  std::ranges::sort(rates, {}, &Rate::orders);
  return rates[runs / 2];
}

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
  while (seconds_since(start) < seconds_a_run * 2) rounds += rounds_in(++seed);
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

void print_row(std::string_view measure, std::string_view measured, double ratio, double target, bool is_ceiling) {
  const bool is_met = is_ceiling ? ratio <= target : ratio >= target;
  fmt::print("| {} | {} | {:.2f} | {} {} | {} |\n", measure, measured, ratio, is_ceiling ? "at most" : "at least",
             target, is_met ? "yes" : "no");
  if (std::fflush(stdout) != 0) throw std::runtime_error{"the table could not be written"};
}

void print_orders(std::string_view name, double baseline, double target) {
  const double orders = rate_of(must(load_shipped_scenario(name)), 1).orders;
  print_row(fmt::format("orders in `{}`, over baseline moves", name), fmt::format("{:.0f} a second", orders),
            orders / baseline, target, false);
}

void print_battles(double baseline) {
  const double games = rate_of(must(load_shipped_scenario("the-rescue")), 1).games;
  print_row("games of `the-rescue`, over 1,000 baseline moves", fmt::format("{:.1f} a second", games),
            games * 1000 / baseline, 1, false);
}

void print_threads() {
  const ScenarioPtr scenario = must(load_shipped_scenario("tavern-brawl"));
  const double one = rate_of(scenario, 1).orders;
  const double two = rate_of(scenario, 2).orders;
  print_row("two threads over one, `tavern-brawl`", fmt::format("{:.0f} and {:.0f} orders a second", two, one),
            two / one, 1.8, false);
}

void print_scaling(std::string_view name) {
  const Value small = must(load_shipped_scenario(name))->document();
  const Value large = tiled(small, 2, 5);
  const double quick = seconds_a_round(must(load_scenario(small)));
  const double slow = seconds_a_round(must(load_scenario(large)));
  print_row(fmt::format("time a round, ten of `{}` over one", name),
            fmt::format("{:.2f} and {:.2f} ms", slow * 1000, quick * 1000), slow / quick, 15, true);
  const double less = bytes_for(small);
  const double more = bytes_for(large);
  print_row(fmt::format("memory, ten of `{}` over one", name),
            fmt::format("{:.2f} and {:.2f} MB", more / 1e6, less / 1e6), more / less, 10, true);
}

void print_table(const std::string& moves_a_second) {
  int baseline = 0;
  const char* const end = moves_a_second.data() + moves_a_second.size();
  if (std::from_chars(moves_a_second.data(), end, baseline).ptr != end || baseline <= 0) {
    throw std::invalid_argument{"give the baseline's moves a second, or use bench/run, which measures it"};
  }
  fmt::print("The baseline made {} moves a second.\n\n", baseline);
  fmt::print("| ratio of | measured | ratio | target | met |\n|---|---|---|---|---|\n");
  print_orders("the-ford", baseline, 10);
  print_orders("tavern-brawl", baseline, 3);
  print_threads();
  for (const std::string_view name : {"the-ford", "tavern-brawl"}) print_scaling(name);
  print_battles(baseline);
}

}  // namespace
}  // namespace grapeshot

int main(int count, char** arguments) {
  try {
    grapeshot::print_table(count == 2 ? arguments[1] : "");
  } catch (const std::exception& fault) {
    std::cerr << "speed-bench: " << fault.what() << '\n';
    return 1;
  }
}

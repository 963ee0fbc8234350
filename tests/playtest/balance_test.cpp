#include "playtest/balance.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "playtest/lab.hpp"

namespace grapeshot {
namespace {

/// `edge` is the first side's share of the wins less the second's.
std::map<std::int64_t, Imbalance> search_with(const Variation& variation, const std::function<double(double)>& edge) {
  std::map<std::int64_t, Imbalance> tried;
  while (const auto step = next_to_try(variation, tried)) {
    const double lead = edge(static_cast<double>(*step));
    EXPECT_TRUE(*step >= variation.low && *step <= variation.high);
    if (!tried.emplace(*step, Imbalance{std::abs(lead), lead > 0 ? 0 : 1}).second)
      throw std::logic_error{"tried twice"};
  }
  return tried;
}

TEST(Balance, FindsTheCrossingInFewTriesHoweverSteepItIs) {
  for (const double slope : {0.002, -0.05, 100.0}) {
    for (int even = 0; even <= 1000; even += 37) {
      const auto tried = search_with({.low = 0, .high = 1000}, [&](double x) { return std::tanh(slope * (x - even)); });
      EXPECT_TRUE(tried.contains(even)) << slope << " " << even;
      EXPECT_LE(tried.size(), 25);
    }
  }
}

TEST(Balance, FindsTheLeastLeadWhereOneSideAlwaysHasIt) {
  const auto lead = [](double x) { return 0.1 + (std::abs(x - 61) / 200); };
  EXPECT_TRUE(search_with({.low = 0, .high = 100}, lead).contains(61));
}

TEST(Balance, TriesEveryValueOfANarrowRangeOnce) {
  EXPECT_EQ(search_with({.low = -1, .high = 0}, [](double /*x*/) { return 0.5; }).size(), 2);
}

TEST(Balance, StepsByTheLastDecimalPlace) {
  const Variation inches = parse_variation("a.b=-1..2.50").value();
  EXPECT_EQ(inches.name, "a.b");
  EXPECT_EQ(inches.value_at(inches.low + 1), "-0.99");
  EXPECT_EQ(parse_variation("n=3..12")->value_at(4), "4");
  for (const char* word : {"n", "n=3", "=1..2", "n=1..", "n=a..b", "n=2..2", "n=1...5", "n=1..1e300"}) {
    EXPECT_FALSE(parse_variation(word)) << word;
  }
}

TEST(Balance, OnceCancelledReportsTheValuesThatWerePlayedInFull) {
  const Experiment brawl = lab::brawl({.games = 2});
  int played = 0;
  const Watcher watcher{.played = [&](auto) { ++played; }, .cancelled = [&] { return played >= 3; }};
  const BalanceReport report = find_balance(brawl.recipe, brawl.scenario, {"rounds", 2, 9}, 1, watcher).value();
  EXPECT_EQ(report.tried.size(), 1);
  EXPECT_EQ(report.value, "2");
  EXPECT_FALSE(report.check);
}

TEST(Balance, DoesNotTakeDrawsForEvenness) {
  EXPECT_EQ(imbalance_of({.games = 10, .draws = 10, .sides = {{}, {}}}).gap, 1);
  EXPECT_EQ(imbalance_of({.games = 10, .draws = 6, .sides = {{.wins = 1}, {.wins = 3}}}).gap, 0.5);
}

}  // namespace
}  // namespace grapeshot

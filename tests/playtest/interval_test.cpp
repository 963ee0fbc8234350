#include "playtest/interval.hpp"

#include <gtest/gtest.h>

#include <array>

namespace grapeshot {
namespace {

TEST(WilsonInterval, MatchesKnownValues) {
  struct Known {
    int successes, trials;
    double low, high;
  };
  // The roots of (k/n - p)² = z² p (1 - p) / n.
  const std::array known{Known{81, 263, 0.2553, 0.3662}, Known{15, 148, 0.0624, 0.1605}, Known{0, 20, 0, 0.1611},
                         Known{1, 29, 0.0061, 0.1718}, Known{50, 100, 0.4038, 0.5962}};
  for (const auto& [successes, trials, low, high] : known) {
    EXPECT_NEAR(wilson_interval(successes, trials).low, low, 0.00005) << successes << " of " << trials;
    EXPECT_NEAR(wilson_interval(successes, trials).high, high, 0.00005) << successes << " of " << trials;
  }
}

TEST(WilsonInterval, HoldsTheShareAndMirrorsThatOfTheFailures) {
  for (int trials = 1; trials <= 60; ++trials) {
    for (int successes = 0; successes <= trials; ++successes) {
      const auto [low, high] = wilson_interval(successes, trials);
      const double share = static_cast<double>(successes) / trials;
      ASSERT_TRUE(0 <= low && low <= share && share <= high && high <= 1) << successes << " of " << trials;
      ASSERT_NEAR(low, 1 - wilson_interval(trials - successes, trials).high, 1e-12);
    }
  }
}

TEST(WilsonInterval, RulesNothingOutWithNoTrials) {
  EXPECT_EQ(wilson_interval(0, 0).low, 0);
  EXPECT_EQ(wilson_interval(0, 0).high, 1);
}

}  // namespace
}  // namespace grapeshot

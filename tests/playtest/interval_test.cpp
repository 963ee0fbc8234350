#include "playtest/interval.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "chance/seeded_dice.hpp"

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

TEST(PairedInterval, MatchesValuesWorkedByHand) {
  // (2 - 8) / 23 ± 1.96 √((10/23 - (6/23)²) / 23)
  EXPECT_NEAR(paired_interval(1, 7, 21).low, -0.5084, 0.00005);
  EXPECT_NEAR(paired_interval(1, 7, 21).high, -0.0134, 0.00005);
  // That no pair differed does not prove that none could: ± 1.96 √2 / 100.
  EXPECT_NEAR(paired_interval(0, 0, 98).high, 0.0277, 0.00005);
  EXPECT_EQ(paired_interval(5, 0, 5).high, 1);
}

TEST(PairedInterval, HoldsTheTrueDifference19TimesIn20) {
  SeededDice dice{1};
  int held = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    std::array<int, 10> faces{};
    for (int pair = 0; pair < 200; ++pair) ++faces.at(dice.below(faces.size()));
    const auto [low, high] = paired_interval(faces[0] + faces[1] + faces[2], faces[3], 200);
    if (low <= 0.2 && 0.2 <= high) ++held;
  }
  EXPECT_NEAR(held, 3800, 45);
}

TEST(MeanInterval, MatchesStudentsTable) {
  // 1 to n has the mean (n + 1) / 2, whose variance is (n + 1) / 12.
  for (const auto& [n, t] : {std::pair{2, 12.706}, {5, 2.776}, {6, 2.571}, {11, 2.228}, {31, 2.042}, {121, 1.980}}) {
    const auto [low, high] = mean_interval(n * (n + 1) / 2, n * (n + 1) * ((2 * n) + 1) / 6, n);
    EXPECT_NEAR(low + high, n + 1, 1e-9);
    EXPECT_NEAR((high - low) / 2 / std::sqrt((n + 1) / 12.0), t, 0.002 * t) << n;
  }
}

TEST(MeanInterval, AmongFiveComparisonsIsStudentsAt99Percent) {
  // 1 to 11, whose mean has the variance 1.
  EXPECT_NEAR(mean_interval(66, 506, 11, 5).high, 6 + 3.169, 0.001);
}

TEST(LeadersInterval, RulesOutAnEvenShareAmongEvenSidesAtMostOnceIn20) {
  SeededDice dice{4};
  for (int sides = 3; sides <= 8; ++sides) {
    int alarms = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      std::vector<std::int64_t> wins(sides);
      for (int game = 0; game < 200; ++game) ++wins[dice.below(wins.size())];
      if (leaders_interval(std::ranges::max(wins), 200, sides).low > 1.0 / sides) ++alarms;
    }
    EXPECT_LE(alarms, 50 + 14) << sides;  // With two deviations of the count itself.
  }
}

TEST(Unevenness, ForTwoSidesIsThatWilsonsIntervalLeavesOutAHalf) {
  for (std::int64_t wins = 0; wins <= 100; ++wins) {
    const auto [low, high] = wilson_interval(wins, 100);
    EXPECT_EQ(are_uneven(std::array{wins, 100 - wins}), low > 0.5 || high < 0.5) << wins;
  }
  EXPECT_FALSE(are_uneven(std::array<std::int64_t, 2>{}));
}

TEST(Unevenness, IsFoundAmongEvenSidesOnceIn20) {
  SeededDice dice{2};
  for (std::size_t sides = 3; sides <= 8; ++sides) {
    int alarms = 0;
    for (int trial = 0; trial < 2000; ++trial) {
      std::vector<std::int64_t> wins(sides);
      for (int game = 0; game < 200; ++game) ++wins[dice.below(sides)];
      if (are_uneven(wins)) ++alarms;
    }
    EXPECT_NEAR(alarms, 100, 30) << sides;
  }
}

}  // namespace
}  // namespace grapeshot

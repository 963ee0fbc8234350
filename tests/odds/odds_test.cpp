#include "odds/odds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "odds/budget.hpp"
#include "odds/trials.hpp"

namespace grapeshot {
namespace {

std::string table_of(const Odds<int>& odds) {
  std::string text;
  for (const TallyChance& each : odds.weights().chances()) {
    text += std::to_string(each.tally.front()) + ":" + each.fraction + " ";
  }
  return text;
}

int sixes(Dice& dice, int count) {
  return static_cast<int>(
      std::ranges::count(dice.roll(Throw{"", {}, count}.read_as([](int face) { return face == 6; })), 6));
}

TEST(Odds, AreReducedFractionsInOrderOfValue) {
  EXPECT_EQ(table_of(Odds<int>::of([](Dice& dice) { return total(dice.roll({"", {}, 2, 3})); })),
            "2:1/9 3:2/9 4:1/3 5:2/9 6:1/9 ");
  EXPECT_EQ(table_of(Odds<int>::certain(4)), "4:1 ");
}

TEST(Odds, FollowRollsAndDrawsThatDependOnEarlierOnes) {
  const std::array pile{1, 0, 4};
  const auto odds =
      Odds<int>::of([&](Dice& dice) { return sixes(dice, 1) == 1 ? static_cast<int>(dice.draw({"", {}, pile})) : -1; });
  EXPECT_EQ(table_of(odds), "-1:5/6 0:1/30 2:2/15 ");
}

TEST(Odds, TryOneRunForEachTallyOfClassesAndStayExactPastSixtyFourBits) {
  int runs = 0;
  const auto odds = Odds<int>::of([&](Dice& dice) {
    ++runs;
    return sixes(dice, 30);
  });
  EXPECT_EQ(runs, 31);
  EXPECT_EQ(odds.weights().chances().back().fraction, "1/221073919720733357899776");
  EXPECT_EQ(odds.mean_thousandths(std::identity{}), 5000);
}

TEST(Odds, JoiningIndependentRollsIsRollingThemTogether) {
  const auto of = [](int count) { return Odds<int>::of([count](Dice& dice) { return sixes(dice, count); }); };
  EXPECT_EQ(table_of(of(2).join(of(3), std::plus<int>{})), table_of(of(5)));
  EXPECT_DOUBLE_EQ(of(2).share_where([](int count) { return count > 0; }), 11.0 / 36);
  EXPECT_EQ(of(2).share_where([](int count) { return count > 2; }), 0);
}

TEST(Odds, ManyAlikeAreOneJoinedToItself) {
  const auto of = [](int count) { return Odds<int>::of([count](Dice& dice) { return sixes(dice, count); }); };
  EXPECT_EQ(table_of(of(2).times(4)), table_of(of(8)));
  EXPECT_EQ(table_of(of(1).times(2, [](int a, int b) { return std::max(a, b); })), "0:25/36 1:11/36 ");
}

TEST(Odds, AVerySmallShareIsNotRoundedToNone) {
  const auto odds = Odds<int>::of([](Dice& dice) { return sixes(dice, 100); });
  EXPECT_NEAR(odds.share_where([](int count) { return count == 100; }) * std::pow(6, 100), 1, 1e-12);
}

TEST(OddsBudget, CutsShortEveryKindOfWorkThatCouldBeEndless) {
  const auto one_vast_throw = [] { Odds<int>::of([](Dice& dice) { return total(dice.roll({"", {}, 1000, 10})); }); };
  const auto many_runs = [] {
    Odds<int>::of([](Dice& dice) {
      int sum = 0;
      for (int i = 0; i < 50; ++i) sum += dice.roll_one({});
      return sum;
    });
  };
  const auto many_joins = [] { Odds<int>::of([](Dice& dice) { return dice.roll_one({}); }).times(1'000'000); };
  EXPECT_FALSE(within_steps(10'000, one_vast_throw));
  EXPECT_FALSE(within_steps(10'000, many_runs));
  EXPECT_FALSE(within_steps(10'000, many_joins));
}

TEST(OddsBudget, EndsWithItsWork) {
  const auto work = [] { Odds<int>::of([](Dice& dice) { return sixes(dice, 30); }); };
  EXPECT_TRUE(within_steps(10'000, work));
  EXPECT_FALSE(within_steps(10, work));
  EXPECT_NO_THROW(work());
}

TEST(Trials, AreAsManyAsTheDiceAllow) {
  const auto played = [](int count) {
    return run_trials([count](Dice& dice) { return Tally{sixes(dice, count)}; }, 50'000).played;
  };
  EXPECT_EQ(played(1), Trials::most);
  EXPECT_EQ(played(50), 1000);
  EXPECT_EQ(played(1000), Trials::fewest);
}

}  // namespace
}  // namespace grapeshot

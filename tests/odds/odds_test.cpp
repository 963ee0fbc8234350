#include "odds/odds.hpp"

#include <gtest/gtest.h>

#include <algorithm>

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

}  // namespace
}  // namespace grapeshot

#include <gmock/gmock.h>

#include "games/treasure/isle.hpp"
#include "support/real_table.hpp"

namespace grapeshot::treasure {
namespace {

/// The units are set out far from each other and from the marker, which must not matter. Red has three actions.
class TreasureAtATable : public testing::Test {
 protected:
  static std::string toml() {
    Isle isle;
    isle.add(red, "corsarios", 5, 5);
    isle.add(blue, "freebooters", 42, 42);
    isle.bury(24, 24);
    return isle.toml();
  }

  TreasureAtATable() {
    game.dice.script("card", {card(Suit::clubs, 13), card(Suit::clubs, 12)});
    game.dice.otherwise("card", card(Suit::clubs, 1));
    game.begin_at_real_table();
  }

  GameTable game{toml()};
};

TEST_F(TreasureAtATable, I8_AShotIsRolledAtTheRangeToldAndLeavesItsMarkers) {
  game.dice.script("to_hit", {8, 7, 1});
  game.dice.script("save", {5});
  game.dice.script("resolve", {1, 10});
  tell(game, "Shoot", {{"range", "Under 12"}, {"cover", "1"}, {"seeing", "3"}});
  EXPECT_SAID(game, "within 12\": needs 8");
  EXPECT_SAID(game, "save on 6");
  EXPECT_EQ(game.scene().scores.at(0).points, 1);
  EXPECT_FALSE(is_offered(game, "Shoot"));
  EXPECT_TRUE(is_offered(game, "Reload"));
}

TEST_F(TreasureAtATable, I16_AUnitThatFallsBackIntoTheWaterDrowns) {
  game.dice.script("to_hit", {10, 10, 1, 1});
  game.dice.script("save", {1, 1});
  game.dice.script("resolve", {1, 1, 1});
  tell(game, "Shoot", {{"range", "Under 4"}});
  tell(game, "Go on", {{"ground", "water"}});
  EXPECT_SAID(game, "drown");
}

TEST_F(TreasureAtATable, I22_APileIsDugUpAndBroughtOff) {
  game.dice.script("dig", {9});
  tell(game, "Dig");
  tell(game, "Move", {{"edge", "1"}});
  EXPECT_SAID(game, "move up to 3\"");
  EXPECT_EQ(game.scene().scores.at(0).points, 10);
}

TEST_F(TreasureAtATable, I19_AngryLocalsAreSetOutAndShoot) {
  game.dice.script("dig", {1});
  tell(game, "Dig");
  EXPECT_SAID(game, "as near as can be to 10\"");
  game.dice.script("to_hit", {1, 1, 1, 1});
  tell(game, "Fire", {{"range", "Under 12"}});
  EXPECT_SAID(game, "bows within");
}

TEST_F(TreasureAtATable, I10_AChargeEngagesUntilAUnitMovesAway) {
  tell(game, "Charge");
  tell(game, "Hold fire");
  game.dice.script("to_hit", {1, 1, 1, 1});
  tell(game, "Go on");
  EXPECT_TRUE(is_offered(game, "Fight"));
  EXPECT_FALSE(is_offered(game, "Shoot"));
  tell(game, "Move");
  EXPECT_SAID(game, "take 1 fatigue");
  EXPECT_TRUE(is_offered(game, "Shoot"));
}

}  // namespace
}  // namespace grapeshot::treasure

#include <gmock/gmock.h>

#include "games/muskets/field.hpp"
#include "support/real_table.hpp"

namespace grapeshot::muskets {
namespace {

/// Ash and Birch are set out far beyond each other's range, which must not matter.
class MusketsAtATable : public testing::Test {
 protected:
  static std::string toml() {
    Field field;
    field.add(red, "Ash", 2, 2);
    field.add(red, "Rider", 2, 6, "mounted = true");
    field.add(blue, "Birch", 58, 2);
    field.add_text("[[areas]]\nname = 'the hill'\npoints = [[1, 1], [4, 1], [4, 4], [1, 4]]");
    field.add_text("[[objectives]]\nkind = 'hold'\narea = 'the hill'\neach_round = true\npoints = 2");
    return field.toml();
  }

  MusketsAtATable() {
    game.dice.script("first_side", {1});
    game.begin_at_real_table();
  }

  GameTable game{toml()};
};

TEST_F(MusketsAtATable, M7_TheRangeAndTheModifiersAreAsTold) {
  game.dice.script("to_hit", {5, 6});
  game.dice.script("result", {3});
  tell(game, "Attack", {{"who", "Ash"}, {"target", "Birch"}, {"range", "12"}, {"cover", "1"}, {"supporters", "Rider"}});
  EXPECT_SAID(game, "needs 11 or more (target in cover −3, supporters +1), rolled 11, hit");
  EXPECT_TRUE(game.has_badge(FigureId{2}, badges::wound));
}

TEST_F(MusketsAtATable, M8_AnAttackThatCannotHitIsRefused) {
  const Order order = filled(game, "Attack", {{"who", "Ash"}, {"target", "Birch"}, {"range", "18"}, {"cover", "1"}});
  EXPECT_TRUE(has(game.refusal(order), "a throw of 14"));
}

TEST_F(MusketsAtATable, M4_EachEnemyReactsOnceAndADoubleFlipsTheTurn) {
  game.dice.script("turn", {1, 2});
  tell(game, "Move", {{"who", "Rider"}});
  game.dice.script("to_hit", {1, 2});
  tell(game, "React", {{"who", "Birch"}, {"range", "6"}});
  EXPECT_SAID(game, "Birch reacts to Rider, musket within 6\": needs 9") << "he is moving fast";
  EXPECT_THAT(picks_for(game, "React", "who"), testing::Not(testing::Contains("Birch")));
  game.dice.script("to_hit", {2, 2});
  tell(game, "React", {{"who", picks_for(game, "React", "who").at(0)}, {"range", "6"}});
  EXPECT_EQ(game.scene().turn, blue);
  EXPECT_TRUE(is_offered(game, "Pass the turn"));
}

TEST_F(MusketsAtATable, T13_AnAreaIsHeldByWhomThePlayersSay) {
  tell(game, "Pass the turn");
  tell(game, "Pass the turn");
  tell(game, "Go on", {{"area_0", "Blue"}});
  EXPECT_EQ(game.scene().round, 2);
  EXPECT_EQ(game.scene().scores.at(0).points, 0) << "though Ash was set out in it";
  EXPECT_EQ(game.scene().scores.at(1).points, 2);
}

TEST(Muskets, T13_ARealTableIsAskedWhoHoldsAnAreaWhenTheGameEndsEarly) {
  Field field;
  field.add(red, "Ash", 20, 2);
  field.add(blue, "Birch", 58, 2);
  field.add_text("[[areas]]\nname = 'the hill'\npoints = [[1, 1], [4, 1], [4, 4], [1, 4]]");
  field.add_text("[[objectives]]\nkind = 'hold'\narea = 'the hill'\npoints = 2");
  GameTable game{field.toml_without_reserves()};
  game.dice.script("first_side", {1});
  game.begin_at_real_table();
  game.dice.script("to_hit", {5, 6});
  game.dice.script("result", {1});
  tell(game, "Attack", {{"range", "6"}});
  tell(game, "Go on", {{"area_0", "Red"}});
  EXPECT_EQ(game.outcome().value().scores.at(0).points, 2);
}

}  // namespace
}  // namespace grapeshot::muskets

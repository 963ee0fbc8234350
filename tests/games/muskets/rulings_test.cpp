#include "games/muskets/field.hpp"

namespace grapeshot::muskets {
namespace {

/// Ash has moved, and Blue is asked about Near's reaction, with Far's to come.
struct Interrupted {
  Interrupted() {
    game.standing_order(blue, "react", Standing::ask);
    game.calmly(move(ash, 14, 10));
  }

  Field field;
  FigureId ash = field.add(red, "Ash", 10, 10);
  FigureId near = field.add(blue, "Near", 20, 10);
  FigureId far = field.add(blue, "Far", 24, 12);
  MusketsTable game{field.toml()};
};

TEST(Muskets, M24_AReactionIsMeasuredAgainWhenEitherFigureIsMoved) {
  Interrupted it;
  const Order react{.verb = verbs::attack};
  EXPECT_DOUBLE_EQ(it.game.chance(react, "Hit"), 21.0 / 36);
  it.game.overrule(moving(it.ash, at(10, 10)));
  EXPECT_DOUBLE_EQ(it.game.chance(react, "Hit"), 10.0 / 36);
  it.game.overrule(moving(it.near, at(50, 10)));
  it.game.save_and_reload();
  EXPECT_TRUE(has(it.game.prompt().text, "Far has Ash in range"));
  it.game.overrule(moving(it.ash, at(2, 2)));
  EXPECT_EQ(it.game.waiting_for(), SideIds{red});
}

TEST(Muskets, T19_AReactionLapsesWhenEitherFigureIsRemoved) {
  Interrupted it;
  it.game.overrule(removing(it.near));
  EXPECT_TRUE(has(it.game.prompt().text, "Far has Ash in range"));
  it.game.overrule(removing(it.ash));
  EXPECT_EQ(it.game.waiting_for(), SideIds{red});
  EXPECT_EQ(it.game.losses(), std::vector<std::string>(2, "foot with musket: the referee"));
}

TEST(Muskets, M24_NewcomersCountTowardTheBreakingPointAndRemovalsEarnNoPoints) {
  Field field;
  field.add(red, "Ash", 10, 10);
  const auto first = field.add(blue, "Guard", 50, 10, "count = 3");
  field.add_text("[[objectives]]\nkind = 'put_out'\npoints = 1");
  MusketsTable game{field.toml_without_reserves()};
  const FigureId newcomer = game.add_like(first, at(50, 20));
  game.overrule(removing(first));
  game.overrule(removing(newcomer));
  EXPECT_FALSE(game.outcome());
  game.overrule(removing(FigureId{2}));
  EXPECT_EQ(game.outcome().value().winners, SideIds{red});
  EXPECT_EQ(game.outcome().value().scores[0].points, 0);
  EXPECT_EQ(game.times_said("M16"), 1);
}

TEST(Muskets, M24_HealingLiftsAWoundOrSuppressionAndANewcomerHasNeither) {
  for (const int result : {3, 5}) {
    Field field;
    const auto ash = field.add(red, "Ash", 10, 10);
    const auto target = field.add(blue, "Target", 20, 10, "weapon = 'knife'");
    MusketsTable game{field.toml(), {"period=ww2"}};
    EXPECT_EQ(game.ruling_refusal(healing(target)), "Target is not hurt. (T19)");
    game.script_hit(result);
    game.order(attack(ash, target));
    ASSERT_EQ(game.figure(target).badges.size(), 1U);
    EXPECT_TRUE(game.figure(game.add_like(target, at(30, 10))).badges.empty());
    game.overrule(healing(target));
    EXPECT_TRUE(game.figure(target).badges.empty());
  }
}

TEST(Muskets, T19_ThereIsNothingToReload) {
  Interrupted it;
  EXPECT_EQ(it.game.ruling_refusal(reloading(it.ash)), "There is no reloading in this game. (M5)");
}

TEST(Muskets, T19_ANewcomerHasANameSurvivesASaveAndIsPlayedByTheBot) {
  Field field;
  const auto ash = field.add(red, "Ash", 2, 2);
  const auto target = field.add(blue, "Target", 40, 10, "weapon = 'knife'");
  MusketsTable game{field.toml_without_reserves()};
  const FigureId newcomer = game.add_like(ash, at(33.5, 10));
  game.overrule(removing(ash));
  game.save_and_reload();
  EXPECT_EQ(game.regular_order().figures, FigureIds{newcomer});
  game.script_hit(1);
  game.order(attack(newcomer, target));
  EXPECT_SAID(game, "Newcomer 1 attacks Target");
  EXPECT_EQ(game.losses().back(), "foot with knife: musket");
}

TEST(Muskets, M24_AFigureIsSetDownInABoatIfItCouldHaveBoarded) {
  Field field;
  field.add_feature("kind = 'deep_water', points = [[0, 0], [60, 0], [60, 8], [0, 8]]");
  const auto oar = field.add_boat(red, 10, 3, 5);
  const auto rider = field.add(red, "Rider", 14, 12, "mounted = true");
  const auto enemy = field.add(blue, "Enemy", 55, 12);
  MusketsTable game{field.toml()};
  EXPECT_EQ(game.ruling_refusal(moving(rider, at(10, 3))), "A horse cannot go in a boat. (M19)");
  EXPECT_EQ(game.ruling_refusal(moving(enemy, at(10, 3))), "The enemy is in boat 1. (M19)");
  const FigureId sixth = game.add_like(oar, at(10, 3));
  EXPECT_EQ(game.ruling_refusal(adding(oar, at(10, 3))), "There is no room in boat 1. (M3)");
  game.overrule(moving(oar, at(10, 3)));
  EXPECT_EQ(game.figure(oar).aboard, VesselId{0}) << "its own place is free to it";

  game.overrule(moving(oar, at(20, 6)));
  EXPECT_FALSE(game.figure(oar).aboard);
  EXPECT_LE(distance(game.at(oar), at(20, 8.5)), 0.1_in);
  const Point before = game.at(sixth);
  game.calmly(row(15, 3));
  EXPECT_EQ(game.at(sixth), before + at(5, 0));
}

TEST(Muskets, T19_ABearerMovedToTheEdgeCarriesHisLoadOffEvenDuringAReaction) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 5);
  field.add(blue, "Guard", 22, 5);
  field.add_text(
      "[[things]]\nname = 'the colours'\nat = [15, 5]\n"
      "[[objectives]]\nkind = 'carry'\nthing = 'the colours'\nedge = 'north'\npoints = 7\nends_game = true");
  MusketsTable game{field.toml()};
  game.standing_order(blue, "react", Standing::ask);
  game.calmly(move(ash, 14, 5));
  game.overrule(moving(ash, at(18, 1)));
  EXPECT_EQ(game.outcome().value().scores[0].points, 7);
}

}  // namespace
}  // namespace grapeshot::muskets

#include <fmt/core.h>

#include "games/ashore/ashore_table.hpp"
#include "support/real_table.hpp"

namespace grapeshot::ashore {
namespace {

const std::string yard = "[[areas]]\nname = 'the yard'\npoints = [[0, 0], [12, 0], [12, 20], [0, 20]]\n";
const std::string hold_it = "[[objectives]]\nkind = 'hold'\narea = 'the yard'\npoints = 2\n";
const std::string chest = "[[things]]\nname = 'the chest'\nat = [20, 10]\n";
const std::string carry_it = "[[objectives]]\nkind = 'carry'\nthing = 'the chest'\npoints = 9\n";

TEST(Ashore, T10_AtTheLimitMostPointsWinAndLevelPointsDraw) {
  for (const double x : {12.0, 12.001}) {
    AshoreTable game{{{red, x, 10}, {blue, 50, 50}}, {.toml = yard + hold_it, .settings = {"rounds=2"}}};
    game.cards({0, game.joker(), 1, game.joker()});
    game.begin();
    game.end_card();
    game.end_card();
    ASSERT_TRUE(game.outcome());
    EXPECT_EQ(game.outcome()->winners, x == 12 ? SideIds{red} : SideIds{});
    EXPECT_EQ(game.outcome()->rounds, 2);
    EXPECT_EQ(game.refusal({.verb = verbs::end}), "The game is over.");
  }
}

TEST(Ashore, T10_ABeatenSideCannotWinWhateverItsPoints) {
  AshoreTable game{{{red, 16, 10}, {blue, 11, 10}}, {.toml = yard + hold_it + "each_round = true"}};
  game.cards({0, 1, game.joker(), 0});
  game.dice.script("to_hit", {5});
  game.dice.script("effect", {6});
  game.chit("killed");
  game.begin();
  game.end_card();
  game.end_card();
  game.order(shoot({ash}, birch));
  ASSERT_TRUE(game.outcome());
  EXPECT_EQ(game.outcome()->scores[1].points, 2);
  EXPECT_EQ(game.outcome()->winners, SideIds{red});
}

TEST(Ashore, T13_AnAreaIsHeldByTheSideWithMostFiguresInIt) {
  AshoreTable game{{{red, 2, 2, {{4, 2}}}, {blue, 2, 18, {{14, 18}}}}, {.toml = yard + hold_it + "each_round = true"}};
  game.cards({0, 1, game.joker(), 1, game.joker(), 0});
  game.begin();
  game.end_card();
  game.end_card();
  game.order(move(game.dogs(1), 8, 18));
  game.end_card();
  EXPECT_EQ(game.times_said("is held by"), 1);
  EXPECT_EQ(game.scene().scores[0].points, 2);
}

TEST(Ashore, A2_NoGroundIsPaidForUntilEverySideHasHadACard) {
  AshoreTable game{{{red, 2, 2}, {blue, 50, 50}, {blue, 40, 50}}, {.toml = yard + hold_it + "each_round = true"}};
  game.cards({0, game.joker(), 1, game.joker(), 0});
  game.begin();
  game.end_card();
  EXPECT_SAID(game, "A2 No ground is paid for");
  EXPECT_EQ(game.scene().round, 2);
  EXPECT_EQ(game.scene().scores[0].points, 0);
  game.end_card();
  EXPECT_EQ(game.scene().scores[0].points, 2);
}

TEST(Ashore, A2_ARealTableIsNotAskedAboutGroundThatCannotPay) {
  AshoreTable game{{{red, 2, 2}, {blue, 50, 50}}, {.toml = yard + hold_it + "each_round = true"}};
  game.cards({0, game.joker(), 1, game.joker(), 0});
  game.begin_at_real_table();
  tell(game, "End the card");
  tell(game, "End the card");
  tell(game, "Go on", {{"area_0", "Red"}});
  EXPECT_EQ(game.scene().round, 3);
  EXPECT_EQ(game.scene().scores[0].points, 2);
}

TEST(Ashore, T14_AThingIsPickedUpWithinAnInchAndDroppedByTheFallen) {
  AshoreTable game{{{red, 10, 14, {{10, 10}}}, {blue, 24, 10}}, {.toml = chest + carry_it + "edge = 'west'"}};
  game.cards({0, 0, 1});
  game.begin();
  game.order(move(game.dogs(0), 18.499, 10));
  game.end_card();
  EXPECT_FALSE(game.scene().things.at(0).bearer);
  game.order(move(game.dogs(0), 18.5, 10));
  EXPECT_EQ(game.scene().things.at(0).bearer, game.dog(0, 0));
  game.end_card();
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {1});
  game.order(shoot({birch}, game.dog(0, 0)));
  EXPECT_FALSE(game.scene().things.at(0).bearer);
  EXPECT_EQ(game.scene().things.at(0).at, at(18.5, 10));
}

TEST(Ashore, A35_ABearerLosesHisHighestDieAndDoesNotShoot) {
  AshoreTable game{{{red, 20, 11, {{21.2, 10, "musket"}}}, {blue, 30, 10}},
                   {.toml = chest + carry_it + "edge = 'any'"}};
  game.dice.script("move", {4, 4, 4, 1, 2, 6});
  game.begin();
  game.end_card();
  EXPECT_EQ(game.scene().things.at(0).bearer, game.dog(0, 0)) << "a dog carries before a Character";
  EXPECT_TRUE(cites(game.refusal(shoot(game.dogs(0), birch)), "A35"));
  game.order(move(game.dogs(0), 21.2, 1));
  EXPECT_EQ(game.at(game.dog(0, 0)), at(21.2, 7));
}

TEST(Ashore, T15_AThingBroughtToItsAreaOrEdgeIsCarriedOff) {
  for (const std::string goal : {"area = 'the yard'\nends_game = true", "edge = 'north'"}) {
    const bool to_the_yard = goal.starts_with("area");
    AshoreTable game{{{red, 19, 9}, {blue, 50, 50}}, {.toml = fmt::format("{}{}{}{}", yard, chest, carry_it, goal)}};
    game.begin();
    game.end_card();
    game.order(to_the_yard ? move({ash}, 12.5, 9) : move({ash}, 19, 1.5));
    EXPECT_TRUE(game.scene().things.empty());
    EXPECT_EQ(game.scene().scores[0].points, 9);
    EXPECT_EQ(game.outcome().has_value(), to_the_yard);
  }
}

TEST(Ashore, A35_TheCardThatBeatsTheLastEnemyStillCarriesAThingOff) {
  const std::string at_the_edge = "[[things]]\nname = 'the chest'\nat = [20, 1]\n";
  AshoreTable game{{{red, 19, 1}, {blue, 24, 1}}, {.toml = at_the_edge + carry_it + "edge = 'north'"}};
  game.dice.script("to_hit", {5});
  game.dice.script("effect", {6});
  game.chit("killed");
  game.begin();
  game.order(shoot({ash}, birch));
  EXPECT_EQ(game.outcome().value().scores[0].points, 9);
}

TEST(Ashore, T13_ARealTableIsAskedWhoHoldsAnAreaWhenTheGameEndsEarly) {
  AshoreTable game{{{red, 30, 10}, {blue, 50, 50}}, {.toml = yard + hold_it}};
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {6});
  game.chit("killed");
  game.begin_at_real_table();
  tell(game, "Shoot", {{"range", "8"}});
  tell(game, "Go on", {{"area_0", "Red"}});
  EXPECT_EQ(game.outcome().value().scores[0].points, 2);
}

TEST(AshoreBot, GoesForTheObjectiveRatherThanTheEnemy) {
  AshoreTable game{{{red, 30, 10, {{30, 12}}}, {blue, 55, 10}}, {.toml = yard + hold_it}};
  game.begin();
  game.order(game.regular_order());
  EXPECT_LT(game.at(ash).x, 20_in);
}

TEST(AshoreBot, SendsADogForTheChestAndThenRunsForHome) {
  AshoreTable game{{{red, 28, 10, {{27, 12}}}, {blue, 55, 50}}, {.toml = chest + carry_it + "edge = 'north'"}};
  game.dice.otherwise("move", 6);
  game.begin();
  for (int orders = 0; orders < 4 && !game.said("carried off"); ++orders) game.order(game.regular_order());
  EXPECT_SAID(game, "Ash’s sailor picks up the chest");
  EXPECT_SAID(game, "carried off");
}

TEST(AshoreBot, CallsOnFuryAgainstTheWeakAndDoesNotChargeTheStrong) {
  const std::vector<Dog> many{{19, 9}, {19, 11}, {20, 8.5}, {20, 11.5}, {21, 9}, {21, 11}};
  AshoreTable strong{{{red, 20, 10, many}, {blue, 27, 10, {{26, 10}, {26, 11.5}, {26, 8.5}, {27, 12}}}}};
  strong.begin();
  EXPECT_EQ(strong.regular_order().verb, verbs::speak);
  AshoreTable weak{{{red, 28, 10, {{27, 10}}}, {blue, 20, 10, many}}};
  weak.begin();
  EXPECT_NE(weak.regular_order().verb, verbs::speak);
  EXPECT_NE(weak.regular_order().verb, verbs::charge);
}

TEST(AshoreBot, HaltsInCoverOnTheWayToTheEnemy) {
  AshoreTable game{{{red, 10, 10, {{10, 12}}}, {blue, 28, 10, {{28, 12}}}},
                   {.features = "{ kind = 'hill', points = [[17, 13], [22, 13], [22, 17], [17, 17]] }"}};
  game.begin();
  EXPECT_EQ(game.regular_order().to, at(19.5, 15));
}

TEST(AshoreBot, SlowsDownToReload) {
  AshoreTable game{{{red, 10, 10, {{10, 12, "musket"}}}, {blue, 24, 10, {{24, 12}}}}};
  game.dice.script("to_hit", {1});
  game.begin();
  game.order(shoot(game.dogs(0), birch));
  game.order(move(game.everybody(0), 4, 11));
  game.order(game.regular_order());
  game.end_card();
  EXPECT_GT(game.at(game.dog(0, 0)).x, 8_in);
  EXPECT_FALSE(game.is_empty(game.dog(0, 0)));
}

}  // namespace
}  // namespace grapeshot::ashore

#include <fmt/core.h>

#include "games/ashore/ashore_table.hpp"

namespace grapeshot::ashore {
namespace {

const std::string scrub = "{ kind = 'rough', points = [[11, 0], [13, 0], [13, 60], [11, 60]] }";

TEST(Ashore, A1_EachCrewHasThreeCardsInOneDeckWithAJoker) {
  AshoreTable game{{{red, 10, 10}, {blue, 50, 50}}};
  game.cards({1, 0, 1, 1});
  game.begin();
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  EXPECT_EQ(game.scene().deck, "5 cards and the joker");
  game.end_card();
  EXPECT_EQ(game.waiting_for(), SideIds{red});
  game.end_card();
  game.end_card();
  game.cards({1});
  EXPECT_THROW(game.end_card(), std::logic_error) << "there is no fourth card to draw";
}

TEST(Ashore, A2_TheJokerEndsTheRoundAndAllCardsGoBack) {
  AshoreTable game{{{red, 10, 10}, {blue, 50, 50}}};
  game.cards({0, game.joker(), 0});
  game.begin();
  game.end_card();
  EXPECT_SAID(game, "A2 The joker!");
  EXPECT_NOT_SAID(game, "card of Birch");
  EXPECT_EQ(game.scene().round, 2);
  EXPECT_EQ(game.scene().deck, "5 cards and the joker");
}

TEST(Ashore, A2_TheJokerNeverEndsARoundInWhichNoCrewHasActed) {
  AshoreTable first{{{red, 10, 10}, {blue, 50, 50}}};
  first.cards({first.joker()});
  EXPECT_THROW(first.begin(), std::logic_error) << "it is not there to be drawn";
  AshoreTable later{{{red, 10, 10}, {blue, 50, 50}}};
  later.cards({0, later.joker(), later.joker()});
  later.begin();
  EXPECT_THROW(later.end_card(), std::logic_error);
}

TEST(Ashore, A3_EachFigureMovesOnceAndShootsOnceInEitherOrder) {
  AshoreTable game{{{red, 10, 10, {{10, 12, "musket"}, {10, 14, "musket"}, {10, 16}}}, {blue, 20, 12}}};
  const FigureId first = game.dog(0, 0);
  const FigureId second = game.dog(0, 1);
  const FigureId enemy = AshoreTable::captain(1);
  game.dice.script("to_hit", {1, 1});
  game.begin();
  game.order(move({first}, 12, 12));
  game.order(shoot({first, second}, enemy));
  game.order(move({second}, 12, 14));
  for (const FigureId id : {first, second}) {
    EXPECT_TRUE(cites(game.refusal(move({id}, 5, 5)), "A3"));
    EXPECT_TRUE(cites(game.refusal(shoot({id}, enemy)), "A3"));
  }
  EXPECT_EQ(game.refusal(move({enemy}, 5, 5)), "Birch is not in the crew whose card this is. (A3)");
}

TEST(Ashore, A3_AFightIsFoughtOnceACardAtTheLatestAsItEnds) {
  AshoreTable game{{{red, 10, 10, {{20, 10}}}, {blue, 30, 10, {{21, 10}}}}};
  game.dice.script("brawl", {1, 1, 1, 1});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_TRUE(cites(game.refusal(fight(game.dog(1, 0))), "A3"));
  game.end_card();
  EXPECT_EQ(game.times_said("Hand to hand"), 1);
  game.end_card();
  EXPECT_EQ(game.times_said("Hand to hand"), 2);
}

TEST(Ashore, T11_ACardWithNothingLeftToDecideEndsByItself) {
  AshoreTable game{{{red, 10, 10}, {blue, 50, 50}}};
  game.cards({0, 1});
  game.begin();
  game.order(move({AshoreTable::captain(0)}, 12, 10));
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
}

TEST(Ashore, T12_AFigureInContactCannotWalkAway) {
  AshoreTable game{{{red, 10, 10, {{20, 10}}}, {blue, 30, 10, {{21.1, 10}}}}};
  game.begin();
  EXPECT_TRUE(cites(game.refusal(move({game.dog(0, 0)}, 15, 10)), "T12"));
}

TEST(Ashore, T2_BasesJustOverATenthApartAreNotInContact) {
  AshoreTable game{{{red, 10, 10, {{20, 10}}}, {blue, 30, 10, {{21.101, 10}}}}};
  game.begin();
  EXPECT_TRUE(game.allows(move({game.dog(0, 0)}, 15, 10)));
}

TEST(Ashore, A5_PiratesMoveThreeDiceAndSoldiersTwo) {
  AshoreTable game{{{red, 10, 10}, {blue, 10, 50, {}, "troops = 'soldiers'"}}};
  game.cards({0, 1});
  game.dice.script("move", {2, 4, 6, 3, 5});
  game.begin();
  game.order(move({AshoreTable::captain(0)}, 50, 10));
  game.order(move({AshoreTable::captain(1)}, 50, 50));
  EXPECT_EQ(game.at(AshoreTable::captain(0)), at(22, 10));
  EXPECT_EQ(game.at(AshoreTable::captain(1)), at(18, 50));
}

TEST(Ashore, A6_RoughGroundAndShootingEachLoseTheHighestDie) {
  AshoreTable game{{{red, 9, 20, {{14, 12}, {10, 14}, {14, 16, "musket"}, {10, 18, "musket"}}}, {blue, 20, 26}},
                   {.features = scrub}};
  game.dice.script("move", {2, 4, 6});
  game.dice.script("to_hit", {1, 1});
  game.begin();
  game.order(shoot({game.dog(0, 2), game.dog(0, 3)}, AshoreTable::captain(1)));
  game.order(move({AshoreTable::captain(0)}, 40, 20));
  const std::array ends{at(26, 12), at(16, 14), at(20, 16), at(12, 18)};
  game.order(move({game.dog(0, 3)}, 40, 18));
  game.order(move({game.dog(0, 2)}, 40, 16));
  game.order(move({game.dog(0, 1)}, 40, 14));
  EXPECT_SAID(game, "A6 Ash’s crew moves 1 figure 6\", losing a die");
  EXPECT_EQ(game.preview(move({game.dog(0, 0)}, 2, 12)).ghosts.at(0).path.back(), at(8, 12));
  for (const int dog : {1, 2, 3}) EXPECT_EQ(game.at(game.dog(0, dog)), ends.at(dog));
}

TEST(Ashore, A6_AFigureThatWentTooFarCannotThenShoot) {
  AshoreTable game{{{red, 10, 10, {{10, 12, "musket"}, {10, 14, "musket"}, {10, 16, "musket"}}}, {blue, 26, 14}}};
  game.dice.script("move", {2, 4, 6});
  game.begin();
  game.order(move({game.dog(0, 0)}, 16, 12));
  game.order(move({game.dog(0, 1)}, 16.001, 14));
  game.order(move({game.dog(0, 2)}, 40, 16, "keep_shot"));
  EXPECT_TRUE(game.allows(shoot({game.dog(0, 0)}, AshoreTable::captain(1))));
  EXPECT_TRUE(cites(game.refusal(shoot({game.dog(0, 1)}, AshoreTable::captain(1))), "A6"));
  EXPECT_EQ(game.at(game.dog(0, 2)), at(16, 16));
}

TEST(Ashore, A6_WoodsShallowsAndWallsAreRoughAndDeepWaterIsImpassable) {
  for (const std::string kind : {"woods", "shallows", "wall", "deep_water"}) {
    const std::string points = kind == "wall" ? "[[12, 0], [12, 60]]" : "[[12, 0], [14, 0], [14, 60], [12, 60]]";
    AshoreTable game{{{red, 10, 10}, {blue, 50, 50}},
                     {.features = fmt::format("{{ kind = '{}', points = {} }}", kind, points)}};
    game.dice.script("move", {2, 4, 6});
    game.begin();
    game.order(move({AshoreTable::captain(0)}, 40, 10));
    const Length x = game.at(AshoreTable::captain(0)).x;
    EXPECT_TRUE(kind == "deep_water" ? x <= 11.5_in : x == 16_in) << kind << " " << x;
  }
}

TEST(Ashore, A7_ADogStopsWithinTwelveInchesOfHisCharacter) {
  AshoreTable game{{{red, 10, 10, {{18, 10}}}, {blue, 50, 50}}};
  game.begin();
  game.order(move({game.dog(0, 0)}, 40, 10));
  EXPECT_LE(game.at(game.dog(0, 0)).x, 23_in);
  EXPECT_GE(game.at(game.dog(0, 0)).x, 22.5_in);
}

TEST(Ashore, A7_ADogCannotChargeBeyondTwelveInchesEither) {
  AshoreTable game{{{red, 10, 10, {{18, 10}}}, {blue, 26, 10}}};
  game.begin();
  EXPECT_TRUE(cites(game.refusal(charge(game.dogs(0), AshoreTable::captain(1))), "A7"));
}

TEST(Ashore, A7_AStrayHeadsBackAsTheCardEnds) {
  AshoreTable game{{{red, 10, 10, {{40, 10}, {23, 10}}}, {blue, 50, 50}}};
  game.begin();
  game.end_card();
  EXPECT_EQ(game.at(game.dog(0, 0)), at(28, 10));
  EXPECT_EQ(game.at(game.dog(0, 1)), at(23, 10)) << "exactly 12\" is within";
  EXPECT_SAID(game, "A7 ");
}

TEST(Ashore, T6_AChargeThatNobodyCanMakeIsRefusedWithTheDistance) {
  AshoreTable game{{{red, 10, 10}, {blue, 24, 10}}};
  game.begin();
  EXPECT_EQ(game.refusal(charge({AshoreTable::captain(0)}, AshoreTable::captain(1))),
            "Nobody can reach Birch’s crew: Ash is 13\" away, with a move of 12\". (T6)");
  EXPECT_FALSE(game.offers(verbs::charge));
}

TEST(Ashore, A26_ARolledCrewHasTheTypicalMakeUp) {
  AshoreTable game{{{red, 10, 10, {}, "rolled = true"}, {blue, 50, 50}}};
  game.dice.script("crew", {2, 1, 1, 3});
  game.dice.script("gun", {5, 6});
  game.begin();
  EXPECT_SAID(game, "A26 Ash’s crew is rolled up: 1 musketman, 4 sailors, 2 gunners and 3 brutes.");
  std::map<Silhouette, int> arms;
  for (const FigureLook& figure : game.scene().figures) arms[figure.silhouette] += figure.side == red ? 1 : 0;
  EXPECT_EQ(arms, (std::map<Silhouette, int>{{Silhouette::cutlass, 4},
                                             {Silhouette::axe, 3},
                                             {Silhouette::musket, 1},
                                             {Silhouette::pistol, 1},
                                             {Silhouette::swivel, 1},
                                             {Silhouette::volley, 1}}));
}

TEST(Ashore, A26_TheLargestRollsAreCutToTwelveFigures) {
  AshoreTable game{{{red, 10, 10, {{12, 10}}}, {blue, 50, 50, {}, "troops = 'soldiers'"}},
                   {.settings = {"rolled_crews=true"}}};
  game.dice.script("crew", {4, 3, 3, 3});
  game.dice.otherwise("gun", 1);
  game.begin();
  EXPECT_EQ(game.scene().scores[0].figures, 12);
  EXPECT_EQ(game.scene().scores[1].figures, 1);
}

TEST(Ashore, NoTwoFiguresShareAName) {
  AshoreTable game{{{red, 10, 10, {{12, 10}, {14, 10, "", "bosun"}, {16, 10}}}, {blue, 50, 50, {{52, 50}}}},
                   {.settings = {"crews.1.character.name=Ash"}}};
  game.begin();
  game.add_like(game.dog(0, 1), at(20, 20));
  game.save_and_reload();
  std::vector<std::string> names;
  for (const FigureLook& figure : game.scene().figures) names.push_back(figure.name);
  EXPECT_EQ(names, (std::vector<std::string>{"Ash 1", "Ash 2", "Ash’s sailor 1", "Ash’s bosun", "Ash’s sailor 2",
                                             "Ash’s sailor 3", "Ash’s bosun 2"}));
}

}  // namespace
}  // namespace grapeshot::ashore

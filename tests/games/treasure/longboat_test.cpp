#include "games/treasure/isle.hpp"

namespace grapeshot::treasure {
namespace {

/// A channel runs across the table from 20" to 28" down, with the longboat in it. Red's unit is on the north bank.
struct Channel : testing::Test {
  Isle isle;
  FigureId ours = isle.add(red, "corsarios", 12, 19);

  Channel() {
    isle.lay("shallows", at(-1, 20), at(49, 28));
    isle.launch(12, 23);
  }
};

Point boat_in(const GameTable& game) { return game.scene().vessels.at(0).pose.at; }

TEST_F(Channel, I13_AUnitBoardsRowsFourInchesAndMovesOffForAnActionEach) {
  isle.add(blue, "sea_dogs", 44, 44);
  TreasureTable game{isle};
  game.order(board(ours));
  EXPECT_TRUE(game.figure(ours).aboard);
  EXPECT_EQ(game.badge(ours, badges::wading), 0);
  const Point before = game.centre(ours);

  game.order(row(ours, 40, 23));
  EXPECT_EQ(boat_in(game), at(16, 23));
  EXPECT_EQ(game.centre(ours), before + at(4, 0));

  game.order(move(ours, 16, 5));
  EXPECT_FALSE(game.figure(ours).aboard);
  for (const Point place : game.places(ours)) EXPECT_GE(place.y, 18.45_in);
  EXPECT_LT(game.centre(ours).y, 20_in);
  EXPECT_EQ(game.phase(), "No actions left");
}

TEST_F(Channel, I13_I28_ItIsBoardedByPointingAtItFromWithinAMoveAndRowedOnlyOverWater) {
  isle.add(blue, "sea_dogs", 44, 44);
  TreasureTable game{isle, {"actions.trained.clubs=6"}};
  game.order(move(ours, 12, 16.5));
  EXPECT_HAS(game.refusal(board(ours)), "more than one move away");
  game.order(move(ours, 12, 20.5));
  EXPECT_FALSE(game.figure(ours).aboard);
  game.order(move(ours, 12, 23));
  EXPECT_TRUE(game.figure(ours).aboard);

  for (int i = 0; i < 2; ++i) game.order(row(ours, 12, 0));
  EXPECT_GT(boat_in(game).y, 21_in);
}

TEST_F(Channel, I13_ItHoldsOnlySoManyModels) {
  const FigureId second = isle.add(red, "marineros", 12, 27);
  isle.add(blue, "sea_dogs", 44, 44);
  for (const int places : {7, 8}) {
    TreasureTable game{isle,
                       {"boat_places=" + std::to_string(places)},
                       {card(Suit::clubs, 13), card(Suit::clubs, 12), card(Suit::clubs, 1)}};
    game.order(play(red, "king of clubs"));
    game.order(board(ours));
    game.skip_to(red);
    EXPECT_EQ(game.allows(board(second)), places == 8);
    EXPECT_HAS(game.scene().vessels.at(0).notes.at(0), "4 of " + std::to_string(places));
  }
  EXPECT_HAS((TreasureTable{isle, {}, {}}.scene().vessels.at(0).notes.at(0)), "0 of 12");
}

TEST_F(Channel, I13_AnEnemyAboardIsChargedAndNeitherFallsBackNorDrowns) {
  const FigureId theirs = isle.add(blue, "sea_dogs", 13, 27.3);
  TreasureTable game{isle};
  game.standing_order(red, "defensive_fire", Standing::never);
  game.order(board(ours));
  game.skip_to(blue);
  EXPECT_HAS(game.refusal(board(theirs)), "charge those aboard");
  EXPECT_HAS(game.preview(at_enemy(verbs::shoot, theirs, ours)).lines.at(1).text, "saved on 7 in the longboat");

  game.dice.script("to_hit", {9, 9, 1, 1});
  game.dice.script("save", {1, 1});
  game.dice.script("resolve", {1, 1, 1});
  game.order(at_enemy(verbs::charge, theirs, ours));
  EXPECT_EQ(game.badge(ours, badges::shaken), 1);
  EXPECT_EQ(game.strength(ours), 2);
  EXPECT_NOT_SAID(game, "fall back");
}

TEST_F(Channel, I28_ItNeverStopsOnTopOfAnybody) {
  const FigureId theirs = isle.add(blue, "sea_dogs", 19, 23);
  TreasureTable game{isle};
  game.order(board(ours));
  for (int i = 0; i < 2; ++i) {
    game.order(row(ours, 19, 23));
    EXPECT_GT(game.range(ours, theirs), 0.1_in);
  }
  EXPECT_GT(boat_in(game).x, 13_in);
  EXPECT_HAS(game.refusal(at_enemy(verbs::charge, ours, theirs)), "no actions");
}

TEST_F(Channel, I14_TheSwivelRollsThreeDiceAsAMusketAndTakesTwoReloads) {
  const FigureId theirs = isle.add(blue, "sea_dogs", 14, 34);
  TreasureTable game{isle,
                     {"actions.trained.clubs=6", "profiles.corsarios.shoot=9", "profiles.corsarios.weapon=pistol"}};
  const Order fire = at_enemy(verbs::fire, ours, theirs);
  EXPECT_HAS(game.refusal(fire), "not in the longboat");
  game.order(board(ours));
  game.dice.script("to_hit", {7, 7, 7});
  game.order(fire);
  EXPECT_SAID(game, "needs 8 (range +2), rolled 7, 7, 7; no hits");
  EXPECT_EQ(game.badge(ours, badges::reload), 0);

  for (int i = 0; i < 2; ++i) {
    EXPECT_HAS(game.refusal(fire), "reload the swivel");
    EXPECT_FALSE(game.scene().vessels.at(0).guns.at(0).ready);
    game.order(act(verbs::reload, ours, "swivel"));
  }
  EXPECT_TRUE(game.allows(fire));
}

TEST_F(Channel, I18_I22_ACarrierRowsAtFullSpeedAndScoresWhenTheBoatTouchesTheEdge) {
  isle.add(blue, "sea_dogs", 44, 44);
  isle.bury(12, 19);
  TreasureTable game{isle, {"actions.trained.clubs=6"}};
  game.dig_up(ours, 5);
  game.order(board(ours));
  for (int i = 0; i < 2; ++i) game.order(row(ours, 0, 23));
  EXPECT_EQ(boat_in(game), at(4, 23));
  EXPECT_EQ(game.points(red), 0);
  game.order(row(ours, 0, 23));
  EXPECT_EQ(game.points(red), 5);
}

}  // namespace
}  // namespace grapeshot::treasure

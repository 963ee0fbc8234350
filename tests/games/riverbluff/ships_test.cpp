#include <gmock/gmock.h>

#include <set>

#include "catalog/catalog.hpp"
#include "games/riverbluff/sea.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string a_gun = "{ kind = 'medium' }";

std::string lone(const std::string& kind, Point where, int hands = 4, const std::string& guns = "") {
  return vessel("Hag", "Red", kind, where, 0, guns) + crew("Red", on("Hag"), men(hands)) +
         crew("Blue", ashore(at(78, 46)), men(1));
}

TEST(Riverbluff, R1_PhasesComeInOrderAndAnIdleOneIsSkipped) {
  Sea game{two_ships(5, men(2), men(2), a_gun)};
  std::vector<std::string> phases;
  for (; game.scene().round == 1; game.order({.verb = verbs::end})) {
    if (game.waiting_for().front() == red) phases.push_back(game.scene().phase);
  }
  EXPECT_THAT(phases, ElementsAre("Move ships", "Grapple", "Move figures", "Firing"));
  EXPECT_THAT(game.refusal(fire(hag, kite, "low")), HasSubstr("Move ships"));
}

TEST(Riverbluff, R2_TheHighestGoesFirstAndTiesAreRolledAgain) {
  Sea game{two_ships(5, men(2), men(2)), {}, {4, 4, 2, 3}};
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  game.end_turn();
  EXPECT_EQ(game.waiting_for(), SideIds{red});
}

TEST(Riverbluff, R2_LossesCountAtOnceUnlessFireIsSimultaneous) {
  for (const bool together : {false, true}) {
    Sea game{two_ships(5, men(2), men(1), a_gun) + crew("Blue", ashore(at(78, 46)), men(1)),
             {together ? "simultaneous_fire=true" : "simultaneous_fire=false"}};
    game.skip_to("Firing");
    game.dice.script("to_hit", {6, 1});
    game.dice.script("damage", {6});
    game.order(fire(hag, kite, "low"));
    EXPECT_EQ(game.on_table(man(2)), together);
    EXPECT_EQ(game.allows(fire(kite, hag, "low")), together);
    game.end_turn();
    EXPECT_FALSE(game.on_table(man(2)));
  }
}

TEST(Riverbluff, R3_TalkAndFreeRollsCiteTheRefereesClause) {
  EXPECT_EQ(find_rule_set("riverbluff").value()->talk_clause, "R3");
}

TEST(Riverbluff, R4_EachKindHasItsSpeedAndItsTurns) {
  for (const auto& [kind, speed, turns] : {std::tuple{"small", 16, 3}, {"medium", 12, 2}, {"large", 8, 1}}) {
    Sea game{lone(kind, at(20, 20))};
    EXPECT_EQ(game.preview(sail(hag, at(44, 20))).hulls.at(0).course.back().at, at(20 + speed, 20));
    game.order(sail(hag, at(1, 24)));
    EXPECT_EQ(game.look(hag).pose.heading, 45 * turns);
  }
}

TEST(Riverbluff, R4_ABoatGoesTwoInchesARowerAndEightAtMost) {
  for (const auto& [rowers, length] : {std::pair{1, 2}, {3, 6}, {5, 8}}) {
    Sea game{lone("rowboat", at(20, 20), rowers)};
    game.order(sail(hag, at(2, 20)));
    EXPECT_EQ(game.look(hag).pose.at, at(20 - length, 20));
  }
}

TEST(Riverbluff, R5_AShipRunsAnInchBeforeEachTurn) {
  const Sea game{lone("medium", at(20, 20))};
  const auto course = game.preview(sail(hag, at(20, 40))).hulls.at(0).course;
  ASSERT_EQ(course.size(), 6);
  EXPECT_EQ(course[2].at, at(21, 20));
  EXPECT_EQ(course[2].heading, 45);
  EXPECT_EQ(course[4].at, at(21.707, 20.707));
  EXPECT_EQ(course[5].at, at(21.707, 30.707));
}

TEST(Riverbluff, R5_AShipStopsAtTheShallowsAndMayThenBackOff) {
  Sea game{lone("medium", at(35, 20))};
  EXPECT_FALSE(game.allows(sail(hag, at(1, 20), "astern")));
  EXPECT_EQ(game.preview(sail(hag, at(60, 20))).hulls.at(0).collision, at(45, 20));
  game.order(sail(hag, at(60, 20)));
  game.end_turn();
  game.order(sail(hag, at(1, 20), "astern"));
  EXPECT_EQ(game.look(hag).pose.at, at(37.46, 20));
  EXPECT_FALSE(game.allows(sail(hag, at(60, 20))));
}

TEST(Riverbluff, R5_AShipWithNobodyAboardStaysWhereItIs) {
  const Sea game{lone("medium", at(20, 10)) + vessel("Hulk", "Red", "small", at(20, 30))};
  EXPECT_THAT(game.refusal(sail(kite, at(30, 30))), HasSubstr("nobody aboard"));
}

TEST(Riverbluff, R5_RowersDoNotShoot) {
  Sea game{vessel("Hag", "Red", "rowboat", at(38, 20)) + crew("Red", on("Hag"), men(3, "musket")) +
           crew("Blue", ashore(at(50, 20)), men(1))};
  game.order(sail(hag, at(42, 20)));
  game.skip_to("Firing");
  EXPECT_THAT(game.refusal(shoot({man(0), man(1)}, man(3))), HasSubstr("rowing"));
  EXPECT_TRUE(game.allows(shoot({man(2)}, man(3))));
}

TEST(Riverbluff, R5_AFullCircleLeavesEveryFigureAndGunWhereItWasOnDeck) {
  Sea game{lone("medium", at(20, 16), 30, "{ kind = 'medium', count = 3 }")};
  const auto deck = [&] {
    Points places;
    for (const FigureId id : game.aboard(hag, red)) places.push_back(game.at(id) - game.look(hag).pose.at);
    for (const GunLook& gun : game.look(hag).guns) places.push_back(gun.at);
    return places;
  };
  const Points before = deck();
  for (int turn = 1; turn <= 8; ++turn) {
    const Pose pose = game.look(hag).pose;
    game.order(sail(hag, pose.at + turned({0_in, 8_in}, pose.heading), "turn"));
    EXPECT_EQ(game.look(hag).pose.heading, 45 * turn % 360);
    EXPECT_EQ(deck() == before, turn == 8);
    game.end_turn();
  }
}

TEST(Riverbluff, R6_TwoHalfSailsCostAQuarterOfAMediumShipsSpeed) {
  Sea game{two_ships(8, men(2), men(2), a_gun)};
  for (const int speed : {12, 9}) {
    game.skip_to("Firing");
    game.dice.script("to_hit", {6, 1});
    game.dice.script("damage", {3});
    game.order(fire(hag, kite, "high"));
    game.skip_to("Move ships", blue);
    EXPECT_EQ(game.preview(sail(kite, at(44, 22))).hulls.at(0).course.back().at, at(20 + speed, 22));
  }
}

TEST(Riverbluff, AStateThatNamesAVesselOrASideWhichIsNotThereIsRefused) {
  const Sea game{two_ships(6, men(2), men(2))};
  const auto restores_with = [&](const char* key, const char* json) {
    Value snapshot = game.game().snapshot();
    snapshot.find("state")->set(key, parse_json(json).value());
    return game.scenario().restore(snapshot).has_value();
  };
  EXPECT_TRUE(restores_with("grapples", "[[0, 1]]"));
  EXPECT_FALSE(restores_with("grapples", "[[0, 2]]"));
  EXPECT_FALSE(restores_with("initiative", "[0, 2]"));
  EXPECT_FALSE(restores_with("acting", "2"));
}

TEST(Riverbluff, R7_GrapplesReachSixInchesHoldOnAThreeAndStopBothShips) {
  Sea game{two_ships(6, men(2), men(2))};
  game.skip_to("Grapple");
  game.dice.script("grapple", {2, 3});
  game.order(grapple(hag, kite));
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  game.order(grapple(kite, hag));
  EXPECT_EQ(game.look(hag).pose.at, at(20, 10));
  EXPECT_LE(game.gap_between(hag, kite), 0.1_in);
  game.save_and_reload();
  game.end_turn();
  game.end_turn();
  EXPECT_EQ(game.scene().grapples.size(), 1);
  game.order({.verb = verbs::end});
  game.order({.verb = verbs::end});
  EXPECT_EQ(game.scene().phase, "Move figures");

  Sea far{two_ships(6.01, men(2), men(2))};
  far.skip_to("Move figures");
  EXPECT_EQ(far.scene().round, 1);
  far.order({.verb = verbs::end});
  EXPECT_FALSE(far.offers(verbs::grapple));
}

TEST(Riverbluff, R7_AFriendlyBoatMakesFastWithoutARollAndGoesWithItsShip) {
  Sea game{lone("medium", at(10, 10)) + vessel("Gig", "Red", "rowboat", at(10, 16), 90)};
  game.skip_to("Grapple");
  game.order(grapple(hag, kite));
  EXPECT_EQ(game.look(hag).pose.at, at(10, 10));
  game.skip_to("Move ships");
  EXPECT_THAT(game.preview(sail(hag, at(20, 10))).notes, testing::Contains("Gig goes with it, in tow."));
  game.order(sail(hag, at(20, 10)));
  EXPECT_EQ(game.look(kite).pose.at, at(20, 13.05));
  game.skip_to("Un-grapple");
  game.order(ungrapple(hag));
  EXPECT_SAID(game, "casts off");
}

TEST(Riverbluff, R7_WithNoRoomAlongsideTheTryFails) {
  Sea game{vessel("Hag", "Red", "small", at(20, 2)) + vessel("Kite", "Blue", "large", at(33, 2.6)) +
           vessel("Hulk", "Blue", "large", at(33, 8)) + crew("Red", on("Hag"), men(1)) +
           crew("Blue", on("Kite"), men(1))};
  game.skip_to("Grapple");
  game.order(grapple(hag, kite));
  EXPECT_SAID(game, "no room");
  EXPECT_TRUE(game.scene().grapples.empty());
}

TEST(Riverbluff, R8_AFiveClearsTheLinesAndPartsTheShipsByThreeInches) {
  Sea game{two_ships(2, men(2), men(2))};
  game.come_alongside();
  game.skip_to("Un-grapple");
  game.dice.script("ungrapple", {4, 5});
  game.order(ungrapple(hag));
  EXPECT_EQ(game.scene().grapples.size(), 1);
  game.order(ungrapple(kite));
  EXPECT_TRUE(game.scene().grapples.empty());
  EXPECT_EQ(game.gap_between(hag, kite), 3_in);
}

void hole_kite(Sea& game) {
  game.skip_to("Firing");
  game.dice.script("to_hit", {6, 6});
  game.dice.script("damage", {3, 5});
  game.order(fire(hag, kite, "low"));
}

TEST(Riverbluff, R9_ASinkingShipGivesOneMoveToGetOffAndThenLeavesSwimmers) {
  Sea game{two_ships(2, men(1), men(2), a_gun), {"vessels.medium.hull=2"}};
  game.come_alongside();
  hole_kite(game);
  EXPECT_TRUE(game.look(kite).sinking);
  EXPECT_EQ(game.scene().round, 2);
  EXPECT_TRUE(game.scene().wrecks.empty());
  const Point lay_at = game.look(kite).pose.at;
  game.skip_to("Move figures", blue);
  game.order(move({man(1)}, game.look(hag).pose.at + at(-4, 0)));
  game.order({.verb = verbs::end});
  EXPECT_EQ(game.scene().vessels.size(), 1);
  EXPECT_EQ(game.scene().wrecks.at(0).pose.at, lay_at);
  EXPECT_EQ(game.figure(man(1)).aboard, hag);
  EXPECT_TRUE(game.has_badge(man(2), badges::swimming));
}

TEST(Riverbluff, R24_AtTheLimitTheObjectivesDecide) {
  Sea game{two_ships(8, men(1), men(2), a_gun) + "[[objectives]]\nkind = 'take_vessel'\nvessel = 'Kite'\npoints = 5\n",
           {"vessels.medium.hull=2"}};
  hole_kite(game);
  while (!game.outcome()) game.end_turn();
  EXPECT_EQ(game.outcome()->winners, SideIds{red});
  EXPECT_EQ(game.outcome()->scores.at(0).points, 5);
  EXPECT_EQ(game.outcome()->rounds, 8);
}

TEST(Riverbluff, R26_AMoveMayBeMadeInStretches) {
  Sea game{lone("medium", at(10, 20))};
  game.order(sail(hag, at(15, 20)));
  game.order(sail(hag, at(15, 30), "turn"));
  EXPECT_EQ(game.look(hag).pose.at, at(15, 20));
  game.order(sail(hag, at(35, 40)));
  EXPECT_EQ(game.look(hag).pose.at, at(19.95, 24.95));
}

std::vector<std::string> offered(const Sea& game) {
  std::vector<std::string> labels;
  for (const Offer& offer : game.prompt().offers) labels.push_back(offer.label);
  return labels;
}

TEST(Riverbluff, R26_AShipWithOnlyATurnLeftIsNotOfferedToSail) {
  Sea game{lone("medium", at(10, 20))};
  EXPECT_EQ(game.preview(sail(hag, at(9.5, 20))).summary, "It can get no nearer, and its move would be spent");
  game.order(sail(hag, at(30, 20)));
  EXPECT_THAT(offered(game), ElementsAre("Turn", "End sailing"));
  EXPECT_EQ(game.preview(sail(hag, at(22, 30), "turn")).summary, "Turn 45° to starboard");
}

TEST(Riverbluff, R26_AShipWithNoRoomAheadIsOfferedOnlyToBackOff) {
  Sea game{lone("medium", at(39.4, 20))};
  EXPECT_THAT(offered(game), ElementsAre("Back off", "End sailing"));
  game.order(sail(hag, at(1, 20), "astern"));
  EXPECT_EQ(game.look(hag).pose.at, at(37.4, 20));
}

TEST(Riverbluff, R26_AFigureInAMeleeNeitherSteersNorThrowsLines) {
  Sea game{two_ships(5, men(1), men(2)) + vessel("Gull", "Red", "small", at(8, 16)) + crew("Red", on("Gull"), men(1))};
  game.overrule(moving(man(1), game.at(man(0))));
  EXPECT_THAT(game.refusal(sail(hag, at(30, 10))), HasSubstr("every hand in a melee"));
  game.skip_to("Grapple");
  EXPECT_THAT(game.refusal(grapple(hag, kite)), HasSubstr("every hand in a melee"));
}

TEST(Riverbluff, R26_AFigureInAMeleeCutsNoLines) {
  Sea game{two_ships(2, men(2), men(1))};
  game.come_alongside();
  game.dice.script("melee", {4, 3});
  game.order(board({man(0)}, kite));
  game.end_turn();
  EXPECT_TRUE(game.allows(ungrapple(hag)));
  game.order({.verb = verbs::end});
  EXPECT_EQ(game.scene().phase, "Move figures") << "Blue's one hand is fighting";
}

TEST(Riverbluff, R26_AFigureInAMeleeDoesNotRow) {
  Sea game{lone("rowboat", at(20, 20), 4)};
  game.add_like(man(4), at(18, 20));
  std::set<FigureId> fighting;
  for (const auto& pair : game.scene().contacts) fighting.insert(pair[0]);
  ASSERT_THAT(fighting.size(), testing::AllOf(testing::Gt(0U), testing::Lt(4U)));
  game.order(sail(hag, at(40, 20)));
  EXPECT_EQ(game.look(hag).pose.at, at(28 - (2 * static_cast<int>(fighting.size())), 20));
}

TEST(Riverbluff, R26_AHullPushesAsideWhoeverIsInTheWater) {
  Sea game{vessel("Hag", "Red", "rowboat", at(40, 20)) + crew("Red", on("Hag"), men(4)) +
           crew("Blue", ashore(at(46, 20)), men(1))};
  game.order(sail(hag, at(45.5, 20)));
  EXPECT_SAID(game, "pushes Pirate 5 aside");
  EXPECT_GT(distance(game.at(man(4)), at(46, 20)), 1_in);
}

TEST(Riverbluff, R27_NobodyIsAskedToMoveFiguresOnAQuietDeck) {
  Sea game{two_ships(20, men(2), men(2))};
  game.order({.verb = verbs::end});
  game.order({.verb = verbs::end});
  EXPECT_EQ(game.scene().round, 2);
}

TEST(Riverbluff, R27_NobodyIsAskedToTieHisOwnBoatsTogether) {
  Sea game{lone("rowboat", at(20, 20)) + vessel("Gig", "Red", "rowboat", at(20, 25))};
  game.order({.verb = verbs::end});
  EXPECT_EQ(game.scene().phase, "Move figures");
}

TEST(Riverbluff, ABadScenarioNamesItsFault) {
  const auto problem = [](const std::string& forces) { return scenario_problem(sea_with(forces)); };
  EXPECT_THAT(problem(lone("medium", at(44, 20))), HasSubstr("vessels[0].at: this hull would be aground"));
  EXPECT_THAT(problem(lone("rowboat", at(20, 20), 6)), HasSubstr("Hag has room for only 5 figures"));
  EXPECT_THAT(problem(lone("small", at(20, 20)) + crew("Red", on("Hog"), men(1))), HasSubstr("did you mean \"Hag\""));
  EXPECT_THAT(problem(lone("small", at(20, 20)) + crew("Red", "", men(1))), HasSubstr("`vessel` or `at`"));
  EXPECT_THAT(problem(lone("battery", at(20, 20), 1, a_gun)), HasSubstr("a battery stands on land"));
  EXPECT_THAT(problem(lookout()), HasSubstr(R"(no crew has side = "Blue")"));
}

}  // namespace
}  // namespace grapeshot::riverbluff

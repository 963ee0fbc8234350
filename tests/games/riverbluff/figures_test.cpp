#include <gmock/gmock.h>

#include "games/riverbluff/sea.hpp"

namespace grapeshot::riverbluff {
namespace {

using testing::HasSubstr;

std::string far_enemy() { return crew("Blue", ashore(at(78, 36)), men(1)); }

std::string chest_at(const std::string& place) {
  return "[[things]]\nname = 'the chest'\nat = " + place +
         "\n[[objectives]]\nkind = 'carry'\nthing = 'the chest'\nedge = 'west'\npoints = 7\n";
}

/// Red's figures, 3" from one of Blue's.
std::string brawl(const std::string& red_rows, const std::string& blue_rows, const std::string& troops = "pirates") {
  return crew("Red", ashore(at(52, 10)), red_rows, troops) + crew("Blue", ashore(at(56, 10)), blue_rows) + lookout() +
         far_enemy();
}

TEST(Riverbluff, R10_EachClassHasItsMove) {
  for (const auto& [troops, move] :
       {std::pair{"regulars", 4}, {"pirates", 6}, {"militia", 6}, {"natives", 8}, {"mob", 8}}) {
    const Sea game{crew("Red", ashore(at(50, 10)), men(1), troops) + far_enemy()};
    EXPECT_EQ(game.stride(man(0), at(70, 10)), inches(move)) << troops;
  }
  Sea game{crew("Red", ashore(at(50, 10)) + "\nmounted = true", men(1), "regulars") + lookout() + far_enemy()};
  game.order(move({man(0)}, at(70, 10)));
  EXPECT_EQ(game.at(man(0)), at(62, 10));
  EXPECT_THAT(game.refusal(move({man(0)}, at(70, 10))), HasSubstr("has moved"));
}

TEST(Riverbluff, R11_RoughGroundAndLootHalveTheMoveOnlyOnce) {
  Sea game{crew("Red", ashore(at(50, 44)), men(1)) + far_enemy() + chest_at("[53, 44]")};
  game.order(move({man(0)}, at(54, 44)));
  EXPECT_NEAR(game.at(man(0)).x.stored(), 53, 0.01);
  EXPECT_TRUE(game.has_badge(man(0), badges::load));
  game.end_turn();
  EXPECT_NEAR(game.stride(man(0), at(60, 44)).stored(), 3, 0.01);
}

TEST(Riverbluff, R11_SwimmersGoAtHalfSpeedAndDoNotShoot) {
  Sea game{crew("Red", ashore(at(46, 10)), men(1, "musket")) + crew("Blue", ashore(at(50, 10)), men(1))};
  EXPECT_LT(game.stride(man(0), at(30, 10)), 1_in);
  game.order(move({man(0)}, at(30, 10), "swim"));
  EXPECT_NEAR(game.at(man(0)).x.stored(), 43, 0.01);
  EXPECT_TRUE(game.has_badge(man(0), badges::swimming));
  game.order({.verb = verbs::end});
  EXPECT_EQ(game.scene().round, 2);
}

TEST(Riverbluff, R12_BoardersCrossAndTheRailIsDefendedAsAnObstacle) {
  Sea game{two_ships(2, men(1), men(1)) + lookout()};
  game.come_alongside();
  game.dice.script("melee", {4, 3});
  game.order(board({man(0)}, kite));
  game.end_turn();
  EXPECT_EQ(game.figure(man(0)).aboard, kite);
  EXPECT_SAID(game, "rolled 3 (defending an obstacle +1) for 4. Level.");
}

TEST(Riverbluff, R12_NobodyCrossesOpenWaterToBoard) {
  Sea game{two_ships(2, men(1), men(1))};
  game.skip_to("Move figures");
  EXPECT_THAT(game.refusal(board({man(0)}, kite)), HasSubstr("not on a deck that is grappled"));
}

TEST(Riverbluff, R12_AShipWithOnlyEnemiesAboardIsTheirsFromTheNextTurn) {
  Sea game{vessel("Hag", "Red", "medium", at(20, 10)) + vessel("Kite", "Blue", "small", at(20, 16)) +
           crew("Red", on("Hag"), men(2)) + far_enemy()};
  game.come_alongside();
  game.order(board({man(0)}, kite));
  EXPECT_EQ(game.look(kite).side, blue);
  game.end_turn();
  EXPECT_EQ(game.look(kite).side, red);
}

TEST(Riverbluff, R12_ALandingPartyFetchesLootAndRowsItAway) {
  Sea game{vessel("Hag", "Red", "rowboat", at(40, 10)) + crew("Red", on("Hag"), men(5)) + far_enemy() +
           chest_at("[50.5, 10]")};
  game.order(sail(hag, at(55, 10)));
  game.skip_to("Move figures");
  game.order(move({man(0)}, at(50, 10)));
  EXPECT_EQ(game.at(man(0)), at(50, 10));
  game.end_turn();
  game.skip_to("Move figures");
  game.order(move({man(0)}, game.look(hag).pose.at));
  EXPECT_EQ(game.scene().things.at(0).aboard, hag);
  for (int turn = 0; turn < 6; ++turn) {
    game.skip_to("Move ships");
    game.order(sail(hag, at(0, 10)));
  }
  EXPECT_EQ(game.scene().scores.at(0).points, 7);
}

TEST(Riverbluff, R12_ASwimmerBoardsOnlyWithAWholeMove) {
  Sea game{vessel("Hag", "Red", "medium", at(42, 10), 90) + crew("Red", ashore(at(46, 10)), men(1)) + far_enemy()};
  game.order(move({man(0)}, at(42, 10), "swim"));
  EXPECT_FALSE(game.figure(man(0)).aboard);
  game.end_turn();
  game.order(move({man(0)}, at(42, 10)));
  EXPECT_EQ(game.figure(man(0)).aboard, hag);
}

TEST(Riverbluff, R21_EachWeaponGivesADieAndTheBestDieWins) {
  Sea game{brawl(men(1, "club", "pistol"), men(1))};
  game.order(charge({man(0)}, man(1)));
  game.dice.script("melee", {1, 5, 4});
  game.end_turn();
  EXPECT_TRUE(game.on_table(man(0)));
  EXPECT_FALSE(game.on_table(man(1)));
}

TEST(Riverbluff, R21_AttackersRollTogetherAndTheLowestOfThemFalls) {
  Sea game{brawl(men(3), men(1))};
  game.order(charge({man(0), man(1), man(2)}, man(3)));
  game.dice.script("melee", {2, 5, 1, 5});
  game.end_turn();
  EXPECT_SAID(game, "Pirate 1, Pirate 2 and Pirate 3 of Red rolled 2, 5, 1, the best by Pirate 2, for 5");
  EXPECT_EQ(game.scene().figures.size(), 6);
  game.dice.script("melee", {4, 2, 3, 5});
  game.end_turn();
  EXPECT_SAID(game, "The blow falls on Pirate 2, the lowest with 2.");
  EXPECT_EQ(game.scene().scores.at(0).lost, 1);
  EXPECT_TRUE(game.on_table(man(0)));
}

TEST(Riverbluff, R21_ACrowdPairsOff) {
  Sea game{brawl(men(1), men(1)) + crew("Red", ashore(at(52, 11.2)), men(1)) +
           crew("Blue", ashore(at(56, 11.2)), men(1))};
  game.order(charge({man(0)}, man(1)));
  game.order(charge({man(4)}, man(5)));
  game.dice.script("melee", {3, 3, 3, 3});
  game.end_turn();
  EXPECT_EQ(game.times_said("Melee: Pirate"), 2);
}

TEST(Riverbluff, R22_ALeaderAndAChargingNativeAddUpForTheTurnOfTheCharge) {
  Sea game{brawl(leader("Amaru"), men(1), "natives")};
  game.order(charge({man(0)}, man(1)));
  game.dice.script("melee", {2, 4, 2, 3});
  game.end_turn();
  game.end_turn();
  EXPECT_SAID(game, "Amaru of Red rolled 2 (leader +1, charging native +1) for 4");
  EXPECT_SAID(game, "Amaru of Red rolled 2 (leader +1) for 3");
}

TEST(Riverbluff, R22_AWallHelpsItsDefender) {
  Sea game{crew("Red", ashore(at(68, 25)), men(1)) + crew("Blue", ashore(at(70.55, 25)), men(1)) + lookout()};
  game.order(charge({man(0)}, man(1)));
  game.dice.script("melee", {4, 3});
  game.end_turn();
  EXPECT_SAID(game, "rolled 3 (defending an obstacle +1) for 4. Level.");
}

TEST(Riverbluff, R23_ASwordMusketOrPikeParriesOnAFive) {
  for (const std::string weapon : {"sword", "musket", "pike"}) {
    Sea game{brawl(men(1), men(1, weapon))};
    game.order(charge({man(0)}, man(1)));
    game.dice.script("melee", {6, 1, 6, 1});
    game.dice.script("parry", {5, 4});
    game.end_turn();
    EXPECT_TRUE(game.on_table(man(1)));
    game.end_turn();
    EXPECT_FALSE(game.on_table(man(1)));
  }
}

TEST(Riverbluff, R25_FightsCrossARailThatIsHeldAllAlong) {
  Sea game{two_ships(2, men(1), men(36))};
  game.come_alongside();
  game.order(board({man(0)}, kite));
  EXPECT_EQ(game.figure(man(0)).aboard, hag);
  EXPECT_FALSE(game.scene().contacts.empty());
}

TEST(Riverbluff, R25_ARiderDoesNotSwim) {
  for (const bool rider : {false, true}) {
    Sea game{crew("Red", ashore(at(46.5, 10)) + (rider ? "\nmounted = true" : ""), men(1)) + far_enemy()};
    game.skip_to("Move figures");
    game.order(move({man(0)}, at(40, 10), "swim"));
    EXPECT_EQ(game.has_badge(man(0), badges::swimming), !rider);
  }
}

TEST(Riverbluff, R25_AFullBoatTakesNobodyMoreAndNoBoatTakesARider) {
  for (const auto& [aboard, rider] : {std::pair{5, false}, {4, true}, {4, false}}) {
    Sea game{vessel("Hag", "Red", "rowboat", at(45.95, 10)) +
             crew("Red", ashore(at(50, 10)) + (rider ? "\nmounted = true" : ""), men(1)) +
             crew("Red", on("Hag"), men(aboard)) + far_enemy()};
    game.skip_to("Move figures");
    game.order(move({man(0)}, at(46, 10)));
    EXPECT_EQ(game.figure(man(0)).aboard.has_value(), aboard < 5 && !rider);
  }
}

/// Man 0 has the chest, 3" from the bow of a beached boat. Man 1 is nearer to it.
std::string bearer_by_a_boat(int rowers) {
  return vessel("Hag", "Red", "rowboat", at(45.95, 10)) + crew("Red", ashore(at(51.45, 10)), men(1)) +
         crew("Red", ashore(at(48.6, 12)), men(1)) + crew("Red", on("Hag"), men(rowers)) + far_enemy() +
         chest_at("[51.45, 10]");
}

void take_up_the_chest(Sea& game) {
  game.skip_to("Move figures");
  game.order(move({man(0)}, game.at(man(0))));
  game.end_turn();
  game.skip_to("Move figures");
}

TEST(Riverbluff, R25_ABearerStepsIntoABoatFromAsFarAsHeMayAndHasTheLastPlace) {
  Sea game{bearer_by_a_boat(4)};
  take_up_the_chest(game);
  const auto offers = game.prompt().offers;
  const auto offer = std::ranges::find(offers, "Go aboard", &Offer::label);
  ASSERT_NE(offer, offers.end());
  EXPECT_EQ(offer->target_vessels, VesselIds{hag});
  EXPECT_THAT(game.preview(board({man(0), man(1)}, hag)).notes,
              testing::IsSupersetOf({"The chest would be aboard Hag, and scores when that brings it to the west edge.",
                                     "Not all would get aboard Hag: there is no room."}));
  game.order(board({man(0), man(1)}, hag));
  EXPECT_EQ(game.scene().things.at(0).aboard, hag);
  game.skip_to("Move ships");
  EXPECT_THAT(game.preview(sail(hag, at(30, 10))).notes,
              testing::Contains("The chest is aboard Hag, and scores on reaching the west edge."));
}

TEST(Riverbluff, R25_APreviewSaysWhyABearerWouldNotGetAboard) {
  Sea game{bearer_by_a_boat(1)};
  take_up_the_chest(game);
  game.overrule(moving(man(0), at(53, 10)));
  EXPECT_THAT(
      game.preview(board({man(0)}, hag)).notes,
      testing::Contains(R"(The chest would not get aboard Hag: stepping in takes 1" of a move, from within 1½".)"));
}

TEST(Riverbluff, NoTwoFiguresShareAName) {
  const Sea game{two_ships(20, leader("Grey") + men(2), leader("Grey") + men(1))};
  std::vector<std::string> names;
  for (const FigureLook& figure : game.scene().figures) names.push_back(figure.name);
  EXPECT_THAT(names, testing::ElementsAre("Grey 1", "Pirate 1", "Pirate 2", "Grey 2", "Pirate 3"));
}

}  // namespace
}  // namespace grapeshot::riverbluff

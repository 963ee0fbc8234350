#include <gmock/gmock.h>

#include "games/riverbluff/sea.hpp"

namespace grapeshot::riverbluff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string guns(const std::string& kind, int count = 1) {
  return "{ kind = '" + kind + "', count = " + std::to_string(count) + " }";
}

/// The first line of an order's preview in the firing phase, or nothing if there is no such shot.
std::string shot_line(const std::string& forces, const Order& order) {
  Sea game{forces};
  while (game.scene().round == 1 && !game.allows(order)) game.order({.verb = verbs::end});
  return game.allows(order) ? game.preview(order).lines.at(0).text : "";
}

/// A gun stands 0.3" inside its rail.
std::string gun_line(const std::string& kind, double range) {
  return shot_line(two_ships(range - 0.3, men(1), men(1), guns(kind)), fire(hag, kite, "low"));
}

std::string facing_at(double range, const std::string& weapon, const std::string& troops = "pirates", double y = 10) {
  return crew("Red", ashore(at(50, y)), men(1, weapon), troops) + crew("Blue", ashore(at(51 + range, y)), men(1));
}

std::string arm_line(const std::string& forces) { return shot_line(forces, shoot({man(0)}, man(1))); }

void broadside(Sea& game, const std::string& elevation, const std::vector<int>& damage) {
  game.skip_to("Firing");
  game.dice.otherwise("to_hit", 1);
  game.dice.script("to_hit", std::vector(damage.size(), 6));
  game.dice.script("damage", damage);
  game.order(fire(hag, kite, elevation));
}

TEST(Riverbluff, R13_EachGunHasItsRangeAndDice) {
  EXPECT_EQ(gun_line("light", 18), "1 × light gun: 1 die, needs 4");
  EXPECT_EQ(gun_line("light", 18.01), "");
  EXPECT_EQ(gun_line("medium", 24), "1 × medium gun: 2 dice, needs 4");
  EXPECT_EQ(gun_line("medium", 24.01), "");
  EXPECT_EQ(gun_line("heavy", 30), "1 × heavy gun: 4 dice, needs 4");
}

TEST(Riverbluff, R13_AHeavyGunFiresEveryOtherTurn) {
  Sea game{two_ships(8, men(1), men(1), guns("heavy"))};
  broadside(game, "low", {});
  game.end_turn();
  game.skip_to("Firing");
  EXPECT_EQ(game.scene().round, 3);
}

TEST(Riverbluff, R14_AGunNeedsAHandWhoMakesNoOtherShot) {
  Sea game{two_ships(5, men(3, "musket"), men(1), guns("light", 4))};
  game.skip_to("Firing");
  EXPECT_EQ(game.preview(fire(hag, kite, "low")).sights.size(), 3);
  game.dice.otherwise("to_hit", 1);
  game.order(shoot({man(0)}, man(3)));
  game.order(fire(hag, kite, "low"));
  EXPECT_SAID(game, "Hag fires 2 guns low at Kite");
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
}

TEST(Riverbluff, R14_AGunBearsFortyFiveDegreesEitherSide) {
  // The starboard gun is at (19, 11.7), and the boat's nearest corner 10" south of it.
  const auto line = [](double x) {
    return shot_line(vessel("Hag", "Red", "medium", at(20, 10), 0, guns("medium")) +
                         vessel("Kite", "Blue", "rowboat", at(x + 2, 20.7)) + crew("Red", on("Hag"), men(1)) +
                         crew("Blue", on("Kite"), men(1)),
                     fire(hag, kite, "low"));
  };
  EXPECT_NE(line(28.9), "");
  EXPECT_EQ(line(29.1), "");
}

TEST(Riverbluff, R15_UnderHalfRangeAddsOneButABoatNeedsASixAndIsHitLow) {
  EXPECT_THAT(gun_line("medium", 12), HasSubstr("needs 4"));
  EXPECT_THAT(gun_line("medium", 11.99), HasSubstr("needs 3"));
  Sea game{vessel("Hag", "Red", "medium", at(20, 10), 0, guns("medium")) + vessel("Kite", "Blue", "canoe", at(20, 16)) +
           crew("Red", on("Hag"), men(1)) + crew("Blue", on("Kite"), men(1))};
  game.skip_to("Firing");
  game.dice.script("to_hit", {5, 6});
  game.dice.script("damage", {3});
  game.order(fire(hag, kite, "high"));
  EXPECT_SAID(game, "needs 6 (a boat)");
  EXPECT_EQ(game.look(kite).hull, 1);
}

TEST(Riverbluff, R16_HighHitsTakeCrewAndSails) {
  Sea game{two_ships(8, men(2), men(3), guns("heavy", 2))};
  broadside(game, "high", {1, 2, 3, 4, 5, 6});
  EXPECT_THAT(game.look(kite).sails, ElementsAre(SailLook::gone, SailLook::gone, SailLook::torn, SailLook::whole));
  EXPECT_EQ(game.aboard(kite, blue).size(), 1);
  EXPECT_EQ(game.look(kite).hull, 15);
}

TEST(Riverbluff, R17_LowHitsTakeCrewHullAndGunsAndTheLeaderLast) {
  Sea game{two_ships(8, men(2), leader("Lisle") + men(3), guns("heavy", 2))};
  broadside(game, "low", {1, 2, 3, 4, 5, 6});
  EXPECT_EQ(game.look(kite).hull, 12);
  EXPECT_EQ(std::ranges::count(game.look(kite).guns, true, &GunLook::lost), 1);
  EXPECT_EQ(game.aboard(kite, blue), FigureIds{man(2)});
}

TEST(Riverbluff, R17_AResultWithNothingLeftToDestroyIsLost) {
  Sea game{vessel("Hag", "Red", "medium", at(20, 10), 0, guns("medium")) + vessel("Kite", "Blue", "small", at(20, 22)) +
           crew("Red", on("Hag"), men(1)) + crew("Blue", ashore(at(78, 46)), men(1))};
  broadside(game, "low", {1, 6});
  EXPECT_SAID(game, "There is no gun left to wreck. There is nobody left aboard to hit.");
  EXPECT_EQ(game.look(kite).hull, 10);
}

TEST(Riverbluff, R18_EachCannonHitKillsOneFigureAshoreAndCoverCounts) {
  Sea game{vessel("Hag", "Red", "battery", at(52, 44), 0, guns("heavy")) + crew("Red", on("Hag"), men(1)) +
           crew("Blue", ashore(at(74, 44)), men(4))};
  game.skip_to("Firing");
  game.dice.script("to_hit", {4, 5, 6, 1});
  game.order({.verb = verbs::fire, .target = man(1), .vessel = hag});
  EXPECT_SAID(game, "needs 5");
  EXPECT_FALSE(game.on_table(man(1)));
  EXPECT_EQ(game.scene().scores.at(1).lost, 2);
}

TEST(Riverbluff, R19_EachSmallArmHasItsRangeAndDice) {
  for (const auto& [weapon, range, dice] : {std::tuple{"musket", 12, "1 die"},
                                            {"swivel", 12, "4 dice"},
                                            {"blunderbuss", 9, "3 dice"},
                                            {"hand_mortar", 9, "3 dice"},
                                            {"arrows", 9, "1 die"},
                                            {"pistol", 6, "1 die"},
                                            {"thrown", 6, "1 die"},
                                            {"grenade", 6, "2 dice"}}) {
    EXPECT_THAT(arm_line(facing_at(range, weapon)), HasSubstr(dice)) << weapon;
    EXPECT_EQ(arm_line(facing_at(range + 0.01, weapon)), "") << weapon;
  }
}

TEST(Riverbluff, R19_FurtherHitsFallWithinTwoInchesOfTheTarget) {
  Sea game{facing_at(8, "swivel") + crew("Blue", ashore(at(59, 13)), men(1)) +
           crew("Blue", ashore(at(59, 6.9)), men(1))};
  game.skip_to("Firing");
  game.dice.script("to_hit", {6, 6, 6, 6});
  game.order(shoot({man(0)}, man(1)));
  EXPECT_SAID(game, "4 hits, 2 of them lost with nobody else near enough.");
  EXPECT_FALSE(game.on_table(man(2)));
  EXPECT_TRUE(game.on_table(man(3)));
}

TEST(Riverbluff, R19_NobodyShootsIntoOrOutOfAMelee) {
  Sea game{facing_at(3, "musket") + crew("Red", ashore(at(50, 14)), men(1, "musket")) +
           crew("Blue", ashore(at(58, 16)), men(1))};
  game.order(charge({man(0)}, man(1)));
  game.skip_to("Firing");
  EXPECT_THAT(game.refusal(shoot({man(0)}, man(3))), HasSubstr("cannot shoot out"));
  EXPECT_THAT(game.refusal(shoot({man(2)}, man(1))), HasSubstr("cannot be shot at"));
}

TEST(Riverbluff, R20_TheRollDependsOnClassRangeAndCover) {
  for (const auto& [troops, needs] :
       {std::pair{"regulars", "4"}, {"pirates", "5"}, {"militia", "5"}, {"natives", "6"}, {"mob", "6"}}) {
    EXPECT_THAT(arm_line(facing_at(6, "musket", troops)), testing::EndsWith(needs)) << troops;
  }
  EXPECT_THAT(arm_line(facing_at(5.99, "musket")), HasSubstr("needs 4"));
  EXPECT_THAT(arm_line(facing_at(6, "musket", "pirates", 44)), HasSubstr("needs 6"));
  EXPECT_THAT(arm_line(two_ships(6, men(1, "musket"), men(1))), HasSubstr("needs 6"));
  EXPECT_EQ(arm_line(facing_at(6, "musket", "mob", 44)), "");
}

TEST(Riverbluff, R20_TheLogNamesTheFirerTheTargetTheRangeAndEachModifier) {
  Sea game{facing_at(5.5, "musket", "pirates", 44)};
  game.skip_to("Firing");
  game.dice.script("to_hit", {6});
  game.order(shoot({man(0)}, man(1)));
  EXPECT_SAID(game,
              "Pirate 1 fires a musket at Pirate 2, at 5½\": needs 5 (inside half range +1, target in cover −1), "
              "rolled 6: 1 hit.");
  EXPECT_SAID(game, "Pirate 2 of Blue is killed.");
}

TEST(Riverbluff, R28_GunsDoNotFireOnADeckWithTheirOwnBoarders) {
  Sea game{two_ships(5, men(3, "musket"), men(2), guns("medium"))};
  game.skip_to("Firing");
  EXPECT_TRUE(game.allows(fire(hag, kite, "high")));
  game.overrule(moving(man(0), at(15, 19)));
  EXPECT_FALSE(game.offers(verbs::fire));
  EXPECT_EQ(game.refusal(fire(hag, kite, "high")), "Your own men are aboard Kite. (R28)");
}

TEST(Riverbluff, R28_NobodyServesTheGunsOfAShipThatIsBoarded) {
  Sea game{two_ships(5, men(3, "musket"), men(2), guns("medium"))};
  game.skip_to("Firing");
  game.overrule(moving(man(3), at(15, 10)));
  EXPECT_FALSE(game.offers(verbs::fire));
  EXPECT_THAT(game.refusal(fire(hag, kite, "low")), HasSubstr("while an enemy is on her deck"));
}

TEST(Riverbluff, R24_ASideWithNoFiguresIsBeaten) {
  Sea game{facing_at(8, "musket")};
  game.skip_to("Firing");
  EXPECT_DOUBLE_EQ(game.chance(shoot({man(0)}, man(1)), "Kills at least one"), 1.0 / 3);
  game.dice.script("to_hit", {5});
  game.order(shoot({man(0)}, man(1)));
  EXPECT_EQ(game.outcome().value().winners, SideIds{red});
}

TEST(Riverbluff, R28_AFigureFiresItsBestWeaponOrKeepsAShotThatIsNotNeeded) {
  Sea game{crew("Red", ashore(at(50, 10)), men(2, "pistol", "grenade")) + crew("Blue", ashore(at(55, 10)), men(1)) +
           crew("Blue", ashore(at(52, 14)), men(1))};
  game.skip_to("Firing");
  game.dice.script("to_hit", {6, 1, 6, 6});
  game.order(shoot({man(0), man(1)}, man(2)));
  EXPECT_EQ(game.times_said("throws a grenade"), 1);
  EXPECT_TRUE(game.allows(shoot({man(1)}, man(3))));
}

TEST(Riverbluff, T22_ShotsAtOneTargetAreOneHandful) {
  Sea game{crew("Red", ashore(at(50, 10)), men(3, "musket")) + crew("Blue", ashore(at(59, 10)), men(1))};
  game.skip_to("Firing");
  game.dice.script("to_hit", {1, 2, 1});
  game.order(shoot({man(0), man(1), man(2)}, man(3)));
  EXPECT_THAT(game.dice.handfuls, testing::Contains("3 to_hit"));
}

TEST(Riverbluff, R28_OneOrderFiresADecksSmallArms) {
  Sea game{two_ships(4, men(4, "musket"), men(3))};
  game.skip_to("Firing");
  game.dice.script("to_hit", {6, 1, 1, 6});
  game.order({.verb = verbs::shoot, .figures = game.aboard(hag, red), .vessel = hag, .target_vessel = kite});
  EXPECT_EQ(game.aboard(kite, blue).size(), 1);
}

TEST(Riverbluff, R29_ABatteryIsTakenByWhoeverAloneStandsAtItsGuns) {
  Sea game{vessel("the battery", "Blue", "battery", at(55, 10), 0, guns("light")) +
           crew("Red", ashore(at(50, 10)), men(1)) + crew("Blue", ashore(at(68, 10)), men(1))};
  game.order(move({man(0)}, at(54, 10)));
  game.end_turn();
  EXPECT_EQ(game.scene().phase, "Move figures");
  game.skip_to("Firing");
  EXPECT_TRUE(game.allows({.verb = verbs::fire, .target = man(1), .vessel = hag}));
}

}  // namespace
}  // namespace grapeshot::riverbluff

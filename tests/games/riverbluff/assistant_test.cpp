#include <gmock/gmock.h>

#include "games/riverbluff/sea.hpp"
#include "support/real_table.hpp"

namespace grapeshot::riverbluff {
namespace {

/// The ships are set out beyond the range of all that they carry, which must not matter.
class RiverbluffAtATable : public testing::Test {
 protected:
  RiverbluffAtATable() {
    game.dice.script("initiative", {6, 1});
    game.begin_at_real_table();
  }

  GameTable game{sea_with(two_ships(30, men(3, "musket"), men(1), "{ kind = 'medium', count = 2 }") +
                          crew("Blue", ashore(at(75, 5)), men(2)))};
};

TEST_F(RiverbluffAtATable, R17_ABroadsideIsRolledAndItsDamageKept) {
  go_on_until(game, "Fire guns");
  game.dice.script("to_hit", {3, 2, 3, 1});
  game.dice.script("damage", {4, 5});
  tell(game, "Fire guns", {{"who", "starboard"}, {"target", "Kite"}, {"range", "Under 12"}});
  EXPECT_SAID(game, "needs 3");
  EXPECT_EQ(game.scene().vessels.at(1).hull, 13);
  const std::string enemy = picks_for(game, "Small arms", "target").at(0);
  EXPECT_EQ(picks_for(game, "Small arms", "shooters", {{"target", enemy}, {"range", "Under 6"}}).size(), 1)
      << "R14: two of the three served the guns";
}

TEST_F(RiverbluffAtATable, R12_BoardersWhoClearADeckTakeTheShip) {
  go_on_until(game, "Grapple");
  game.dice.script("grapple", {3});
  tell(game, "Grapple");
  EXPECT_SAID(game, "Lay Hag alongside");
  go_on_until(game, "Board, land or swim");
  tell(game, "Board, land or swim", {{"place", "Kite"}, {"who", "pirate"}});
  go_on_until(game, "Fight");
  const Order bout{.verb = verbs::fight, .facts = {{"one", {3}}, {"first", {0}}, {"one_defends", {1}}}};
  game.dice.script("melee", {5, 3});
  game.order(bout);
  EXPECT_SAID(game, "rolled 3 (defending an obstacle +1) for 4") << "R22: the rail";
  game.dice.script("initiative", {6, 1});
  tell(game, "End the turn");
  EXPECT_EQ(game.scene().vessels.at(1).side, red);
}

TEST_F(RiverbluffAtATable, T20_TheRecordsSayWhoIsOnWhichDeckAndWhoFell) {
  go_on_until(game, "Board, land or swim");
  tell(game, "Board, land or swim", {{"place", "Kite"}, {"who", "pirate"}});
  EXPECT_THAT(game.figure(man(0)).detail, testing::EndsWith("aboard Kite"));
  EXPECT_THAT(game.scene().groups.at(0).notes, testing::ElementsAre("2 aboard Hag", "1 aboard Kite"));
  EXPECT_THAT(game.scene().vessels.at(1).notes, testing::Contains("1 boarder"));
  go_on_until(game, "Fight");
  game.dice.script("melee", {6, 1});
  game.dice.script("parry", {1});
  game.order({.verb = verbs::fight, .facts = {{"one", {0}}, {"first", {3}}}});
  EXPECT_SAID(game, "From a crew aboard Kite, take off Pirate 1 (musket).");
  EXPECT_THAT(game.scene().groups.at(0).notes, testing::ElementsAre("2 aboard Hag", "Lost: Pirate 1 (musket)"));
}

TEST_F(RiverbluffAtATable, R28_GunsAreNotOfferedADeckWithTheirOwnBoarders) {
  go_on_until(game, "Board, land or swim");
  tell(game, "Board, land or swim", {{"place", "Kite"}, {"who", "pirate"}});
  go_on_until(game, "Fire guns");
  EXPECT_THAT(picks_for(game, "Fire guns", "target", {{"who", "starboard"}}), testing::ElementsAre("Figures ashore"));
}

TEST_F(RiverbluffAtATable, R31_ACrewStrikesByTheRecordsOfWhoIsOnItsDeck) {
  go_on_until(game, "Board, land or swim");
  tell(game, "Board, land or swim", {{"place", "Kite"}});
  go_on_until(game, "End the turn");
  game.dice.script("colours", {5});
  game.dice.script("initiative", {6, 1});
  tell(game, "End the turn");
  EXPECT_SAID(game, "From a crew aboard Kite, take off Pirate 4 (club).");
  EXPECT_EQ(game.scene().vessels.at(1).side, red);
  EXPECT_THAT(game.scene().groups.at(1).notes, testing::ElementsAre("2 ashore", "Lost to the last man: a crew"));
}

TEST(Riverbluff, R26_AtATableAVesselThatIsGrappledAlreadyIsNotTheOneDrawnAlongside) {
  GameTable game{sea_with(vessel("Hag", "Red", "small", at(20, 10)) + vessel("Kite", "Blue", "medium", at(20, 20)) +
                          vessel("Gull", "Blue", "large", at(20, 30)) + crew("Red", on("Hag"), men(1)) +
                          crew("Blue", on("Kite"), men(1)) + crew("Blue", on("Gull"), men(1)))};
  game.dice.script("initiative", {6, 1});
  game.dice.script("grapple", {3, 3});
  game.begin_at_real_table();
  go_on_until(game, "Grapple");
  tell(game, "Grapple", {{"target", "Kite"}});
  EXPECT_SAID(game, "Lay Hag alongside");
  tell(game, "Grapple", {{"vessel", "Gull"}, {"target", "Hag"}});
  EXPECT_SAID(game, "Lay Gull alongside");
}

}  // namespace
}  // namespace grapeshot::riverbluff

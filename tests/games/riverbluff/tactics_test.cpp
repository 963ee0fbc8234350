#include "games/riverbluff/sea.hpp"

namespace grapeshot::riverbluff {
namespace {

const std::string three_guns = "{ kind = 'medium', count = 3 }";

/// The bot gives Red's orders until this phase is over for Red.
void let_bot_play(Sea& game, const std::string& phase) {
  game.skip_to(phase);
  while (game.scene().phase == phase && game.waiting_for() == SideIds{red}) game.order(game.regular_order());
}

TEST(RiverbluffBot, BringsABroadsideToBear) {
  Sea game{vessel("Hag", "Red", "medium", at(8, 24), 0, three_guns) + vessel("Kite", "Blue", "medium", at(34, 24), 90) +
           crew("Red", on("Hag"), men(4)) + crew("Blue", on("Kite"), men(8))};
  let_bot_play(game, "Move ships");
  game.skip_to("Firing");
  EXPECT_EQ(game.preview(fire(hag, kite, "low")).sights.size(), 3);
}

TEST(RiverbluffBot, SailsRoundLand) {
  Sea game{vessel("Hag", "Red", "medium", at(8, 8), 0, three_guns) + vessel("Kite", "Blue", "medium", at(38, 8), 90) +
           crew("Red", on("Hag"), men(4)) + crew("Blue", on("Kite"), men(8)) +
           "[[table.features]]\nkind = 'rock'\npoints = [[21, 0], [27, 0], [27, 26], [21, 26]]\n"};
  for (int turn = 0; turn < 7 && game.look(hag).pose.at.x < 27_in; ++turn) let_bot_play(game, "Move ships");
  EXPECT_GT(game.look(hag).pose.at.x, 27_in) << game.log();
  EXPECT_NOT_SAID(game, "fetches up short");
}

TEST(RiverbluffBot, GrapplesAndFiresHighOnlyWhenItsCrewIsTheStronger) {
  for (const int hands : {4, 12}) {
    Sea game{two_ships(4, men(hands), men(8), three_guns)};
    game.skip_to("Grapple");
    EXPECT_EQ(game.regular_order().verb, hands > 8 ? verbs::grapple : verbs::end);
    game.skip_to("Firing");
    EXPECT_EQ(game.regular_order().choice, hands > 8 ? "high" : "low");
  }
}

TEST(RiverbluffBot, CutsLooseOnlyWhenItsCrewIsTheWeaker) {
  for (const int hands : {4, 12}) {
    Sea game{two_ships(4, men(hands), men(8))};
    game.come_alongside();
    game.skip_to("Un-grapple");
    EXPECT_EQ(game.regular_order().verb, hands > 8 ? verbs::end : verbs::ungrapple);
  }
}

TEST(RiverbluffBot, DoesNotCutLinesThatItWouldThrowAgain) {
  Sea game{two_ships(2, men(4), men(8)) + vessel("Gull", "Red", "medium", at(20, 24)) +
           crew("Red", on("Gull"), men(12))};
  game.skip_to("Grapple");
  ASSERT_EQ(game.regular_order().vessel, hag) << "it counts on its consort";
  game.come_alongside();
  game.skip_to("Un-grapple");
  EXPECT_EQ(game.regular_order().verb, verbs::end);
}

TEST(RiverbluffBot, DoesNotRowABoatThatCanGetNoNearer) {
  Sea game{vessel("Hag", "Red", "rowboat", at(20, 10)) + vessel("Kite", "Blue", "rowboat", at(28, 10)) +
           crew("Red", on("Hag"), men(5)) + crew("Blue", on("Kite"), men(1))};
  game.dice.otherwise("melee", 3);
  for (int turn = 0; turn < 3; ++turn) let_bot_play(game, "Move ships");
  EXPECT_SAID(game, "is rowed");
  EXPECT_NOT_SAID(game, "makes no way");
}

TEST(RiverbluffBot, RowsAshoreAndCarriesLootOff) {
  Sea game{vessel("Hag", "Red", "rowboat", at(36, 10)) + crew("Red", on("Hag"), men(5)) +
           crew("Blue", ashore(at(78, 46)), men(1)) +
           "[[things]]\nname = 'gold'\nat = [52, 14]\n[[areas]]\nname = 'sea'\npoints = [[30, 0], [36, 0], [36, 20], "
           "[30, 20]]\n"
           "[[objectives]]\nkind = 'carry'\nside = 'Red'\nthing = 'gold'\narea = 'sea'\npoints = 7\n"};
  while (!game.outcome() && !game.said("carried off")) {
    game.order(game.waiting_for().front() == red ? game.regular_order() : Order{.verb = verbs::end});
  }
  EXPECT_SAID(game, "Gold is carried off to sea");
}

}  // namespace
}  // namespace grapeshot::riverbluff

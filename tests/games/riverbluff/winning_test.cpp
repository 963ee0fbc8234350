#include "games/riverbluff/sea.hpp"
#include "support/real_table.hpp"

namespace grapeshot::riverbluff {
namespace {

const std::string take_kite = "[[objectives]]\nkind = 'take_vessel'\nvessel = 'Kite'\npoints = 20\n";
const std::string hold_the_point =
    "[[areas]]\nname = 'the point'\npoints = [[70, 0], [80, 0], [80, 8], [70, 8]]\n"
    "[[objectives]]\nkind = 'hold'\narea = 'the point'\npoints = 3\n";

TEST(Riverbluff, R24_BoardersWhoKillTheLastEnemyHaveTheirPrize) {
  Sea game{two_ships(2, men(1), men(1)) + take_kite};
  game.come_alongside();
  game.dice.script("melee", {6, 1});
  game.order(board({man(0)}, kite));
  ASSERT_TRUE(game.outcome());
  EXPECT_EQ(game.outcome()->scores.at(0).points, 20);
  EXPECT_EQ(game.look(kite).side, red);
}

/// The referee sets Red's first figures down at one end of Kite, clear of her crew, and the turn is played out.
void hold_her_deck(Sea& game, int boarders, Point end = at(15, 16)) {
  for (int i = 0; i < boarders; ++i) game.overrule(moving(man(i), end));
  game.end_turn();
}

TEST(Riverbluff, R31_AnOutnumberedCrewFightsOnWithAFiveOrStrikesAndIsPutOut) {
  Sea game{two_ships(2, men(4), men(2)) + take_kite + "[[objectives]]\nkind = 'put_out'\npoints = 1\n"};
  game.dice.script("colours", {5, 4});
  hold_her_deck(game, 3);
  EXPECT_SAID(game, "The crew of Kite is outnumbered, 3 to 2: needs 5, rolled 5, and fights on.");
  game.save_and_reload();
  game.end_turn();
  EXPECT_SAID(game, "Kite strikes her colours to Red, with 2 prisoners!");
  EXPECT_EQ(game.outcome().value().scores.at(0).points, 22);
  EXPECT_EQ(game.losses(), std::vector<std::string>(2, "pirates: surrender"));
}

TEST(Riverbluff, R31_ALeaderSteadiesACrewAndOddsOfTwoToOneShakeIt) {
  Sea game{two_ships(2, men(3), leader("Lisle"))};
  game.dice.script("colours", {5});
  hold_her_deck(game, 2, at(25, 16));
  EXPECT_SAID(game, "needs 5 (leader +1, odds of two to one −1), rolled 5, and fights on.");
}

TEST(Riverbluff, R31_ACrewThatMatchesItsBoardersDoesNotRoll) {
  Sea game{two_ships(2, men(6), men(2))};
  hold_her_deck(game, 2);
  EXPECT_NOT_SAID(game, "outnumbered");
}

TEST(Riverbluff, R24_AShipBoardedInTheLastTurnIsAPrize) {
  Sea game{vessel("Hag", "Red", "medium", at(20, 10)) + vessel("Kite", "Blue", "small", at(20, 16)) +
               crew("Red", on("Hag"), men(2)) + crew("Blue", ashore(at(78, 30)), men(1)) + take_kite,
           {"rounds=1"}};
  game.come_alongside();
  game.order(board({man(0)}, kite));
  game.end_turn();
  EXPECT_EQ(game.outcome().value().winners, SideIds{red});
}

TEST(Riverbluff, R24_TheTurnThatBeatsTheLastEnemyStillPaysForItsAreas) {
  Sea game{lookout() + crew("Blue", ashore(at(78, 30)), men(1)) + hold_the_point + "each_round = true"};
  game.overrule(removing(man(1)));
  EXPECT_EQ(game.outcome().value().scores.at(0).points, 3);
}

TEST(Riverbluff, T13_ARealTableIsAskedWhoHoldsAnAreaWhenTheGameEndsEarly) {
  GameTable game{sea_with(lookout() + crew("Blue", ashore(at(78, 30)), men(1)) + hold_the_point)};
  game.dice.script("initiative", {6, 1});
  game.begin_at_real_table();
  go_on_until(game, "Fight");
  game.dice.script("melee", {6, 1});
  game.order({.verb = verbs::fight, .facts = {{"one", {1}}, {"first", {0}}}});
  tell(game, "Go on", {{"area_0", "Red"}});
  EXPECT_EQ(game.outcome().value().scores.at(0).points, 3);
}

TEST(Riverbluff, T10_ALeaderIsNotKeptAliveByAnEnemyOfTheSameName) {
  Sea game{crew("Red", ashore(at(60, 5)), leader("Grey") + men(1)) + crew("Blue", ashore(at(78, 30)), leader("Grey")) +
           "[[objectives]]\nkind = 'keep_alive'\nside = 'Red'\nfigure = 'Grey'\npoints = 10"};
  EXPECT_EQ(game.scene().scores.at(0).points, 10);
  game.overrule(removing(man(0)));
  EXPECT_EQ(game.scene().scores.at(0).points, 0);
}

}  // namespace
}  // namespace grapeshot::riverbluff

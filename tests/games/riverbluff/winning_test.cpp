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

#include "games/riverbluff/sea.hpp"

namespace grapeshot::riverbluff {
namespace {

const std::string one_heavy_gun = "{ kind = 'heavy' }";

TEST(Riverbluff, R30_AFigureIsSetDownOnADeckInTheWaterOrAshore) {
  Sea game{two_ships(5, men(3), men(2))};
  game.overrule(moving(man(0), game.at(man(3))));
  EXPECT_EQ(game.aboard(kite, red), FigureIds{man(0)});
  EXPECT_FALSE(game.scene().contacts.empty());

  game.overrule(moving(man(0), at(5, 40)));
  EXPECT_EQ(game.at(man(0)), at(5, 40));
  EXPECT_TRUE(game.has_badge(man(0), badges::swimming));
  game.overrule(moving(man(1), at(5, 40)));
  EXPECT_GE(distance(game.at(man(1)), at(5, 40)), 1_in);

  game.overrule(moving(man(0), at(60, 10)));
  EXPECT_EQ(game.at(man(0)), at(60, 10));
  EXPECT_TRUE(game.figure(man(0)).badges.empty());
}

TEST(Riverbluff, R30_AFullBoatTakesNobodyAndNoDeckTakesARider) {
  Sea game{vessel("Hag", "Red", "rowboat", at(20, 10)) + crew("Red", on("Hag"), men(5)) +
           crew("Blue", ashore(at(60, 10)) + "\nmounted = true", men(1))};
  EXPECT_EQ(game.ruling_refusal(adding(man(0), at(20, 10))), "There is no room aboard Hag. (R25)");
  EXPECT_EQ(game.ruling_refusal(moving(man(5), at(20, 10))), "Riders stay ashore. (R25)");
  game.overrule(moving(man(0), at(20, 10)));
  EXPECT_EQ(game.aboard(hag, red).size(), 5U);
}

TEST(Riverbluff, T19_ANewcomerJoinsItsCrewSurvivesASaveAndSailsWithItsShip) {
  Sea game{two_ships(5, leader("Bess") + men(1), men(2))};
  const FigureId hand = game.add_like(man(1), at(22, 10));
  const FigureId mate = game.add_like(man(0), at(18, 10));
  game.save_and_reload();
  EXPECT_EQ(game.figure(hand).name, "New pirate 1");
  EXPECT_EQ(game.figure(mate).name, "New leader 2");
  EXPECT_EQ(game.scene().groups.size(), 2U);
  const Point before = game.at(hand);
  game.order(sail(hag, at(25, 10)));
  EXPECT_EQ(game.at(hand), before + at(5, 0));
}

TEST(Riverbluff, T19_AShipThatTheRefereeLeavesWithoutHandsIsNotAskedToSail) {
  Sea game{two_ships(5, men(1), men(1)) + lookout()};
  ASSERT_EQ(game.scene().phase, "Move ships");
  game.overrule(removing(man(0)));
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
}

TEST(Riverbluff, T19_ASideThatTheRefereeEmptiesIsBeatenAndEarnsNobodyPoints) {
  Sea game{two_ships(5, men(2), men(1)) + "[[objectives]]\nkind = 'put_out'\npoints = 1\n"};
  game.overrule(removing(man(2)));
  EXPECT_EQ(game.outcome().value().winners, SideIds{red});
  EXPECT_EQ(game.outcome().value().scores[0].points, 0);
  EXPECT_EQ(game.losses(), std::vector<std::string>{"pirates: the referee"});
}

TEST(Riverbluff, R30_OnlyAFigureThatIsHitAndHasYetToFallCanBeHealed) {
  for (const bool heals : {false, true}) {
    Sea game{two_ships(5, men(1, "musket"), men(1, "musket")) + crew("Blue", ashore(at(78, 46)), men(1)),
             {"simultaneous_fire=true"}};
    game.skip_to("Firing");
    EXPECT_EQ(game.ruling_refusal(healing(man(1))), "Pirate 2 is not hurt. (T19)");
    game.dice.script("to_hit", {6});
    game.order(shoot({man(0)}, man(1)));
    if (heals) game.overrule(healing(man(1)));
    game.end_turn();
    EXPECT_EQ(game.on_table(man(1)), heals);
    EXPECT_EQ(game.losses(), std::vector<std::string>(heals ? 0 : 1, "pirates: musket"));
  }
}

TEST(Riverbluff, R30_ReloadingReadiesTheGunsThatAFigureServes) {
  Sea game{two_ships(8, men(1), men(1), one_heavy_gun)};
  game.skip_to("Firing");
  EXPECT_EQ(game.ruling_refusal(reloading(man(0))),
            "Small arms need no loading, and Pirate 1 is at no cannon that does. (R30)");
  game.dice.otherwise("to_hit", 1);
  game.order(fire(hag, kite, "low"));
  game.end_turn();
  game.overrule(reloading(man(0)));
  game.skip_to("Firing");
  EXPECT_EQ(game.scene().round, 2);
  EXPECT_TRUE(game.allows(fire(hag, kite, "low")));
}

TEST(Riverbluff, T19_ABearerTakesHisLoadAboardAndLeavesItOnDeckWhenRemoved) {
  Sea game{two_ships(5, men(1), men(1)) + crew("Red", ashore(at(60, 10)), men(1)) +
           "[[things]]\nname = 'the chest'\nat = [62, 10]\n"
           "[[objectives]]\nkind = 'carry'\nthing = 'the chest'\nedge = 'west'\npoints = 9\n"};
  game.skip_to("Move figures");
  game.order(move({man(2)}, at(61, 10)));
  game.overrule(moving(man(2), at(23, 10)));
  game.overrule(removing(man(2)));
  EXPECT_FALSE(game.scene().things.at(0).bearer);
  EXPECT_EQ(game.scene().things.at(0).aboard, hag);
}

}  // namespace
}  // namespace grapeshot::riverbluff

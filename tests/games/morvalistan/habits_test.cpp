#include "games/morvalistan/veldt.hpp"

// The `regular` bot, judged by whether a person would do the same.
namespace grapeshot::morvalistan {
namespace {

constexpr const char* held_by_red = R"(held_by = "Red")";

/// The bot gives all the side's orders for so many turns. The others stand still, and nobody shoots.
void let_it_move(Expedition& game, SideId side, int turns = 1) {
  for (; turns > 0; --turns) {
    game.until_moving(side);
    for (Order order = game.regular_order(); order.verb != verbs::end; order = game.regular_order()) game.order(order);
    game.finish_turn();
  }
}

/// Red's steamer lies at the north bank, with so many riflemen aboard.
Veldt at_the_bank(int riflemen) {
  Veldt veldt;
  veldt.add_river();
  veldt.add_vessel(red, "steamer", 20, 22);
  veldt.add_aboard(red, "Sailor", rifle, riflemen);
  return veldt;
}

Veldt in_want_of_wood(int riflemen) {
  Veldt veldt = at_the_bank(riflemen);
  veldt.add_ground("woods", 14, 10, 22, 15);
  veldt.add_aim(red, "put_aboard", 60, R"(items = ["wood"])");
  return veldt;
}

TEST(MorvalistanHabits, ItDoesNotLandWhereItWouldHaveToGoAboardAgain) {
  // The nearer band could charge the woods at once, and the farther after one walk.
  for (const Point camp : {at(33, 8), at(37, 8)}) {
    Veldt veldt = in_want_of_wood(8);
    const FigureIds band = row_of(veldt.add(blue, "Warrior", camp.x.stored(), camp.y.stored(), sword, 10), 10);
    Expedition game{veldt};
    let_it_move(game, red, 3);
    EXPECT_NOT_SAID(game, " land.");

    for (const FigureId id : band) game.overrule(removing(id));
    let_it_move(game, red);
    EXPECT_SAID(game, " land.");
  }
}

TEST(MorvalistanHabits, ItDoesNotLandToGuardThoseWhoAreComingAboard) {
  Veldt veldt = at_the_bank(5);
  veldt.add_folk("Settler", 20, 6, held_by_red);
  veldt.add(red, "Escort", 21, 6, rifle);
  veldt.add(blue, "Warrior", 31, 10, sword);
  veldt.add_aim(red, "bring_out", 60, R"(roles = ["settler"])");
  Expedition game{veldt};
  let_it_move(game, red, 3);
  EXPECT_NOT_SAID(game, " land.");
  EXPECT_EQ(game.pays(red), 60);
}

TEST(MorvalistanHabits, ItDoesNotLandAGuardAsTheGameEnds) {
  Veldt veldt = at_the_bank(5);
  veldt.add_folk("Settler", 20, 16);
  veldt.add_aim(red, "protect", 60, R"(roles = ["settler"])");
  for (const int rounds : {1, 3}) {
    Expedition game{veldt, {"rounds=" + std::to_string(rounds)}};
    let_it_move(game, red);
    EXPECT_EQ(game.said(" land."), rounds > 1) << game.log();
  }
}

TEST(MorvalistanHabits, ItDoesNotWalkBackIntoWhatItFellBackFrom) {
  Veldt veldt;
  const FigureId scout = veldt.add(red, "Scout", 14, 10, rifle);
  veldt.add(blue, "Warrior", 24, 10, sword, 8);
  veldt.add_item("treasure", 50, 10);
  veldt.add_aim(red, "take", 60, R"(items = ["treasure"])");
  Expedition game{veldt};
  let_it_move(game, red);
  const Point out_of_reach = game.at(scout);
  ASSERT_LT(out_of_reach.x, 14_in);
  let_it_move(game, red);
  EXPECT_EQ(game.at(scout), out_of_reach);
}

TEST(MorvalistanHabits, ItDoesNotTurnRoundForSomethingALittleNearer) {
  Veldt veldt;
  const FigureId looter = veldt.add(red, "Looter", 25, 10);
  veldt.add_item("treasure", 14, 10);
  veldt.add_item("treasure", 55, 10);
  veldt.add_aim(red, "take", 60, R"(items = ["treasure"])");
  Expedition game{veldt};
  game.until_moving(red);
  game.order(move({looter}, 55, 10));
  game.finish_turn();
  let_it_move(game, red);
  EXPECT_GT(game.at(looter).x, 30_in);
}

TEST(MorvalistanHabits, ItWaitsOutOfAMachineGunsSight) {
  Veldt veldt = at_the_bank(2);
  veldt.add_gun_aboard("nordenfelt");
  veldt.add_ground("woods", 10, 0, 30, 7);
  const FigureIds band = row_of(veldt.add(blue, "Warrior", 20, 16, "moves = [7, 7, 7, 2, 1]", 4), 4);
  Expedition game{veldt};
  let_it_move(game, blue);
  for (const FigureId id : band) EXPECT_LT(game.at(id).y, 5_in);
}

TEST(MorvalistanHabits, ItSparesItsLastBurstAndThenFiresAllThatItMay) {
  Veldt veldt = at_the_bank(2);
  veldt.add_gun_aboard("nordenfelt");
  veldt.add(blue, "Warrior", 24, 10, "wound_on = 10");
  Expedition game{veldt};
  game.dice.otherwise("burst", 2);
  game.dice.otherwise("damage", 1);
  for (const char* choice : {"0:bursts:4", "0:bursts:5"}) {
    game.until_shooting(red);
    EXPECT_EQ(game.regular_order().choice, choice);
    game.order(game.regular_order());
  }
}

TEST(MorvalistanHabits, ItSetsNobodyToCutWoodUntilThereAreEnoughForALoad) {
  for (const int hands : {3, 4}) {
    Veldt veldt = in_want_of_wood(1);
    veldt.add(red, "Cutter", 20, 14, rifle, hands);
    Expedition game{veldt};
    let_it_move(game, red);
    EXPECT_EQ(game.said("cutting wood"), hands == 4) << game.log();
  }
}

TEST(MorvalistanHabits, AnEscortDoesNotGoAboardAheadOfHisCaptives) {
  Veldt veldt = at_the_bank(1);
  veldt.add_folk("Captive", 20, 17, held_by_red);
  veldt.add_folk("Captive", 22, 12.5, held_by_red);
  veldt.add(red, "Escort", 22, 16);
  veldt.add_aim(red, "bring_out", 60, R"(roles = ["captive"])");
  Expedition game{veldt};
  game.dice.otherwise("escape_run", 1);
  let_it_move(game, red, 3);
  EXPECT_NOT_SAID(game, "has no escort");
  EXPECT_NOT_SAID(game, "lands");
  EXPECT_EQ(game.pays(red), 60);
}

TEST(MorvalistanHabits, NoCaptiveIsLeftWithoutAnEscortWhoWasBesideHim) {
  Veldt veldt;
  veldt.add(red, "Chief", 30, 50);
  veldt.add_folk("Captive", 27, 10, held_by_red);
  veldt.add_folk("Captive", 33, 10, held_by_red);
  veldt.add(red, "West", 26, 10);
  veldt.add(red, "East", 34, 10);
  veldt.add_item("treasure", 55, 5);
  veldt.add_aim(red, "take", 60, R"(items = ["treasure"])");
  Expedition game{veldt};
  game.dice.otherwise("escape_run", 1);
  let_it_move(game, red, 2);
  EXPECT_NOT_SAID(game, "has no escort");
}

TEST(MorvalistanHabits, CaptivesGoOnWithWhicheverEscortCanStillMove) {
  Veldt veldt;
  veldt.add(red, "Chief", 30, 50);
  const FigureId captive = veldt.add_folk("Captive", 30, 10, held_by_red);
  const FigureId spent = veldt.add(red, "West", 27, 10);
  veldt.add(red, "East", 31, 10);
  Expedition game{veldt};
  game.until_moving(red);
  game.order(move({spent}, 28, 10));
  let_it_move(game, red);
  EXPECT_GT(game.at(captive).y, 13_in);
}

}  // namespace
}  // namespace grapeshot::morvalistan

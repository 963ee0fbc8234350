#include "games/morvalistan/veldt.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr double a_hair = 0.06;

TEST(Morvalistan, C2_EachGroundHasItsOwnRate) {
  Veldt veldt;
  veldt.add_ground("rough", 0, 10, 60, 20);
  veldt.add_ground("woods", 0, 20, 60, 40);
  const FigureId open = veldt.add(red, "Open", 10, 3);
  const FigureId rough = veldt.add(red, "Rough", 10, 15);
  const FigureId woods = veldt.add(red, "Woods", 10, 30);
  Expedition game{veldt};
  EXPECT_NEAR(game.moved_by(move({open}, 16, 3)), 5, a_hair);
  EXPECT_NEAR(game.moved_by(move({rough}, 14, 15)), 3, a_hair);
  EXPECT_NEAR(game.moved_by(move({woods}, 14, 30)), 2, a_hair);
  EXPECT_THAT(game.refusal(move({open}, 20, 3)), HasSubstr("has had its move"));
}

TEST(Morvalistan, C2_ARunIsDoubleButNotTwiceTogetherAndForbidsShooting) {
  Veldt veldt;
  const FigureId runner = veldt.add(red, "Runner", 5, 5, rifle);
  veldt.add(red, "Stayer", 15, 10, rifle);
  const FigureId enemy = veldt.add(blue, "Enemy", 25, 15);
  Expedition game{veldt};
  EXPECT_NEAR(game.moved_by(move({runner}, 55, 5, "run")), 10, a_hair);
  game.until_shooting(red);
  EXPECT_THAT(game.refusal(shoot({runner}, enemy)), HasSubstr("ran this turn"));
  game.next_turn();
  EXPECT_NEAR(game.moved_by(move({runner}, 55, 5, "run")), 5, a_hair);
  game.next_turn();
  EXPECT_NEAR(game.moved_by(move({runner}, 55, 5, "run")), 10, a_hair);
}

TEST(Morvalistan, C2_OnlyThoseWithARateSwim) {
  Veldt veldt;
  veldt.add_river();
  const FigureId swimmer = veldt.add(red, "Swimmer", 10, 19.5);
  const FigureId sinker = veldt.add(red, "Sinker", 20, 19.5, "moves = [5, 3, 2, 2, 0]");
  Expedition game{veldt};
  game.order(move({swimmer}, 10, 35, "swim"));
  game.order(move({sinker}, 20, 35, "swim"));
  EXPECT_TRUE(game.has_badge(swimmer, badges::swimming));
  EXPECT_FALSE(game.has_badge(sinker, badges::swimming));
  game.next_turn();
  EXPECT_NEAR(game.moved_by(move({swimmer}, 10, 35, "run")), 1.5, a_hair);
}

TEST(Morvalistan, C3_TheWoundedAreSlowerAndTheCrippledCrawl) {
  Veldt veldt;
  const FigureId hurt = veldt.add(red, "Hurt", 10, 5);
  const FigureId lame = veldt.add(red, "Lame", 10, 15, sword);
  const FigureId shooter = veldt.add(blue, "Shooter", 5, 10, rifle, 2);
  Expedition game{veldt};
  game.shoot_for(shooter, hurt, 2);
  game.shoot_for(row_of(shooter, 2).back(), lame, 4);
  game.until_moving(red);
  EXPECT_FALSE(game.allows(charge({lame}, shooter)));
  EXPECT_NEAR(game.moved_by(move({hurt}, 30, 5)), 4, a_hair);
  EXPECT_NEAR(game.moved_by(move({lame}, 30, 15, "run")), 2, a_hair);
}

TEST(Morvalistan, C4_AllMoveInOrderOfInitiativeAndThenAllShoot) {
  Veldt veldt;
  const FigureId ours = veldt.add(red, "Ours", 10, 5, rifle);
  const FigureId theirs = veldt.add(blue, "Theirs", 20, 5, rifle);
  Expedition game{veldt};
  EXPECT_THAT(game.refusal(shoot({ours}, theirs)), HasSubstr("moves before any shoots"));
  game.dice.script("initiative", {4, 9, 7});
  game.finish_turn();
  for (const SideId side : {blue, green, red, blue, red}) {
    EXPECT_EQ(game.waiting_for(), SideIds{side});
    game.order({.verb = verbs::end});
  }
  EXPECT_EQ(game.turn(), 3);
}

TEST(Morvalistan, C4_AFigureAtATaskDoesNotShoot) {
  Veldt veldt;
  veldt.add_ground("woods", 0, 0, 9, 9);
  const FigureId cutter = veldt.add(red, "Cutter", 10, 5, rifle);
  veldt.add(red, "Guard", 12, 8, rifle);
  const FigureId enemy = veldt.add(blue, "Enemy", 20, 5);
  Expedition game{veldt};
  game.order(work({cutter}, "cut_wood"));
  game.until_shooting(red);
  EXPECT_THAT(game.refusal(shoot({cutter}, enemy)), HasSubstr("is at a task"));
}

TEST(Morvalistan, C42_ATieGoesToWhoeverMovedLater) {
  Expedition game{Veldt{}};
  EXPECT_EQ(game.waiting_for(), SideIds{red});
  game.finish_turn();
  EXPECT_EQ(game.waiting_for(), SideIds{green});
}

TEST(Morvalistan, C38_AGroupKeepsItsWaypointsFromTurnToTurn) {
  Veldt veldt;
  const FigureId walker = veldt.add(red, "Walker", 5, 5);
  Expedition game{veldt};
  Order roundabout = move({walker}, 12, 12);
  roundabout.via = {at(12, 5)};
  game.order(roundabout);
  EXPECT_EQ(game.at(walker).y, 5_in);
  game.next_turn();
  game.save_and_reload();
  game.next_turn();
  EXPECT_EQ(game.at(walker).x, 12_in);
  EXPECT_NEAR(game.at(walker).y.stored(), 8, a_hair);
  game.next_turn();
  EXPECT_EQ(game.at(walker), at(12, 12));
}

TEST(Morvalistan, C38_AGroupKeepsGoingUntilItArrivesOrHalts) {
  Veldt veldt;
  const FigureId walker = veldt.add(red, "Walker", 5, 5);
  const FigureId halter = veldt.add(red, "Halter", 5, 15);
  Expedition game{veldt};
  game.order(move({walker}, 17, 5));
  game.order(move({halter}, 40, 15));
  EXPECT_EQ(game.figure(walker).bound_for, at(17, 5));
  EXPECT_FALSE(game.scene_for(blue).figures.front().bound_for);
  game.next_turn();
  game.save_and_reload();
  game.order({.verb = verbs::halt, .figures = {halter}});
  game.next_turn();
  game.next_turn();
  EXPECT_EQ(game.at(walker), at(17, 5));
  EXPECT_FALSE(game.figure(walker).bound_for);
  EXPECT_NEAR(game.at(halter).x.stored(), 10, a_hair);
}

TEST(Morvalistan, C21_EachVesselHasItsSpeedAndKeepsGoing) {
  for (const auto& [kind, speed] : {std::pair{"steamer", 8}, std::pair{"dhow", 6}, std::pair{"canoe", 5}}) {
    Veldt veldt;
    veldt.add_river();
    const VesselId boat = veldt.add_vessel(red, kind, 10, 25);
    const FigureId hand = veldt.add_aboard(red, "Hand");
    Expedition game{veldt};
    const Point start = game.at(hand);
    game.order(sail(boat, 50, 25));
    EXPECT_NEAR((game.at(hand) - start).x.stored(), speed, a_hair) << kind;
    EXPECT_THAT(game.refusal(sail(boat, 50, 25)), HasSubstr("has stopped"));
    game.next_turn();
    game.finish_turn();
    EXPECT_NEAR((game.at(hand) - start).x.stored(), 2 * speed, a_hair) << kind;
  }
}

TEST(Morvalistan, C21_FiguresLandAtTheBankForAnInchOfTheirMove) {
  Veldt veldt;
  veldt.add_river();
  const VesselId boat = veldt.add_vessel(red, "steamer", 10, 25);
  const FigureId hand = veldt.add_aboard(red, "Hand", "", 2);
  Expedition game{veldt};
  EXPECT_THAT(game.refusal(move({hand}, 10, 5)), HasSubstr("at the bank"));
  game.order(sail(boat, 20, 19));
  const Ghost ghost = game.preview(move({hand}, 16, 2)).ghosts.at(0);
  EXPECT_NEAR(distance(ghost.path.at(1), ghost.path.back()).stored(), 4, a_hair);
  game.order(move({hand}, 16, 2));
  EXPECT_FALSE(game.figure(hand).aboard);
  EXPECT_SAID(game, "C21 Hand 1 lands.");
}

TEST(Morvalistan, C39_AnUndefendedVesselIsTakenAndADefendedOneIsNot) {
  Veldt veldt;
  veldt.add_river();
  const VesselId empty = veldt.add_vessel(blue, "dhow", 10, 21.7);
  const VesselId manned = veldt.add_vessel(blue, "dhow", 30, 21.7);
  veldt.add_aboard(blue, "Watchman");
  const FigureId thief = veldt.add(red, "Thief", 10, 16);
  Expedition game{veldt};
  EXPECT_THAT(game.refusal(board({thief}, manned)), HasSubstr("is defended"));
  EXPECT_FALSE(game.allows(sail(empty, 5, 25)));
  game.order(board({thief}, empty));
  EXPECT_EQ(game.figure(thief).aboard, empty);
  EXPECT_TRUE(game.allows(sail(empty, 5, 25)));
}

TEST(Morvalistan, C32_AHerderDrivesHisHerdHomeFromStrangers) {
  Veldt veldt;
  const FigureId herder = veldt.add_force(R"(roster = "country"
at = [30, 10]
home = [55, 10]
rows = [{ name = "Herder" }, { name = "Goats", count = 2 }])",
                                          3);
  const FigureId raider = veldt.add(red, "Raider", 8, 10);
  veldt.add(blue, "Neighbour", 28, 16);
  Expedition game{veldt};
  game.next_turn();
  EXPECT_EQ(game.at(herder), at(30, 10));
  const Point goat = game.at(row_of(herder, 3).back());
  game.order(move({raider}, 13, 10));
  game.finish_turn();
  EXPECT_GT(game.at(herder).x, 35_in);
  EXPECT_GT(game.at(row_of(herder, 3).back()).x, goat.x + 3_in);
  EXPECT_SAID(game, "C32 Herder and 2 more make for safety");
}

TEST(Morvalistan, C43_AHerderWhoIsCutOffRunsTheOtherWay) {
  Veldt veldt;
  const FigureId herder = veldt.add_folk("Herder", 30, 10, "home = [55, 10]");
  veldt.add(red, "Raider", 42, 10);
  Expedition game{veldt};
  game.finish_turn();
  EXPECT_LT(game.at(herder).x, 25_in);
}

}  // namespace
}  // namespace grapeshot::morvalistan

#include "games/morvalistan/veldt.hpp"

namespace grapeshot::morvalistan {
namespace {

TEST(Morvalistan, C23_FourCuttersMakeALoadATurnAndTwoBearItAboard) {
  Veldt veldt;
  veldt.add_river();
  veldt.add_ground("woods", 0, 0, 60, 14);
  const VesselId boat = veldt.add_vessel(red, "steamer", 10, 21.7);
  const FigureIds party = row_of(veldt.add(red, "Hand", 10, 13, "", 7), 7);
  const FigureId idler = veldt.add(red, "Idler", 30, 18);
  veldt.add_aim(red, "put_aboard", 20, R"(items = ["wood"])");
  Expedition game{veldt};
  EXPECT_THAT(game.refusal(work({idler}, "cut_wood")), HasSubstr("beside woods"));
  game.order(work(party, "cut_wood"));
  EXPECT_EQ(game.scene().sites.at(0).done, 7);
  game.next_turn();
  game.next_turn();
  EXPECT_EQ(game.things(ThingShape::wood), 2);
  EXPECT_THAT(game.refusal(take({party[0]}, "wood")), HasSubstr("2 figures"));
  game.order(take({party[0], party[1]}, "wood"));
  game.next_turn();
  game.order(board({party[0]}, boat));
  for (int turn = 0; turn < 3; ++turn) game.next_turn();
  EXPECT_EQ(game.figure(party[1]).aboard, boat);
  EXPECT_EQ(game.pays(red), 4);
}

TEST(Morvalistan, C23_AStackOfWoodIsCounted) {
  Veldt veldt;
  veldt.add_ground("woods", 0, 0, 60, 20);
  const FigureIds party = row_of(veldt.add(red, "Hand", 10, 10, "", 4), 4);
  Expedition game{veldt};
  game.order(work(party, "cut_wood"));
  for (int turn = 0; turn < 3; ++turn) game.next_turn();
  EXPECT_EQ(game.scene().sites.at(0).label, "Woodcutters: 3 loads");
  game.order(take({party[0], party[1]}, "wood"));
  game.order({.verb = verbs::halt, .figures = party});
  EXPECT_EQ(game.scene().sites.at(0).label, "2 loads of wood");
}

TEST(Morvalistan, C23_PressedLabourNeedsAnOverseer) {
  Veldt veldt;
  veldt.add_ground("woods", 0, 0, 60, 20);
  const FigureId overseer = veldt.add(red, "Overseer", 10, 10);
  const FigureIds pressed = row_of(veldt.add_folk("Captive", 10, 10, R"(held_by = "Red")", 4), 4);
  Expedition game{veldt};
  game.order(work(pressed, "cut_wood"));
  game.next_turn();
  EXPECT_EQ(game.things(ThingShape::wood), 0);
  game.order(work({overseer}, "cut_wood"));
  game.next_turn();
  EXPECT_EQ(game.things(ThingShape::wood), 1);
}

TEST(Morvalistan, C37_ATaskTakesATurnInWhichTheFigureHasNotMoved) {
  Veldt veldt;
  veldt.add_ground("woods", 14, 0, 60, 20);
  const FigureIds party = row_of(veldt.add(red, "Hand", 12, 10, "", 4), 4);
  Expedition game{veldt};
  game.order(move(party, 15, 10));
  game.order(work(party, "cut_wood"));
  game.next_turn();
  EXPECT_EQ(game.things(ThingShape::wood), 0);
  game.next_turn();
  EXPECT_EQ(game.things(ThingShape::wood), 1);
  game.order(move({party[0]}, 2, 10));
  game.next_turn();
  EXPECT_EQ(game.things(ThingShape::wood), 1);
}

/// A Red man beside one item.
struct Looter {
  Veldt veldt;
  FigureId man;
  std::string kind;

  explicit Looter(std::string item, const std::string& keys = "")
      : man{veldt.add(red, "Looter", 10, 10, keys)}, kind{std::move(item)} {
    veldt.add_item(kind, 11, 10);
  }

  void pick_up(Expedition& game) const {
    game.order(take({man}, kind));
    game.next_turn();
  }
};

TEST(Morvalistan, C29_ALooterStopsAndMovesOffNextTurnAtFourInches) {
  const Looter it{"furniture"};
  Expedition game{it.veldt};
  game.order(take({it.man}, "furniture"));
  EXPECT_FALSE(game.allows(move({it.man}, 40, 10)));
  game.next_turn();
  EXPECT_NEAR(game.moved_by(move({it.man}, 40, 10, "run")), 4, 0.05);
  EXPECT_EQ(game.scene().things.at(0).at, game.at(it.man));
}

TEST(Morvalistan, C29_LivestockIsLootAndStraysWithoutADrover) {
  Veldt veldt;
  const FigureId rustler = veldt.add(red, "Rustler", 10, 10);
  const FigureId cow = veldt.add_folk("Cattle", 14, 10);
  veldt.add_aim(red, "take", 25, R"(roles = ["cattle"])");
  Expedition game{veldt};
  game.order(at_figure(verbs::take, {rustler}, cow, "seize"));
  EXPECT_EQ(game.pays(red), 5);
  game.next_turn();
  EXPECT_NEAR(game.moved_by(move({cow, rustler}, 14, 40)), 4, 0.1);
  game.next_turn();
  game.order({.verb = verbs::halt, .figures = {cow}});
  game.order(move({rustler}, 40, 14, "run"));
  game.finish_turn();
  EXPECT_SAID(game, "Cattle strays");
  EXPECT_EQ(game.pays(red), 0);
}

TEST(Morvalistan, C24_HurryingRisksTheLoadAndRecoveryCostsATurn) {
  for (const auto& [pace, face, dropped] : {std::tuple{"hurry", 1, true}, std::tuple{"hurry", 2, false},
                                            std::tuple{"rush", 2, true}, std::tuple{"rush", 3, false}}) {
    const Looter it{"treasure"};
    Expedition game{it.veldt};
    it.pick_up(game);
    game.dice.script("drop", {face});
    EXPECT_NEAR(game.moved_by(move({it.man}, 40, 10, pace)), pace[0] == 'h' ? 5 : 6, 0.05);
    game.next_turn();
    EXPECT_EQ(game.allows(move({it.man}, 10, 10)), !dropped) << pace << face;
  }
}

TEST(Morvalistan, C27_APointPrisesAJewelOnFourAndTheFallenLeaveTheirs) {
  Looter it{"idol", sword};
  const FigureId unarmed = it.veldt.add(red, "Unarmed", 12, 10);
  const FigureId sniper = it.veldt.add(blue, "Sniper", 10, 20, rifle);
  Expedition game{it.veldt};
  EXPECT_FALSE(game.allows(work({unarmed}, "prise:0")));
  EXPECT_EQ(game.offer(verbs::work, "prise:0").chance, 0.5);
  game.order(work({it.man}, "prise:0"));
  game.dice.script("prise", {3, 4, 6});
  for (int turn = 0; turn < 3; ++turn) game.next_turn();
  EXPECT_EQ(game.scene().things.at(0).note, "0 jewels");
  EXPECT_NEAR(game.preview(move({it.man}, 2, 30)).ghosts.at(0).cost.stored(), 5, 0.05);
  game.shoot_for(sniper, it.man, 4);
  game.until_moving(red);
  game.order(move({unarmed}, 10, 11.1));
  game.order(take({unarmed}, "jewel"));
  EXPECT_TRUE(game.has_badge(unarmed, badges::jewel));
  EXPECT_EQ(game.things(ThingShape::jewel), 0);
}

TEST(Morvalistan, C28_AnIdolsBearerCannotAttackAndMayDropItRunning) {
  Looter it{"idol", rifle};
  const FigureId enemy = it.veldt.add(blue, "Enemy", 10, 16);
  it.veldt.add(red, "Guard", 4, 10, rifle);
  Expedition game{it.veldt};
  it.pick_up(game);
  EXPECT_FALSE(game.allows(charge({it.man}, enemy)));
  game.until_shooting(red);
  EXPECT_THAT(game.refusal(shoot({it.man}, enemy)), HasSubstr("hands full"));
  game.next_turn();
  game.dice.script("drop", {2});
  EXPECT_NEAR(game.moved_by(move({it.man}, 55, 10, "run")), 10, 0.05);
  game.next_turn();
  EXPECT_NEAR(game.moved_by(move({it.man}, 55, 10)), 2.5, 0.05);
}

/// A Red man beside a building.
struct Arson {
  Veldt veldt;
  FigureId man;

  explicit Arson(const std::string& keys = "") : man{veldt.add(red, "Firebrand", 15, 11, keys)} {
    veldt.add_building("the store", 10, 10);
  }

  void light(Expedition& game) const {
    game.order(work({man}, "set_fire:0"));
    game.dice.script("set_fire", {6});
    game.finish_turn();
  }
};

TEST(Morvalistan, C30_AFireStartsOnSixOrOnFiveForAnEngineer) {
  for (const auto& [keys, lit] : {std::pair{"", false}, std::pair{R"(traits = ["prepared"])", true}}) {
    Arson it{keys};
    const FigureId far = it.veldt.add(red, "Far", 17, 11);
    Expedition game{it.veldt};
    EXPECT_FALSE(game.allows(work({far}, "set_fire:0")));
    EXPECT_DOUBLE_EQ(game.offer(verbs::work, "set_fire:0").chance.value(), (lit ? 2.0 : 1.0) / 6);
    game.order(work({it.man}, "set_fire:0"));
    game.dice.script("set_fire", {5});
    game.finish_turn();
    EXPECT_EQ(game.scene().sites.size(), lit ? 1U : 0U);
  }
}

TEST(Morvalistan, C30_TheButtonStandsAtTheWallAwayFromAVessel) {
  Arson it;
  it.veldt.add_river();
  it.veldt.add_vessel(red, "steamer", 12, 22);
  EXPECT_EQ(Expedition{it.veldt}.offer(verbs::work, "set_fire:0").at, at(12, 10));
}

TEST(Morvalistan, C31_AFireLeftAloneGrowsButNeverShrinksUntilTheBuildingFalls) {
  for (const auto& [keys, falls] : {std::pair{"", true}, std::pair{R"(mud_brick = ["the store"])", false}}) {
    Arson it;
    it.veldt.add_keys(keys);
    Expedition game{it.veldt};
    it.light(game);
    game.dice.script("fire", {1, 4});
    game.dice.script("fight_fire", {6, 1});
    game.finish_turn();
    EXPECT_EQ(game.scene().sites.at(0).done, 1);
    game.finish_turn();
    EXPECT_SAID(game, "4 + 1 (fires) against 1 (with no firefighters it cannot shrink), 5 fires");
    EXPECT_EQ(game.scene().sites.at(0).kind, falls ? SiteKind::ruin : SiteKind::fire);
  }
}

TEST(Morvalistan, C31_FirefightersPutItOut) {
  Arson it;
  const FigureId fireman = it.veldt.add(blue, "Fireman", 12, 15);
  Expedition game{it.veldt};
  it.light(game);
  game.until_moving(blue);
  game.order(work({fireman}, "fight_fire:0"));
  game.dice.script("fire", {3});
  game.dice.script("fight_fire", {4});
  game.finish_turn();
  EXPECT_SAID(game, "3 + 1 (fires) against 4 + 1 (firefighters), and it is out");
  EXPECT_FALSE(game.has_badge(fireman, badges::task));
}

TEST(Morvalistan, C45_AFallingBuildingHitsThoseInsideAndBurnsTheFurniture) {
  Arson it;
  const FigureId inside = it.veldt.add(blue, "Inside", 11.5, 12);
  it.veldt.add_item("furniture", 12, 11);
  it.veldt.add_item("treasure", 12, 13);
  it.veldt.add_aim(red, "take", 20, "buildings = true");
  Expedition game{it.veldt};
  it.light(game);
  game.dice.script("fire", {6});
  game.dice.script("fight_fire", {1});
  game.dice.script("damage", {2});
  game.finish_turn();
  EXPECT_TRUE(game.has_badge(inside, badges::wound));
  EXPECT_EQ(game.things(ThingShape::furniture), 0);
  EXPECT_EQ(game.things(ThingShape::chest), 1);
  EXPECT_EQ(game.pays(red), 4);
}

/// Blue's priest beside his victim, with a Red rifleman some way off.
struct Pyramid {
  Veldt veldt;
  FigureId priest = veldt.add(blue, "Priest", 10, 10);
  FigureId victim = veldt.add_folk("Prisoner", 11.5, 10, R"(held_by = "Blue")");
  FigureId rescuer = veldt.add(red, "Rescuer", 20, 10, rifle);

  Pyramid() {
    veldt.add_keys(R"(areas = [{ name = "top", points = [[5, 5], [15, 5], [15, 15], [5, 15]] }])");
    veldt.add_keys(R"(sacrifice = { priest = "Priest", victim = "Prisoner", area = "top" })");
    veldt.add_aim(blue, "sacrifice", 40, "late_points = 20");
    veldt.add_aim(red, "free", 50, R"(names = ["Prisoner"])");
  }

  void begin_ritual(Expedition& game) const {
    while (game.turn() < 8) game.finish_turn();
    game.until_moving(blue);
    game.order(work({priest}, "ritual"));
  }
};

TEST(Morvalistan, C22_TheRitualBeginsOnTurnEightAndKillsOnTurnTen) {
  const Pyramid it;
  Expedition game{it.veldt};
  while (game.turn() < 7) game.finish_turn();
  game.until_moving(blue);
  EXPECT_FALSE(game.allows(work({it.priest}, "ritual")));
  EXPECT_THAT(game.refusal(move({it.victim}, 2, 2)), HasSubstr("left for the sacrifice"));
  it.begin_ritual(game);
  game.finish_turn();
  EXPECT_THAT(game.scene_for(std::nullopt).notices.at(0), HasSubstr("2 turns to live"));
  game.finish_turn();
  EXPECT_TRUE(game.on_table(it.victim));
  game.finish_turn();
  EXPECT_FALSE(game.on_table(it.victim));
  EXPECT_EQ(game.pays(blue), 40);
}

TEST(Morvalistan, C22_AWoundInterruptsItAndItMayBeBegunAgain) {
  const Pyramid it;
  Expedition game{it.veldt};
  it.begin_ritual(game);
  game.finish_turn();
  game.until_shooting(red);
  EXPECT_THAT(game.refusal(shoot({it.rescuer}, it.victim, "betray")), HasSubstr("harms a prisoner"));
  game.shoot_for(it.rescuer, it.priest, 2);
  EXPECT_SAID(game, "the ritual is interrupted");
  it.begin_ritual(game);
  while (game.on_table(it.victim)) game.finish_turn();
  EXPECT_EQ(game.turn(), 13);
  EXPECT_EQ(game.pays(blue), 20);
}

TEST(Morvalistan, C22_MeleeOrAMoveInterruptsIt) {
  for (const bool moves : {true, false}) {
    const Pyramid it;
    Expedition game{it.veldt};
    it.begin_ritual(game);
    game.next_turn(moves ? blue : red);
    game.order(moves ? move({it.priest}, 10.5, 11) : charge({it.rescuer}, it.priest));
    EXPECT_SAID(game, "the ritual is interrupted");
  }
}

TEST(Morvalistan, C25_ACaptiveIsFreedByATouchOnceNoEscortIsNear) {
  const Pyramid it;
  Expedition game{it.veldt};
  EXPECT_THAT(game.refusal(at_figure(verbs::free, {it.rescuer}, it.victim)), HasSubstr("no escort near"));
  game.until_moving(blue);
  game.order(move({it.priest}, 6, 10));
  game.next_turn();
  game.order(at_figure(verbs::free, {it.rescuer}, it.victim));
  EXPECT_EQ(game.figure(it.victim).commander, red);
  EXPECT_EQ(game.pays(red), 50);
}

}  // namespace
}  // namespace grapeshot::morvalistan

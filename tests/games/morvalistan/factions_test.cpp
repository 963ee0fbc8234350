#include "base/codec.hpp"
#include "games/morvalistan/veldt.hpp"
#include "rules/game.hpp"

namespace grapeshot::morvalistan {
namespace {

bool shows(const Scene& scene, FigureId id) { return std::ranges::count(scene.figures, id, &FigureLook::id) > 0; }

TEST(Morvalistan, C5_AnAttackOnAnAllyMakesAnEnemyOfIt) {
  Veldt veldt;
  veldt.add_keys(R"(allies = [["Red", "Green"]])");
  const FigureId traitor = veldt.add(red, "Traitor", 10, 10, sword);
  const FigureId ally = veldt.add(green, "Ally", 14, 10);
  Expedition game{veldt};
  EXPECT_EQ(game.stance(red, green), Stance::allies);
  EXPECT_FALSE(game.allows(charge({traitor}, ally)));
  EXPECT_EQ(game.preview(charge({traitor}, ally, "betray")).warning, "This makes an enemy of Green.");
  game.order(charge({traitor}, ally, "betray"));
  EXPECT_EQ(game.stance(red, green), Stance::war);
  EXPECT_EQ(game.scene().contacts.size(), 1U);
}

TEST(Morvalistan, C5_PeaceTakesBothAndThenFiguresAndLootCanBeHandedOver) {
  Veldt veldt;
  const FigureId envoy = veldt.add(red, "Envoy", 10, 10);
  const FigureId porter = veldt.add(blue, "Porter", 13, 10);
  const FigureId prisoner = veldt.add_folk("Prisoner", 13, 12, R"(held_by = "Blue")");
  veldt.add_item("artefact", 14, 10);
  veldt.add_aim(red, "free", 40, R"(roles = ["prisoner"])");
  veldt.add_aim(blue, "return_alive", 20, R"(roles = ["prisoner"])");
  Expedition game{veldt};
  game.order(parley("peace:1"));
  EXPECT_EQ(game.stance(red, blue), Stance::war);
  game.until_moving(blue);
  EXPECT_FALSE(game.allows(at_figure(verbs::give, {prisoner}, envoy)));
  game.order(parley("peace:0"));
  game.order(at_figure(verbs::give, {prisoner}, envoy));
  EXPECT_EQ(game.pays(red), 40);
  EXPECT_EQ(game.pays(blue), 20);
  game.order(take({porter}, "artefact"));
  game.next_turn(blue);
  game.order(at_figure(verbs::give, {porter}, envoy));
  EXPECT_EQ(game.scene().things.at(0).bearer, envoy);
}

TEST(Morvalistan, C5_ABrokenAllianceIsMendedByPeaceAndThenAllianceAndEachTakesBoth) {
  Veldt veldt;
  veldt.add_keys(R"(allies = [["Red", "Blue"]])");
  Expedition game{veldt};
  EXPECT_FALSE(game.allows(parley("allies:1")));
  game.order(parley("war:1"));
  EXPECT_FALSE(game.allows(parley("allies:1")));
  game.order(parley("peace:1"));
  game.until_moving(blue);
  game.order(parley("peace:0"));
  game.order(parley("allies:0"));
  EXPECT_FALSE(game.allows(parley("allies:0")));
  EXPECT_EQ(game.stance(red, blue), Stance::peace);
  game.save_and_reload();
  game.next_turn(red);
  EXPECT_EQ(game.regular_order().choice, "allies:1");
  game.order(parley("allies:1"));
  EXPECT_EQ(game.stance(red, blue), Stance::allies);
  EXPECT_SAID(game, "Red and Blue are now allies.");
}

TEST(Morvalistan, C42_AnOfferOfAllianceLapsesAfterTheNextTurn) {
  Veldt veldt;
  veldt.add_keys(R"(at_peace = [["Red", "Blue"]])");
  Expedition game{veldt};
  game.order(parley("allies:1"));
  game.next_turn(blue);
  EXPECT_EQ(game.offer(verbs::parley, "allies:0").label, "Make an alliance with Red");
  game.next_turn(blue);
  EXPECT_EQ(game.offer(verbs::parley, "allies:0").label, "Offer an alliance to Red");
}

TEST(Morvalistan, C44_NoNameInTheOpenDependsOnAHiddenNamesake) {
  Veldt veldt;
  const FigureId hidden = veldt.add(blue, "Guard", 50, 10, R"(traits = ["hidden"])");
  const FigureId open = veldt.add(blue, "Guard", 40, 10);
  const Expedition game{veldt};
  EXPECT_EQ(game.figure(open).name, "Guard");
  EXPECT_EQ(game.figure(hidden).name, "Guard 2");
}

TEST(Morvalistan, T19_NewcomersHaveNamesOfTheirOwn) {
  Veldt veldt;
  const FigureId man = veldt.add(red, "Man", 10, 10);
  Expedition game{veldt};
  EXPECT_EQ(game.figure(game.add_like(man, at(20, 10))).name, "Man (newcomer)");
  EXPECT_EQ(game.figure(game.add_like(man, at(30, 10))).name, "Man (newcomer 2)");
}

TEST(Morvalistan, C42_AnOfferOfPeaceLapsesAfterTheNextTurn) {
  Expedition game{Veldt{}};
  game.order(parley("peace:1"));
  game.next_turn(blue);
  EXPECT_EQ(game.offer(verbs::parley, "peace:0").label, "Make peace with Red");
  game.next_turn(blue);
  EXPECT_EQ(game.offer(verbs::parley, "peace:0").label, "Offer peace to Red");
}

TEST(Morvalistan, C20_TheCardIsArmedInSecretAndTakesEffectNextTurn) {
  Veldt veldt;
  const FigureId major = veldt.add(red, "Major", 10, 10, R"(rank = "player")");
  const FigureId nurse = veldt.add(red, "Nurse", 11.5, 10, R"(traits = ["woman"])");
  const FigureId man = veldt.add(red, "Man", 14, 10);
  Expedition game{veldt, {"anarchist=true"}};
  EXPECT_EQ(game.game().as_seen_by(blue)->standing_orders(blue).size(), 3U);
  EXPECT_EQ(game.game().as_seen_by(red)->standing_orders(red).size(), 2U);
  game.finish_turn();
  const std::string before = print_json(game.game().as_seen_by(red)->snapshot());
  game.standing_order(blue, "anarchist", Standing::always);
  EXPECT_EQ(print_json(game.game().as_seen_by(red)->snapshot()), before);

  game.finish_turn();
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  for (const FigureId spared : {major, nurse}) EXPECT_FALSE(game.allows({.verb = verbs::play, .target = spared}));
  game.order({.verb = verbs::play, .target = man});
  const FigureLook terry = game.scene().figures.back();
  EXPECT_EQ(std::tuple(terry.name, terry.side, terry.at), std::tuple("Terry Rizt", blue, at(14, 10)));
  EXPECT_FALSE(game.on_table(man));

  game.until_shooting(blue);
  game.dice.script("to_hit", {4});
  game.dice.script("damage", {2, 5});
  game.order(shoot({terry.id}, major, "bomb"));
  EXPECT_TRUE(game.has_badge(major, badges::wound));
  EXPECT_FALSE(game.on_table(nurse));
  game.until_shooting(blue);
  EXPECT_THAT(game.refusal(shoot({terry.id}, major, "bomb")), HasSubstr("no bomb"));
}

TEST(Morvalistan, C34_BriefingsAndAimsArePrivateUntilTheEnd) {
  Veldt veldt;
  veldt.add_aim(blue, "protect", 30, R"(sides = ["Blue"])");
  Expedition game{veldt, {"rounds=1"}};
  const std::string ours = to_json(game.scene_for(red));
  EXPECT_THAT(ours, HasSubstr("Red's secret"));
  EXPECT_THAT(ours, testing::Not(testing::AnyOf(HasSubstr("Blue's secret"), HasSubstr("protect"))));
  EXPECT_TRUE(game.scene_for(std::nullopt).briefings.empty());
  EXPECT_EQ(game.scene_for(blue).scores.at(1).points, 30);
  game.finish_game();
  EXPECT_EQ(game.scene_for(std::nullopt).briefings.size(), 2U);
  EXPECT_EQ(game.outcome()->winners, SideIds{blue});
}

TEST(Morvalistan, C34_AHelperIsHiddenFromASeatUntilItSeesHimWithinTwelveOrHeShoots) {
  Veldt veldt;
  const FigureId helper = veldt.add(blue, "Helper", 30, 10, R"(firearms = ["rifle"], traits = ["hidden"])");
  const FigureId scout = veldt.add(red, "Scout", 16.9, 10);
  Expedition game{veldt};
  EXPECT_TRUE(shows(game.scene_for(blue), helper));
  EXPECT_FALSE(shows(game.scene_for(red), helper));
  game.order(move({scout}, 17, 10));
  EXPECT_TRUE(shows(game.scene_for(red), helper));
  EXPECT_FALSE(shows(game.scene_for(green), helper) || shows(game.scene_for(std::nullopt), helper));
  game.shoot_for(helper, scout, 1);
  EXPECT_TRUE(shows(game.scene_for(std::nullopt), helper));
}

TEST(Morvalistan, C34_WhereAHiddenFigureGoesMakesNoDifferenceToAnotherSeatsView) {
  Veldt veldt;
  const FigureId helper = veldt.add(blue, "Helper", 30, 10, R"(traits = ["hidden"])");
  std::vector<std::string> views;
  for (const double x : {20, 40}) {
    Expedition game{veldt};
    game.until_moving(blue);
    game.order(move({helper}, x, 10));
    views.push_back(print_json(game.game().as_seen_by(red)->snapshot()) + to_json(game.scene_for(red)));
  }
  EXPECT_EQ(views[0], views[1]);
}

TEST(Morvalistan, C44_AHiddenFigureStepsAsideAndIsFound) {
  Veldt veldt;
  veldt.add_ground("woods", 14, 0, 30, 30);
  const FigureId helper = veldt.add(blue, "Helper", 17.5, 10, R"(traits = ["hidden"])");
  const FigureId scout = veldt.add(red, "Scout", 13, 10);
  Expedition game{veldt};
  ASSERT_FALSE(shows(game.scene_for(red), helper));
  game.order(move({scout}, 17.5, 10, "run"));
  EXPECT_EQ(game.at(scout), at(17.5, 10));
  EXPECT_GE(distance(game.at(scout), game.at(helper)), 1_in);
  EXPECT_TRUE(shows(game.scene_for(red), helper));
}

TEST(Morvalistan, C35_DefeatPaysInFullAtHalfAndProtectForThoseStanding) {
  Veldt veldt;
  const FigureIds men = row_of(veldt.add(blue, "Man", 15, 10, "", 4), 4);
  const FigureId shooter = veldt.add(red, "Shooter", 5, 10, rifle);
  veldt.add_aim(red, "defeat", 24, R"(names = ["Man"])");
  veldt.add_aim(red, "leave_none_alive", 20, R"(names = ["Man"])");
  veldt.add_aim(blue, "protect", 40, R"(names = ["Man"])");
  Expedition game{veldt};
  const auto standing = [&] { return std::array{game.pays(red), game.pays(red, 1), game.pays(blue)}; };
  game.shoot_for(shooter, men[0], 4);
  EXPECT_EQ(standing(), (std::array{12, 0, 30}));
  game.shoot_for(shooter, men[1], 10);
  game.shoot_for(shooter, men[2], 10);
  EXPECT_EQ(standing(), (std::array{24, 10, 10}));
}

TEST(Morvalistan, C35_BringOutPaysForTheShareAboard) {
  Veldt veldt;
  veldt.add_river();
  const VesselId boat = veldt.add_vessel(red, "dhow", 10, 21.7);
  const FigureId escort = veldt.add(red, "Escort", 10, 18);
  const FigureId captive = veldt.add_folk("Captive", 11.5, 18, R"(held_by = "Red")");
  veldt.add_item("treasure", 40, 10);
  veldt.add_aim(red, "bring_out", 36, "roles = [\"captive\"]\nitems = [\"treasure\"]");
  Expedition game{veldt};
  EXPECT_EQ(game.pays(red), 0);
  game.order(board({escort, captive}, boat));
  EXPECT_EQ(game.pays(red), 18);
}

TEST(Morvalistan, C35_JewelsPeaceAndBeingSeenEachHaveTheirPrice) {
  Veldt veldt;
  veldt.add_keys(R"(at_peace = [["Red", "Blue"]])");
  const FigureId king = veldt.add(red, "King", 10, 10, sword);
  veldt.add(blue, "Helper", 26, 10, R"(traits = ["hidden"])");
  veldt.add_item("idol", 11, 10);
  veldt.add_aim(blue, "keep_unspoiled", 20, R"(items = ["jewel"])");
  veldt.add_aim(blue, "keep_peace", 10, R"(sides = ["Red"])");
  veldt.add_aim(blue, "stay_unseen", -20, "names = [\"Helper\"]\nwatcher = \"King\"");
  Expedition game{veldt};
  EXPECT_EQ(game.scene().scores.at(1).points, 30);
  game.order(work({king}, "prise:0"));
  game.dice.script("prise", {4});
  game.next_turn();
  game.order(parley("war:1"));
  game.order(move({king}, 14, 10));
  EXPECT_EQ((std::array{game.pays(blue), game.pays(blue, 1), game.pays(blue, 2)}), (std::array{10, 0, -20}));
}

TEST(Morvalistan, T19_RevivingOneOfTwoWhoShareANameLeavesTheOtherLost) {
  Veldt veldt;
  const FigureId captain = veldt.add(red, "Captain", 15, 10, R"(rank = "named")");
  const FigureId sniper = veldt.add(blue, "Sniper", 5, 10, rifle);
  Expedition game{veldt};
  game.overrule(removing(game.add_like(captain, at(30, 30))));
  game.shoot_for(sniper, captain, 10);
  game.overrule(healing(captain));
  EXPECT_EQ(game.losses(), std::vector<std::string>{"Captain: the referee"});
}

TEST(Morvalistan, T19_TheRefereeMovesAddsRemovesHealsAndReloads) {
  Veldt veldt;
  veldt.add_river();
  const VesselId boat = veldt.add_vessel(red, "steamer", 10, 25);
  const FigureId musket = veldt.add(red, "Musketeer", 5, 10, R"(firearms = ["musket"])");
  const FigureId target = veldt.add(blue, "Target", 10, 10);
  Expedition game{veldt};
  EXPECT_THAT(game.ruling_refusal(reloading(musket)), HasSubstr("nothing to reload"));
  game.shoot_for(musket, target, 6);
  game.overrule(healing(target));
  game.overrule(reloading(musket));
  EXPECT_TRUE(game.figure(target).badges.empty() && game.figure(musket).badges.empty());
  const FigureId newcomer = game.add_like(musket, at(10, 25));
  game.overrule(moving(musket, at(30, 5)));
  game.overrule(removing(target));
  game.save_and_reload();
  EXPECT_EQ(game.figure(newcomer).aboard, boat);
  EXPECT_EQ(game.at(musket), at(30, 5));
  EXPECT_EQ(game.losses(), std::vector<std::string>{"Target: the referee"});
}

}  // namespace
}  // namespace grapeshot::morvalistan

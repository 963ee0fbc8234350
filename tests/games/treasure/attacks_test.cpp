#include "games/treasure/isle.hpp"

namespace grapeshot::treasure {
namespace {

/// Red's unit at 10", 20", and Blue's due east of it.
struct Facing : testing::Test {
  Isle isle;
  FigureId ours, theirs;

  void at_range(double range, const std::string& profile, const std::string& our_keys = "",
                const std::string& their_keys = "", int models = 4) {
    ours = isle.add(red, profile, 10, 20, our_keys, models);
    theirs = isle.add(blue, "marineros", 12.2 + range, 20, their_keys);
  }
  Order shoot(const std::string& choice = "") const { return at_enemy(verbs::shoot, ours, theirs, choice); }
  Order charge() const { return at_enemy(verbs::charge, ours, theirs); }
};

void script_attack(GameTable& game, const std::vector<int>& to_hit, const std::vector<int>& saves = {},
                   const std::vector<int>& resolve = {}) {
  game.dice.script("to_hit", to_hit);
  game.dice.script("save", saves);
  game.dice.script("resolve", resolve);
}

TEST(Shooting, I8_EachFullFourInchesAddsOneAndNoWeaponOutreachesItsRange) {
  for (const auto& [profile, range, words] :
       {std::tuple{"corsarios", 3.999, "at just under 4\": needs 6"}, std::tuple{"corsarios", 4.0, "at 4\": needs 7"},
        std::tuple{"corsarios", 19.999, "needs 10"}, std::tuple{"corsarios", 20.0, "would need 11"},
        std::tuple{"corsarios", 24.001, "out of range"}, std::tuple{"marins", 8.0, "needs 9"},
        std::tuple{"marins", 8.001, "out of range"}, std::tuple{"milicianos_indios", 16.0, "needs 10"},
        std::tuple{"milicianos_indios", 16.001, "out of range"}}) {
    Isle isle;
    const FigureId ours = isle.add(red, profile, 10, 20);
    const Order shot = at_enemy(verbs::shoot, ours, isle.add(blue, "marineros", 12.2 + range, 20));
    const TreasureTable game{isle};
    EXPECT_HAS(game.allows(shot) ? game.preview(shot).lines.at(0).text : game.refusal(shot), words);
  }
}

TEST_F(Facing, I8_I11_I22_FailedSavesRemoveTheNearestModelsAndEachAddsAResolveDie) {
  at_range(5, "corsarios");
  TreasureTable game{isle};
  script_attack(game, {7, 6, 10, 8}, {9, 8, 1}, {5, 4, 1});
  game.order(shoot());

  EXPECT_SAID(game, "muskets at 5\": needs 7 (range +1), rolled 7, 6, 10, 8; 3 hits");
  EXPECT_SAID(game, "save on 9 in the open");
  EXPECT_EQ(game.places(theirs), (Points{at(17.8, 19.4), at(17.8, 20.6)}));
  EXPECT_EQ(game.fatigue(theirs), 2);
  EXPECT_EQ(game.points(red), 2);
  EXPECT_EQ(game.losses(), std::vector<std::string>(2, "marineros: musket"));
}

TEST_F(Facing, I11_AHitThatIsSavedStillTestsResolveAndAMissDoesNot) {
  at_range(5, "milicianos_indios");
  TreasureTable game{isle};
  script_attack(game, {1, 2, 3, 4});
  game.order(shoot());
  EXPECT_NOT_SAID(game, "resolve");

  script_attack(game, {7, 2, 3, 4}, {7}, {4});
  game.order(shoot());
  EXPECT_EQ(game.strength(theirs), 4);
  EXPECT_EQ(game.fatigue(theirs), 1);
}

TEST_F(Facing, I8_I25_HalfAUnitInCoverGivesItItsOwnSave) {
  at_range(5, "corsarios");
  isle.lay("rough", at(17.2, 15), at(25, 25));
  EXPECT_HAS(TreasureTable{isle}.preview(shoot()).lines.at(1).text, "saved on 7 in cover");

  isle.lay("open", at(17.2, 20), at(25, 25));
  EXPECT_HAS(TreasureTable{isle}.preview(shoot()).lines.at(1).text, "saved on 9 in the open");
}

TEST_F(Facing, I8_OnlyModelsInSightShoot) {
  at_range(9, "corsarios");
  isle.lay("rock", at(11.2, 10), at(13, 20.2));
  EXPECT_HAS(TreasureTable{isle}.preview(shoot()).lines.at(0).text, "2 dice");

  isle.lay("woods", at(14, 10), at(18, 30));
  EXPECT_HAS(TreasureTable{isle}.refusal(shoot()), "cannot see");
}

TEST_F(Facing, I8_NobodyShootsIntoOrOutOfAFight) {
  ours = isle.add(red, "corsarios", 10, 20);
  const FigureId others = isle.add(red, "marins", 19.2, 20);
  theirs = isle.add(blue, "marineros", 17, 20);
  TreasureTable game{isle, {}, {card(Suit::clubs, 13), card(Suit::clubs, 2), card(Suit::clubs, 1)}};
  game.order(play(red, "king of clubs"));
  EXPECT_HAS(game.refusal(shoot()), "cannot shoot into a fight");
  EXPECT_HAS(game.refusal(at_enemy(verbs::shoot, others, theirs)), "are engaged");
}

TEST_F(Facing, I9_AWholeVolleyGivesTwoMarkersAndEachReloadRemovesOne) {
  at_range(5, "corsarios");
  TreasureTable game{isle};
  script_attack(game, {1, 1, 1, 1});
  game.order(shoot());
  EXPECT_EQ(game.badge(ours, badges::reload), 2);
  EXPECT_HAS(game.refusal(shoot()), "must reload");

  game.order(act(verbs::reload, ours));
  EXPECT_EQ(game.badge(ours, badges::reload), 1);
  script_attack(game, {1, 1});
  game.order(shoot());
  EXPECT_EQ(game.badge(ours, badges::reload), 2);
}

TEST_F(Facing, I9_HalfIsRoundedDownAndGivesOneMarker) {
  at_range(5, "corsarios", "", "", 3);
  TreasureTable game{isle};
  script_attack(game, {1});
  game.order(shoot("half"));
  EXPECT_EQ(game.badge(ours, badges::reload), 1);
}

TEST_F(Facing, I25_ALoneModelWithAMarkerCannotFire) {
  at_range(5, "corsarios", "reloads = 1", "", 1);
  EXPECT_HAS(TreasureTable{isle}.refusal(shoot()), "too few");
}

TEST_F(Facing, I10_AChargeIsOneActionWithAFreeFightInWhichOnlyTheChargersRoll) {
  at_range(3.5, "marins", "", "reloads = 2");
  TreasureTable game{isle};
  script_attack(game, {5, 4, 10, 1}, {6, 5}, {5, 5});
  game.order(charge());

  EXPECT_SAID(game, "fight Blue’s marineros: needs 5, rolled 5, 4, 10, 1; 2 hits");
  EXPECT_EQ(game.strength(theirs), 3);
  EXPECT_EQ(game.phase(), "2 actions left");
  EXPECT_EQ(game.losses(), std::vector<std::string>{"marineros: hand to hand"});
}

TEST_F(Facing, I10_DifficultGroundShortensACharge) {
  at_range(3.5, "marins");
  isle.lay("rough", at(12, 10), at(13, 30));
  EXPECT_HAS(TreasureTable{isle}.refusal(charge()), "cannot reach");
}

TEST_F(Facing, I10_TheTargetMayFireFirstForOneFatigueEvenAcrossASave) {
  at_range(4, "marins");
  TreasureTable game{isle};
  game.standing_order(blue, "defensive_fire", Standing::ask);
  game.order(charge());
  game.save_and_reload();
  ASSERT_EQ(game.waiting_for(), SideIds{blue});

  script_attack(game, {7, 7, 7, 7});
  script_attack(game, {1, 1, 1, 1});
  game.order({.verb = verbs::shoot});
  EXPECT_SAID(game, "pistols at 4\": needs 8");
  EXPECT_EQ(game.fatigue(theirs), 1);
  EXPECT_EQ(game.badge(theirs, badges::reload), 2);
  EXPECT_FALSE(game.scene().contacts.empty());
}

TEST_F(Facing, I10_I26_AChargerShakenByThatFireStaysWhereItWasAndIsDone) {
  at_range(3, "marins", "fatigue = 2");
  TreasureTable game{isle};
  script_attack(game, {7, 1, 1, 1}, {9}, {1});
  game.order(charge());

  EXPECT_EQ(game.badge(ours, badges::shaken), 1);
  EXPECT_EQ(game.centre(ours), at(10, 20));
  EXPECT_NOT_SAID(game, " fight ");
  EXPECT_EQ(game.scene().turn, blue);
}

TEST_F(Facing, I27_ATargetHoldsFireThatWouldShakeItUnlessItsPlayerSaysOtherwise) {
  at_range(3, "marins", "", "fatigue = 2");
  TreasureTable unasked{isle};
  script_attack(unasked, {1, 1, 1, 1});
  unasked.order(charge());
  EXPECT_NOT_SAID(unasked, "pistols");

  TreasureTable game{isle};
  game.standing_order(blue, "defensive_fire", Standing::ask);
  game.order(charge());
  EXPECT_HAS(game.prompt().offers.front().warning, "will shake them");
  script_attack(game, {1, 1, 1, 1});
  game.order({.verb = verbs::shoot});
  EXPECT_SAID(game, "run 4\", and fall short");
  EXPECT_EQ(game.centre(theirs), at(19.2, 20));
  EXPECT_TRUE(game.scene().contacts.empty());
}

TEST_F(Facing, I27_AChargeThatLosesItsFrontRankStillComesHome) {
  at_range(4, "marins");
  TreasureTable game{isle};
  script_attack(game, {9, 9, 1, 1}, {1, 1}, {9, 9, 9});
  script_attack(game, {1, 1});
  game.order(charge());
  EXPECT_SAID(game, "fight Blue’s marineros: needs 5, rolled 1, 1; no hits");
}

TEST_F(Facing, I10_AnEngagedUnitOnlyFightsRalliesOrMovesAwayForOneFatigue) {
  at_range(0, "corsarios", "fatigue = 1, reloads = 1");
  isle.bury(10, 20);
  TreasureTable game{isle};
  std::vector<Verb> verbs;
  for (const Offer& offer : game.prompt().offers) verbs.push_back(offer.verb);
  EXPECT_EQ(verbs, (std::vector{verbs::fight, verbs::move, verbs::rally, verbs::end}));

  game.order(move(ours, 0, 20));
  EXPECT_EQ(game.fatigue(ours), 2);
  EXPECT_TRUE(game.scene().contacts.empty());
}

TEST_F(Facing, I12_AShakenUnitWithItsBackToTheEdgeHasNoRoomToFallBack) {
  ours = isle.add(red, "corsarios", 8.3, 20);
  theirs = isle.add(blue, "marineros", 1.1, 20, "fatigue = 2");
  TreasureTable game{isle};
  script_attack(game, {7, 7, 1, 1}, {1, 1}, {1, 1, 1});
  game.order(shoot());
  EXPECT_SAID(game, "have no room to fall back");
}

TEST_F(Facing, I11_I12_AShakenUnitFallsBackAndOnlyRalliesUntilItIsBelowThree) {
  at_range(5, "corsarios", "", "fatigue = 2");
  TreasureTable game{isle};
  script_attack(game, {7, 7, 1, 1}, {1, 1}, {1, 1, 1});
  game.order(shoot());
  EXPECT_EQ(game.fatigue(theirs), 5);
  EXPECT_EQ(game.centre(theirs), at(21.8, 20));

  game.dice.script("rally", {5, 4, 4, 4, 10, /* in the next round */ 5, 1, 1});
  game.order(finish());
  game.order(finish());
  EXPECT_EQ(game.times_said("can only rally"), 2);
  EXPECT_EQ(game.fatigue(theirs), 2);
  EXPECT_EQ(game.badge(theirs, badges::shaken), 0);
}

TEST_F(Facing, I12_RallyingRollsADieForEachPointOfFatigue) {
  at_range(30, "sea_dogs", "fatigue = 2");
  TreasureTable game{isle};
  EXPECT_NEAR(game.chance(act(verbs::rally, ours), "No fatigue left"), 0.49, 1e-9);
  game.dice.script("rally", {4, 3});
  game.order(act(verbs::rally, ours));
  EXPECT_EQ(game.fatigue(ours), 1);
}

TEST_F(Facing, I15_MusketsDoNotFireInTheWaterButPistolsDo) {
  at_range(5, "corsarios");
  isle.lay("shallows", at(0, 0), at(10, 48));
  EXPECT_HAS(TreasureTable{isle}.refusal(shoot()), "cannot fire muskets in the water");
  EXPECT_TRUE((TreasureTable{isle, {"profiles.corsarios.weapon=pistol"}}.allows(shoot())));

  isle.lay("open", at(0, 20), at(10, 48));
  EXPECT_TRUE(TreasureTable{isle}.allows(shoot()));
}

TEST_F(Facing, I15_ModelsInTheWaterSaveOnTheirProfileUnlessTheOptionSaysOpen) {
  at_range(5, "corsarios");
  isle.lay("shallows", at(15, 0), at(30, 48));
  EXPECT_HAS(TreasureTable{isle}.preview(shoot()).lines.at(1).text, "saved on 7 in the water");
  EXPECT_HAS((TreasureTable{isle, {"water_saves=open"}}.preview(shoot()).lines.at(1).text), "saved on 9");
}

TEST_F(Facing, I16_I22_AUnitShakenInTheWaterDrownsAndTheDrownedScoreNothing) {
  at_range(5, "corsarios", "", "fatigue = 1");
  isle.lay("shallows", at(15, 0), at(19, 48));
  TreasureTable game{isle};
  EXPECT_GT(game.chance(shoot(), "Drowning them"), 0);
  script_attack(game, {7, 1, 1, 1}, {6}, {1, 1});
  game.order(shoot());

  EXPECT_EQ(game.strength(theirs), 0);
  EXPECT_EQ(game.points(red), 1);
  EXPECT_EQ(game.scene().scores[1].lost, 4);
  EXPECT_EQ(game.losses().back(), "marineros: drowning");
}

TEST_F(Facing, I26_AUnitThatFallsBackIntoTheWaterDrowns) {
  at_range(5, "corsarios", "", "fatigue = 2");
  isle.lay("shallows", at(20, 0), at(30, 48));
  TreasureTable game{isle};
  script_attack(game, {7, 1, 1, 1}, {9}, {1});
  game.order(shoot());
  EXPECT_SAID(game, "fall back 4\"");
  EXPECT_EQ(game.strength(theirs), 0);
}

TEST_F(Facing, I16_AWarningComesBeforeAUnitRisksDrowningAndNotOtherwise) {
  at_range(12, "marins");
  isle.lay("shallows", at(11.5, 0), at(18, 48));
  const TreasureTable safe{isle};
  EXPECT_EQ(safe.preview(move(ours, 14, 20)).warning, "");

  const TreasureTable under_fire{isle, {"profiles.marineros.weapon=musket"}};
  EXPECT_HAS(under_fire.preview(move(ours, 14, 20)).warning, "drown");
  EXPECT_EQ(under_fire.preview(move(ours, 10, 24)).warning, "");
}

TEST_F(Facing, I16_MovingAwayAtTwoFatigueInTheWaterIsWarnedOfAndDrowns) {
  at_range(0, "marins", "fatigue = 2");
  isle.lay("shallows", at(0, 0), at(30, 48));
  TreasureTable game{isle};
  EXPECT_HAS(game.preview(move(ours, 0, 20)).warning, "they will drown");
  game.order(move(ours, 0, 20));
  EXPECT_EQ(game.strength(ours), 0);
}

}  // namespace
}  // namespace grapeshot::treasure

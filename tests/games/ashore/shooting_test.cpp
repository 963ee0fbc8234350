#include "games/ashore/ashore_table.hpp"

namespace grapeshot::ashore {
namespace {

/// One red dog with this weapon, `range` from the first of three blue dogs in file, whose Character is far behind.
std::vector<CrewAt> firing_range(const std::string& weapon, double range) {
  const double x = 11 + range;
  return {{red, 2, 10, {{10, 10, weapon}}}, {blue, 38, 10, {{x, 10}, {x + 1.2, 11}, {x + 1.4, 9}}}};
}

TEST(Ashore, A4_ACrewAnswersAVolleyOnceAndIsThenUnloaded) {
  AshoreTable game{{{red, 10, 8, {{10, 10, "musket"}, {10, 12, "musket"}}},
                    {blue, 30, 10, {{20, 10, "musket"}, {20, 12, "musket"}}}}};
  game.standing_order(red, "return_fire", Standing::always);
  game.standing_order(blue, "return_fire", Standing::ask);
  game.dice.script("to_hit", {1, 2, 3});
  game.begin();
  game.order(shoot({game.dog(0, 0)}, birch));
  ASSERT_EQ(game.waiting_for(), SideIds{blue});
  game.order({.verb = verbs::shoot, .figures = {game.dog(1, 0)}});
  game.order(shoot({game.dog(0, 1)}, birch));
  EXPECT_EQ(game.waiting_for(), SideIds{red});
  EXPECT_EQ(game.times_said("shoots back"), 1) << "an answer draws no answer";
  game.end_card();
  EXPECT_TRUE(game.is_empty(game.dog(1, 0)));
  EXPECT_FALSE(game.is_empty(game.dog(1, 1)));
}

TEST(Ashore, T22_AVolleyRollsToHitTogetherAndThenForItsEffects) {
  AshoreTable game{{{red, 10, 8, {{10, 10, "musket"}, {10, 12, "musket"}, {10, 14, "musket"}}},
                    {blue, 30, 10, {{20, 10}, {20, 12}, {20, 14}}}}};
  game.begin();
  game.dice.handfuls.clear();
  game.dice.script("to_hit", {6, 1, 6});
  game.dice.script("effect", {4, 4});
  game.order(shoot(game.dogs(0), birch));
  game.dice.handfuls.resize(2);
  EXPECT_EQ(game.dice.handfuls, (std::vector<std::string>{"3 to_hit", "2 effect"}));
  EXPECT_EQ(game.losses().size(), 2);
}

TEST(Ashore, A4_AChargedCrewFiresAtPointBlankBeforeTheFight) {
  AshoreTable game{{{red, 8, 10, {{10, 10}}}, {blue, 30, 10, {{20, 10, "musket"}}}}};
  game.standing_order(blue, "return_fire", Standing::always);
  game.dice.script("to_hit", {5});
  game.dice.script("effect", {4});
  game.begin();
  game.order(charge(game.dogs(0), game.dog(1, 0)));
  game.end_card();
  EXPECT_SAID(game, "A4 Birch’s crew fires at point-blank range");
  EXPECT_FALSE(game.on_table(game.dog(0, 0)));
  EXPECT_NOT_SAID(game, "Hand to hand");
}

TEST(Ashore, A4_ThoseAlreadyInContactDoNotAnswerACharge) {
  AshoreTable game{{{red, 10, 5, {{19, 10}, {20, 5}}}, {blue, 35, 10, {{20, 10, "musket"}}}}};
  game.standing_order(blue, "return_fire", Standing::always);
  game.dice.script("brawl", {1, 1, 1});
  game.begin();
  game.order(charge({game.dog(0, 1)}, game.dog(1, 0)));
  game.end_card();
  EXPECT_NOT_SAID(game, "A4 ");
}

TEST(Ashore, A4_ACrewThatWasNotAttackedMayShootAsTheCardEnds) {
  AshoreTable game{{{red, 10, 10, {{10, 12, "musket"}}}, {blue, 40, 10, {{30, 10, "musket"}}}}};
  game.standing_order(red, "return_fire", Standing::always);
  game.standing_order(blue, "passing_fire", Standing::ask);
  game.begin();
  game.end_card();
  EXPECT_EQ(game.waiting_for(), SideIds{red}) << "nobody is in range yet";
  game.order(move(game.everybody(0), 18, 11));
  game.end_card();
  game.save_and_reload();
  ASSERT_EQ(game.prompt().question, "passing_fire");
  game.dice.script("to_hit", {1});
  game.standing_order(blue, "passing_fire", Standing::always);
  EXPECT_SAID(game, "A4 Birch’s crew shoots at Ash’s crew as the card ends.");
  EXPECT_NOT_SAID(game, "shoots back");
  EXPECT_TRUE(game.is_empty(game.dog(1, 0)));
}

TEST(Ashore, A4_ACrewThatHasAnsweredDoesNotShootAgainAsTheCardEnds) {
  AshoreTable game{{{red, 10, 10, {{10, 12}}}, {blue, 14, 10, {{14, 12, "musket"}}}}};
  game.standing_order(blue, "return_fire", Standing::ask);
  game.standing_order(blue, "passing_fire", Standing::always);
  game.dice.script("to_hit", {1, 1});
  game.begin();
  game.order(shoot({ash}, birch));
  game.order({.verb = verbs::shoot, .figures = {birch}});
  game.end_card();
  EXPECT_FALSE(game.is_empty(game.dog(1, 0)));
}

TEST(Ashore, A4_TheStandingOrderKeepsBombsAndVolleyGunsForShortRange) {
  AshoreTable game{{{red, 10, 10}, {blue, 40, 10, {{15, 10, "grenade"}, {20, 10, "volley"}}}}};
  game.standing_order(blue, "passing_fire", Standing::always);
  game.begin();
  game.end_card();
  EXPECT_NOT_SAID(game, "A4 ");
}

TEST(Ashore, T11_AStandingOrderAnswersAQuestionThatIsWaiting) {
  AshoreTable game{{{red, 10, 10, {{10, 12}}}, {blue, 14, 10}}};
  game.standing_order(blue, "return_fire", Standing::ask);
  game.dice.script("to_hit", {1, 2});
  game.begin();
  game.order(shoot({ash}, birch));
  EXPECT_EQ(game.prompt().question, "return_fire");
  game.standing_order(blue, "return_fire", Standing::always);
  EXPECT_SAID(game, "shoots back");
  EXPECT_EQ(game.waiting_for(), SideIds{red});
}

TEST(Ashore, A8_AFigureShootsOnlyWithWhatItCarries) {
  AshoreTable game{firing_range("", 2)};
  game.begin();
  EXPECT_EQ(game.refusal(shoot(game.dogs(0), birch)), "Ash’s sailor has nothing to shoot with. (A8)");
}

TEST(Ashore, A8_BottlesNeedNoReloading) {
  AshoreTable game{firing_range("", 4), {.settings = {"bottles=true"}}};
  game.dice.script("to_hit", {1});
  game.begin();
  game.order(move(game.dogs(0), 12, 10));
  game.order(shoot(game.dogs(0), birch));
  game.end_card();
  EXPECT_SAID(game, "throws a bottle at Birch’s crew, at 2\": needs 5");
  EXPECT_FALSE(game.is_empty(game.dog(0, 0)));
}

TEST(Ashore, A8_AFigureInContactNeitherShootsNorIsShotAt) {
  AshoreTable game{{{red, 15, 13, {{19, 10, "musket"}}}, {blue, 32, 10, {{20, 10}}}}};
  game.begin();
  EXPECT_FALSE(game.allows(shoot(game.dogs(0), birch)));
  EXPECT_TRUE(cites(game.refusal(shoot({ash}, game.dog(1, 0))), "A8"));
}

TEST(Ashore, T4_ShootingNeedsSightAndThePreviewShowsTheBlockedLine) {
  AshoreTable game{{{red, 10, 10}, {blue, 16, 10}},
                   {.features = "{ kind = 'rock', points = [[12, 8], [14, 8], [14, 12], [12, 12]] }"}};
  game.begin();
  EXPECT_TRUE(cites(game.refusal(shoot({ash}, birch)), "T4"));
  EXPECT_FALSE(game.preview(shoot({ash}, birch)).sights.at(0).clear);
}

TEST(Ashore, A9_ShootingOnTheMoveLeavesTheGunEmptyAndStandingStillDoesNot) {
  AshoreTable game{{{red, 5, 10, {{10, 10, "musket"}, {10, 12, "musket"}}}, {blue, 20, 10}}};
  game.dice.script("to_hit", {1, 1});
  game.begin();
  game.order(shoot(game.dogs(0), birch));
  game.order(move({game.dog(0, 0)}, 11, 10));
  game.end_card();
  EXPECT_TRUE(game.is_empty(game.dog(0, 0)));
  EXPECT_FALSE(game.is_empty(game.dog(0, 1)));
}

TEST(Ashore, A9_AnEmptyGunIsReloadedWithHalfAMoveOrLoadedAndFired) {
  AshoreTable game{{{red, 12, 6, {{10, 10, "musket"}, {10, 12, "musket"}, {10, 14, "musket"}}}, {blue, 24, 12}}};
  game.dice.script("to_hit", {1, 1, 1, 1});
  game.begin();
  game.order(shoot(game.dogs(0), birch));
  game.order(move(game.dogs(0), 11, 12));
  game.end_card();

  game.order(move({game.dog(0, 0)}, 40, 10, "reload"));
  EXPECT_EQ(game.at(game.dog(0, 0)), at(17, 10));
  game.order(move({game.dog(0, 1)}, 17.001, 12));
  EXPECT_TRUE(cites(game.refusal(shoot({game.dog(0, 0)}, birch)), "A9"));
  game.order(shoot({game.dog(0, 2)}, birch));
  EXPECT_TRUE(cites(game.refusal(move({game.dog(0, 2)}, 12, 14)), "A9"));
  game.end_card();
  EXPECT_FALSE(game.is_empty(game.dog(0, 0)));
  EXPECT_TRUE(game.is_empty(game.dog(0, 1)));
  EXPECT_TRUE(game.is_empty(game.dog(0, 2)));
}

TEST(Ashore, A30_NobodyReloadsInContact) {
  AshoreTable game{{{red, 8, 10, {{10, 10}}}, {blue, 30, 10, {{20, 10, "musket"}}}}};
  game.standing_order(blue, "return_fire", Standing::always);
  game.cards({0, 1, 0});
  game.dice.script("to_hit", {1});
  game.dice.otherwise("brawl", 1);
  game.begin();
  game.order(charge(game.dogs(0), game.dog(1, 0)));
  game.end_card();
  game.end_card();
  EXPECT_TRUE(game.is_empty(game.dog(1, 0)));
}

struct WeaponRow {
  std::string weapon;
  std::size_t dice;
  double short_range, long_range;
};

void expect_needs(const WeaponRow& row, double range, int needs) {
  SCOPED_TRACE(row.weapon + " at " + std::to_string(range));
  AshoreTable game{firing_range(row.weapon, range)};
  std::vector<int> faces(row.dice, needs - 1);
  faces.back() = needs;
  game.dice.script("to_hit", faces);
  game.dice.script("effect", {1});
  game.begin();
  game.order(shoot(game.dogs(0), birch));
  EXPECT_SAID(game, "needs " + std::to_string(needs));
  EXPECT_SAID(game, row.dice == 1 ? ", hit." : "; hit.");
}

TEST(Ashore, A10_EachWeaponHasItsDiceAndItsTwoRanges) {
  for (const WeaponRow& row : std::vector<WeaponRow>{{"musket", 1, 6, 15},
                                                     {"pistol", 1, 4, 8},
                                                     {"thrown", 1, 2, 6},
                                                     {"swivel", 3, 6, 15},
                                                     {"volley", 7, 6, 12},
                                                     {"grenade", 6, 2, 6},
                                                     {"stinkpot", 6, 2, 6}}) {
    expect_needs(row, row.short_range, 5);
    expect_needs(row, row.short_range + 0.001, 6);
    expect_needs(row, row.long_range, 6);
    AshoreTable beyond{firing_range(row.weapon, row.long_range + 0.001)};
    beyond.begin();
    EXPECT_TRUE(cites(beyond.refusal(shoot(beyond.dogs(0), birch)), "A10")) << row.weapon;
  }
}

TEST(Ashore, A10_TheLogAndThePreviewGiveTheRangeTheNumberAndTheChance) {
  AshoreTable game{firing_range("musket", 5.5)};
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {4});
  game.begin();
  EXPECT_EQ(game.preview(shoot(game.dogs(0), birch)).lines.at(0).text,
            "1 musket at 5½\" (short range): 1 die, needing 5");
  EXPECT_DOUBLE_EQ(game.chance(shoot(game.dogs(0), birch), "At least one hit"), 1.0 / 3);
  EXPECT_DOUBLE_EQ(game.chance(shoot(game.dogs(0), birch), "Kills a dog"), 1.0 / 6) << "the Character is out of range";
  game.order(shoot(game.dogs(0), birch));
  EXPECT_SAID(game, "A10 Ash’s sailor fires a musket at Birch’s crew, at 5½\": needs 5 (short range), rolled 6, hit.");
}

TEST(Ashore, A11_DeathsAreTakenFirstThenFallBacksEachOnADifferentDog) {
  AshoreTable game{firing_range("swivel", 5)};
  game.dice.script("to_hit", {5, 5, 1});
  game.dice.script("effect", {2, 3});
  game.begin();
  const Point before = game.at(game.dog(1, 1));
  game.order(shoot(game.dogs(0), birch));
  EXPECT_FALSE(game.on_table(game.dog(1, 0))) << "T8: the nearest dies, and a swivel kills on 3";
  EXPECT_NEAR(distance(before, game.at(game.dog(1, 1))).stored(), 6, 0.01);
  EXPECT_EQ(game.at(game.dog(1, 2)), at(17.4, 9));
}

TEST(Ashore, T8_TheCasualtyIsTheEligibleFigureNearestTheShooter) {
  AshoreTable game{{{red, 2, 10, {{10, 10, "musket"}}}, {blue, 30, 10, {{20, 10}, {16, 14}, {18, 6}}}}};
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {5});
  game.begin();
  game.order(shoot(game.dogs(0), game.dog(1, 0)));
  EXPECT_FALSE(game.on_table(game.dog(1, 1)));
  EXPECT_EQ(game.scene().scores[1].lost, 1);
}

TEST(Ashore, A11_ASixIsAChitForACharacterInRangeAndOtherwiseKillsADog) {
  for (const double x : {26.0, 26.001}) {
    AshoreTable game{{{red, 2, 10, {{10, 10, "musket"}}}, {blue, x, 10, {{20, 10}}}}};
    game.dice.script("to_hit", {6});
    game.dice.script("effect", {6});
    if (x == 26) game.chit("nothing");
    game.begin();
    game.order(shoot(game.dogs(0), birch));
    EXPECT_EQ(game.said("draws a chit"), x == 26);
    EXPECT_EQ(game.on_table(game.dog(1, 0)), x == 26);
    EXPECT_EQ(game.said("the hit falls on a dog"), x != 26);
  }
}

TEST(Ashore, A11_WithNoDogLeftADeathIsAChitAndAFallBackMovesTheCharacter) {
  AshoreTable game{{{red, 2, 10, {{10, 10, "swivel"}}}, {blue, 15, 10}}};
  game.dice.script("to_hit", {5, 5, 5});
  game.dice.script("effect", {4, 1, 1});
  game.chit("nothing");
  game.begin();
  game.order(shoot(game.dogs(0), birch));
  EXPECT_EQ(game.at(birch), at(21, 10));
  EXPECT_SAID(game, "so Birch takes a kill as a chit");
  EXPECT_EQ(game.times_said("draws a chit"), 1);
}

TEST(Ashore, A11_CoverChangesNothing) {
  AshoreTable game{firing_range("musket", 5),
                   {.features = "{ kind = 'rough', points = [[14, 5], [20, 5], [20, 15], [14, 15]] }"}};
  game.begin();
  EXPECT_DOUBLE_EQ(game.chance(shoot(game.dogs(0), birch), "At least one hit"), 1.0 / 3);
}

TEST(Ashore, A29_OnlyThoseInRangeAndSightTakeResults) {
  AshoreTable game{firing_range("swivel", 15)};
  game.dice.script("to_hit", {6, 6, 6});
  game.dice.script("effect", {4, 4, 1});
  game.begin();
  game.order(shoot(game.dogs(0), birch));
  EXPECT_EQ(game.scene().scores[1].lost, 1);
  EXPECT_EQ(game.at(game.dog(1, 1)), at(27.2, 11));
  EXPECT_SAID(game, "A29 2 results are lost: nobody else is in range and sight");
}

TEST(Ashore, A12_AVolleyGunReloadsOnlyOnACardWithNoMoveAndNoShot) {
  AshoreTable game{firing_range("volley", 5)};
  const FigureId gunner = game.dog(0, 0);
  game.dice.script("to_hit", {1, 1, 1, 1, 1, 1, 1});
  game.cards({0, 0, 0, 1});
  game.begin();
  game.order(shoot({gunner}, birch));
  game.end_card();
  EXPECT_TRUE(cites(game.refusal(shoot({gunner}, birch)), "A12"));
  game.order(move({gunner}, 10.5, 10));
  game.end_card();
  EXPECT_TRUE(game.is_empty(gunner));
  game.end_card();
  EXPECT_FALSE(game.is_empty(gunner));
}

TEST(Ashore, A13_TwoOnesBurstOnTheThrowerAndThenThoseWithinTwoInches) {
  AshoreTable game{{{red, 2, 10, {{10, 10, "grenade"}, {10, 13}, {10, 6.999}}}, {blue, 16, 10}}};
  game.standing_order(blue, "return_fire", Standing::always);
  game.dice.script("to_hit", {1, 1, 5, 5, 6, 4});
  game.dice.script("effect", {4, 2});
  game.begin();
  game.order(shoot({game.dog(0, 0)}, birch));
  EXPECT_SAID(game, "A13 Backfire!");
  EXPECT_FALSE(game.on_table(game.dog(0, 0)));
  EXPECT_EQ(game.at(game.dog(0, 1)), at(10, 19));
  EXPECT_EQ(game.at(game.dog(0, 2)), at(10, 6.999));
  EXPECT_NOT_SAID(game, "shoots back");
}

TEST(Ashore, A13_OneOneIsNoBackfireAndAFigureCarriesTwo) {
  AshoreTable game{firing_range("grenade", 5)};
  game.dice.script("to_hit", {1, 2, 2, 2, 2, 2, 1, 2, 2, 2, 2, 2});
  game.begin();
  for (int thrown = 0; thrown < 2; ++thrown) {
    game.order(shoot(game.dogs(0), birch));
    game.end_card();
  }
  EXPECT_NOT_SAID(game, "Backfire");
  EXPECT_TRUE(cites(game.refusal(shoot(game.dogs(0), birch)), "A8"));
}

TEST(Ashore, A14_AStinkpotKillsNobodyAndItsCasualtiesRun) {
  AshoreTable game{firing_range("stinkpot", 2)};
  game.dice.script("to_hit", {5, 5, 6, 2, 2, 2});
  game.dice.script("effect", {4, 5, 6});
  game.begin();
  game.order(shoot(game.dogs(0), birch));
  EXPECT_EQ(game.scene().scores[1].lost, 0);
  for (const FigureId dog : game.dogs(1)) EXPECT_GT(game.at(dog).x, 18_in);
  EXPECT_SAID(game, "A14 ");
}

TEST(Ashore, T7_AFallBackStopsAtTheEdge) {
  AshoreTable game{{{red, 50, 10}, {blue, 50, 30, {{57, 10}}}}};
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {1});
  game.begin();
  game.order(shoot({ash}, game.dog(1, 0)));
  EXPECT_NEAR(game.at(game.dog(1, 0)).x.stored(), 59.5, 0.05);
}

}  // namespace
}  // namespace grapeshot::ashore

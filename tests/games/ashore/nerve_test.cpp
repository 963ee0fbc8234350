#include "games/ashore/ashore_table.hpp"

namespace grapeshot::ashore {
namespace {

/// One red dog against two blue, with two more blue dogs and their Character behind, and a blue crew far off.
const std::vector<CrewAt> skirmish{
    {red, 10, 30, {{20, 30}}}, {blue, 29, 30, {{21, 30}, {22.5, 30}, {26, 30}, {27.5, 30}}}, {blue, 40, 5}};

/// Red kills the first blue dog, and Birch tests.
void lose_a_round(AshoreTable& game, int nerve) {
  game.dice.script("brawl", {6, 1, 1});
  game.dice.script("nerve", {nerve});
  game.begin();
  game.order(fight(game.dog(1, 0)));
}

TEST(Ashore, A22_LevelLossesMeanNoRoll) {
  AshoreTable game{skirmish};
  game.dice.script("brawl", {6, 5, 1});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_SAID(game, "A22 Each side lost 1, so nobody tests nerve.");
}

TEST(Ashore, A22_OnAOneTheCrewRunsAndMakesForTheEdgeUnlessItRallies) {
  AshoreTable game{skirmish};
  game.dice.script("run", {6, 6, 6, 6, 6, 6});
  lose_a_round(game, 1);
  EXPECT_TRUE(game.has_badge(birch, badges::panic));
  EXPECT_EQ(game.at(birch), at(47, 30));
  game.cards({1, 0});
  game.dice.script("rally", {2});
  game.end_card();
  EXPECT_SAID(game, "A22 Birch’s crew tries to rally: needs 3, rolled 2. It runs on.");
  EXPECT_FALSE(game.on_table(birch));
  EXPECT_SAID(game, "figures off the table’s edge");
}

TEST(Ashore, A22_APanickedCrewThatRalliesHasItsCardAndIsNotLost) {
  AshoreTable game{skirmish, {.toml = "[[objectives]]\nkind = 'put_out'\npoints = 1"}};
  game.dice.script("run", {1, 1, 1});
  lose_a_round(game, 1);
  EXPECT_EQ(game.scene().scores[0].points, 1);
  game.save_and_reload();
  game.cards({1});
  game.dice.script("rally", {3});
  game.end_card();
  EXPECT_FALSE(game.has_badge(birch, badges::panic));
  EXPECT_TRUE(game.allows(move({birch}, 35, 35)));
  EXPECT_EQ(game.losses().size(), 1U);
}

TEST(Ashore, A22_ACrewThatRalliesWithoutItsCharacterRollsAsLeaderless) {
  AshoreTable game{skirmish};
  game.dice.script("run", {1, 1, 1});
  lose_a_round(game, 1);
  game.overrule(removing(birch));
  game.cards({1});
  game.dice.script("rally", {6});
  game.dice.script("leaderless", {6});
  game.end_card();
  EXPECT_SAID(game, "is now the Character of Birch’s crew");
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
}

TEST(Ashore, A22_OnlyACharacterWithinSixInchesOfTheFightTestsAndWithoutHimTheDogsFallBack) {
  for (const bool near : {true, false}) {
    AshoreTable game{{skirmish[0], {blue, 22.5, near ? 37 : 37.001, {{21, 30}, {22.5, 30}}}}};
    game.dice.script("brawl", {6, 1, 1});
    if (near) game.dice.script("nerve", {5});
    game.begin();
    game.order(fight(game.dog(1, 0)));
    EXPECT_EQ(game.said("Birch is not near the fight"), !near);
    EXPECT_EQ(game.at(game.dog(1, 1)), at(near ? 22.5 : 28.5, 30));
  }
}

TEST(Ashore, A22_OnATwoAllRetreat) {
  AshoreTable game{skirmish};
  game.standing_order(blue, "halt_in_cover", Standing::ask);
  game.dice.script("run", {1, 2, 4});
  lose_a_round(game, 2);
  EXPECT_EQ(game.at(birch), at(36, 30));
  EXPECT_EQ(game.at(game.dog(1, 1)), at(29.5, 30));
  EXPECT_EQ(game.waiting_for(), SideIds{red}) << "with no cover there is nothing to ask";
}

TEST(Ashore, A22_ARetreatMayStopOnReachingCover) {
  for (const Verb verb : {verbs::halt, verbs::hold}) {
    AshoreTable game{skirmish, {.features = "{ kind = 'rough', points = [[31, 20], [40, 20], [40, 40], [31, 40]] }"}};
    game.standing_order(blue, "halt_in_cover", Standing::ask);
    game.dice.script("run", {6, 6, 6});
    lose_a_round(game, 2);
    ASSERT_EQ(game.waiting_for(), SideIds{blue});
    game.order({.verb = verb});
    EXPECT_EQ(game.at(birch).x <= 40_in, verb == verbs::halt);
    EXPECT_GE(game.at(birch).x, 31_in);
  }
}

TEST(Ashore, A22_OnAThreeTheCharacterAndTheDogsNearestHimHold) {
  AshoreTable game{skirmish};
  game.dice.script("how_many", {2});
  game.dice.script("run", {4, 5});
  lose_a_round(game, 3);
  EXPECT_EQ(game.at(birch), at(29, 30));
  EXPECT_EQ(game.at(game.dog(1, 2)), at(26, 30));
  EXPECT_EQ(game.at(game.dog(1, 1)), at(31.5, 30));
}

TEST(Ashore, A22_OnAFourSomeDogsRun) {
  AshoreTable game{skirmish};
  game.dice.script("how_many", {2});
  game.dice.script("run", {4, 5});
  lose_a_round(game, 4);
  EXPECT_EQ(game.at(game.dog(1, 1)), at(31.5, 30));
  EXPECT_EQ(game.at(game.dog(1, 2)), at(35, 30));
  EXPECT_EQ(game.at(game.dog(1, 3)), at(27.5, 30));
}

TEST(Ashore, A22_OnAFiveTheCrewFightsOn) {
  AshoreTable game{skirmish};
  lose_a_round(game, 5);
  EXPECT_EQ(game.at(game.dog(1, 1)), at(22.5, 30));
  EXPECT_EQ(game.times_said("Hand to hand"), 1);
}

TEST(Ashore, A33_ACounterAttackIsFoughtAtOnceWithFuryByThoseWhoStayed) {
  AshoreTable game{skirmish};
  game.dice.script("brawl", {6, 1, 1, 1, 5});
  game.dice.script("nerve", {6});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_EQ(game.times_said("Hand to hand"), 2);
  EXPECT_FALSE(game.on_table(game.dog(0, 0))) << "a 5 kills with Fury";
  EXPECT_FALSE(game.has_badge(birch, badges::fury));
}

TEST(Ashore, A22_ACharacterPutOutCountsAsOneLoss) {
  AshoreTable game{{{red, 20, 10, {{10, 10}}}, {blue, 21, 10, {{27, 10}}}}};
  game.dice.script("duel", {6, 1});
  game.chit("out");
  game.dice.script("leaderless", {5});
  game.dice.script("nerve", {5});
  game.begin();
  game.order(fight(birch));
  EXPECT_SAID(game, "The round goes against Birch’s crew, with 1 lost to 0.");
}

/// Three blue crews each have a dog on one red brute, who kills one of them.
std::string three_tests(const std::vector<int>& nerve, SideId second = blue) {
  AshoreTable game{{{red, 22, 22, {{30, 30}}},
                    {blue, 36, 30, {{31, 30}}},
                    {second, 30, 36, {{30, 31}}},
                    {blue, 30, 24, {{30, 29}}},
                    {blue, 55, 55}}};
  game.dice.script("brawl", {6, 1, 1, 1});
  game.dice.script("nerve", nerve);
  game.dice.otherwise("brawl", 1);
  game.dice.otherwise("run", 1);
  game.dice.otherwise("how_many", 1);
  game.begin();
  game.order(fight(game.dog(1, 0)));
  return game.log();
}

bool has(const std::string& log, const std::string& words) { return log.find(words) != std::string::npos; }

TEST(Ashore, A23_ASeniorsPanicGivesLaterTestsMinusTwoOnce) {
  const std::string log = three_tests({1, 2, 5});
  EXPECT_TRUE(has(log, "A23 Nerve of Cedar’s crew: rolled 2 (a senior’s panic −2). Panic!")) << log;
  EXPECT_TRUE(has(log, "A23 Nerve of Damson’s crew: rolled 5 (a senior’s panic −2). The Character and a few hold"))
      << log;
}

TEST(Ashore, A23_ASeniorsCounterAttackGivesPlusTwoAndResultsAreHeldToSix) {
  const std::string log = three_tests({6, 5, 3});
  EXPECT_TRUE(has(log, "Cedar’s crew: rolled 5 (a senior’s counter-attack +2). Counter-attack!")) << log;
  EXPECT_TRUE(has(log, "Damson’s crew: rolled 3 (a senior’s counter-attack +2). The crew fights on.")) << log;
}

TEST(Ashore, A23_AnEarlierResultIsReadAfterItsOwnModifier) {
  const std::string log = three_tests({6, 1, 3});
  EXPECT_TRUE(has(log, "Damson’s crew: rolled 3 (a senior’s counter-attack +2).")) << log;
}

TEST(Ashore, A23_OnlyASeniorOfTheSameSideSetsAnExample) {
  const std::string log = three_tests({1, 5, 5}, gold);
  EXPECT_TRUE(has(log, "A23 Nerve of Damson’s crew: rolled 5 (a senior’s panic −2).")) << log;
  EXPECT_TRUE(has(log, "A22 Nerve of Cedar’s crew: rolled 5. The crew fights on.")) << log;
}

/// Ash shoots Birch, who draws this chit, and his dogs roll.
void fell_birch(AshoreTable& game, const std::string& chit, int roll) {
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {6});
  game.chit(chit);
  game.dice.script("leaderless", {roll});
  game.begin();
  game.order(shoot({ash}, birch));
}

const std::vector<CrewAt> exposed_captain{{red, 10, 30}, {blue, 14, 30, {{16, 30}, {18, 30, "", "bosun"}}}};
const Extras birch_matters{.toml = "[[objectives]]\nkind = 'keep_alive'\nside = 'Blue'\nfigure = 'Birch'\npoints = 5"};

TEST(Ashore, A24_OnOneOrTwoTheDogsFleeLeavingHimAndRollAgainOnTheirCard) {
  AshoreTable game{exposed_captain, birch_matters};
  game.dice.script("run", {2, 3, 4});
  fell_birch(game, "out", 2);
  EXPECT_EQ(game.at(game.dog(1, 0)), at(25, 30));
  EXPECT_TRUE(game.has_badge(game.dog(1, 0), badges::leaderless));
  EXPECT_EQ(game.scene().scores[1].points, 0);
  game.cards({1});
  game.dice.script("leaderless", {6});
  game.end_card();
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  EXPECT_TRUE(game.offers(verbs::move));
}

TEST(Ashore, A34_DogsWhoseFlightIsBlockedSurrender) {
  AshoreTable game{{{red, 54, 30}, {blue, 57, 30, {{59, 30}}}, {blue, 5, 5}}};
  game.dice.script("run", {2, 3, 4});
  fell_birch(game, "killed", 1);
  EXPECT_FALSE(game.on_table(game.dog(1, 0)));
  EXPECT_SAID(game, "as prisoners");
  game.end_card();
  EXPECT_SAID(game, "A24 Birch’s crew is gone, and its cards are taken out.");
  EXPECT_EQ(game.scene().deck, "4 cards and the joker");
}

TEST(Ashore, A24_OnThreeOrFourTheyMergeWithTheClosestFriendsWithinTwelveInches) {
  std::vector<CrewAt> crews = exposed_captain;
  crews.push_back({blue, 31, 30});
  AshoreTable game{crews};
  fell_birch(game, "killed", 3);
  EXPECT_EQ(game.figure(game.dog(1, 0)).group, GroupId{2});
}

TEST(Ashore, A24_WithNoFriendsNearTheyDriftCarryingHim) {
  std::vector<CrewAt> crews = exposed_captain;
  crews.push_back({blue, 31.001, 30});
  AshoreTable game{crews, birch_matters};
  game.dice.script("run", {1, 1, 1});
  fell_birch(game, "out", 4);
  EXPECT_SAID(game, "drifts away, carrying its fallen Character");
  EXPECT_EQ(game.at(game.dog(1, 0)), at(19, 30));
  EXPECT_EQ(game.scene().scores[1].points, 5);
}

TEST(Ashore, A24_OnFiveOrSixAPickedFighterTakesCommand) {
  AshoreTable game{exposed_captain};
  fell_birch(game, "killed", 5);
  EXPECT_TRUE(game.figure(game.dog(1, 1)).leader);
  EXPECT_FALSE(game.figure(game.dog(1, 0)).leader);
}

TEST(Ashore, A24_APromotedDogIsNotCountedAsASecondCharacterLost) {
  AshoreTable game{exposed_captain};
  fell_birch(game, "killed", 5);
  game.overrule({.kind = RulingKind::remove, .figure = game.dog(1, 1)});
  EXPECT_THAT(game.losses(), testing::ElementsAre(testing::StartsWith("Character"), testing::StartsWith("bosun")));
}

TEST(Ashore, A28_APanickedSideIsBeatenOnlyOnceItHasLeftTheTable) {
  AshoreTable game{{skirmish[0], skirmish[1]}};
  game.dice.otherwise("run", 6);
  game.dice.otherwise("rally", 1);
  lose_a_round(game, 1);
  EXPECT_FALSE(game.outcome());
  game.dice.otherwise("card", 1);
  game.end_card();
  EXPECT_EQ(game.outcome().value().winners, SideIds{red});
  EXPECT_FALSE(game.on_table(birch));
  EXPECT_EQ(game.losses().size(), 5U);
}

TEST(Ashore, A28_AWithdrawnCharacterCountsAsLeft) {
  AshoreTable game{{{red, 10, 30}, {blue, 14, 30}}};
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {6});
  game.chit("withdraws");
  game.begin();
  game.order(shoot({ash}, birch));
  EXPECT_FALSE(game.on_table(birch));
  EXPECT_FALSE(game.outcome());
}

}  // namespace
}  // namespace grapeshot::ashore

#include "games/ashore/ashore_table.hpp"

namespace grapeshot::ashore {
namespace {

/// Two Characters in contact. A red dog stands off, so that the card waits for orders.
const std::vector<CrewAt> duellists{{red, 20, 10, {{12, 10}}}, {blue, 21, 10}};
/// Red is a charge away from three blue dogs, whose Character is well back.
const std::vector<CrewAt> before_a_charge{{red, 15, 10, {{15, 12}, {15, 8}, {14, 11}}},
                                          {blue, 32, 10, {{20, 10}, {20, 11.5}, {20, 8.5}}}};

TEST(Ashore, A15_CrewmatesWithinTwoInchesOfContactAreInTheFight) {
  AshoreTable game{{{red, 10, 10, {{20, 10}, {17, 10}, {20, 6.999}}}, {blue, 32, 10, {{21, 10}}}}};
  game.dice.script("brawl", {1, 1, 1});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_SAID(game, "Ash’s crew (2 figures) against Birch’s crew (1 figure)");
}

TEST(Ashore, A15_CharactersPairOffFirstEvenWhenTheyDoNotTouch) {
  AshoreTable game{{{red, 18, 10, {{20, 10}, {10, 10}}}, {blue, 23, 10, {{21, 10}}}}};
  game.dice.script("brawl", {1, 1});
  game.dice.script("duel", {3, 3});
  game.begin();
  game.order(fight(birch));
  EXPECT_SAID(game, "A16 Duel: Ash rolled 3, Birch 3.");
}

TEST(Ashore, A15_AnUnpairedCharacterTakesOnThoseWhoTouchHimAndTheRestBrawl) {
  AshoreTable game{{{red, 20, 10, {{18.5, 10}, {10, 10}}}, {blue, 33, 10, {{21, 10}, {20, 11}, {22.5, 10}}}}};
  game.dice.script("brawl", {1, 1});
  game.dice.script("hero", {3});
  game.dice.script("dogs", {3, 3});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_SAID(game, "against 2 dogs");
  EXPECT_SAID(game, "Brawl: 1 dog of Blue");
}

TEST(Ashore, A15_DogsWithNobodyToBrawlGoForTheCharacterUpToHisFour) {
  AshoreTable game{
      {{red, 20, 10, {{10, 10}}}, {blue, 33, 10, {{21, 10}, {22, 10}, {22, 11}, {22, 9}, {23, 10}, {23, 11}}}}};
  game.dice.script("hero", {3});
  game.dice.script("dogs", {3, 3, 3, 3});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_SAID(game, "against 4 dogs");
}

TEST(Ashore, A15_EnemiesThatTouchTheActiveSideCountAsOneAndOthersStayOut) {
  AshoreTable game{
      {{red, 10, 10, {{20, 10}}}, {blue, 32, 10, {{21, 10}, {30, 20}}}, {gold, 20, 22, {{20, 11}, {29, 20}}}}};
  game.dice.script("brawl", {1, 1, 1});
  game.begin();
  game.end_card();
  EXPECT_SAID(game, "against Birch’s crew and Cedar’s crew (2 figures)");
  EXPECT_EQ(game.times_said("Hand to hand"), 1);
}

TEST(Ashore, A31_NobodyFightsOrIsJoinedInAFightTwiceOnACard) {
  AshoreTable game{{{red, 10, 10, {{20, 10}, {18, 10}}}, {blue, 32, 10, {{21, 10}}}}};
  game.dice.script("brawl", {1, 1, 1});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_TRUE(cites(game.refusal(charge({game.dog(0, 1)}, game.dog(1, 0))), "A31"));
  game.order(charge({ash}, game.dog(1, 0)));
  game.end_card();
  EXPECT_EQ(game.times_said("Hand to hand"), 1);
}

TEST(Ashore, A16_ACloseRoundLeavesThemFighting) {
  AshoreTable game{duellists};
  game.dice.script("duel", {4, 3});
  game.begin();
  game.order(fight(birch));
  EXPECT_EQ(game.at(birch), at(21, 10));
  EXPECT_EQ(game.scene().contacts.size(), 1U);
}

TEST(Ashore, A16_LosingByTwoIsAStepBackAndTheWinnerFollowsUp) {
  AshoreTable game{duellists};
  game.dice.script("duel", {5, 3});
  game.begin();
  game.order(fight(birch));
  EXPECT_EQ(game.at(birch), at(23, 10));
  EXPECT_EQ(game.scene().contacts.size(), 1U);
  EXPECT_SAID(game, "Neither side lost anybody");
}

TEST(Ashore, A16_LosingByThreeIsAChit) {
  AshoreTable game{duellists};
  game.dice.script("duel", {1, 4});
  game.chit("nothing");
  game.begin();
  EXPECT_DOUBLE_EQ(game.chance(fight(birch), "Your Character draws a chit"), 1.0 / 6);
  game.order(fight(birch));
  EXPECT_SAID(game, "Ash draws a chit");
}

TEST(Ashore, A16_NoRoomToStepBackIsAChit) {
  AshoreTable game{duellists, {.features = "{ kind = 'rock', points = [[23, 5], [25, 5], [25, 15], [23, 15]] }"}};
  game.dice.script("duel", {5, 3});
  game.chit("nothing");
  game.begin();
  game.order(fight(birch));
  EXPECT_SAID(game, "Birch draws a chit");
  EXPECT_EQ(game.at(birch), at(21, 10));
}

TEST(Ashore, A17_LowerDogsDieAndThoseThreeHigherDealAChit) {
  AshoreTable game{{{red, 20, 10, {{10, 10}}}, {blue, 27, 10, {{21, 10}, {19, 10}, {20, 11}, {20, 9}}}}};
  game.dice.script("hero", {2});
  game.dice.script("dogs", {1, 2, 4, 5});
  game.chit("nothing");
  game.dice.script("nerve", {5});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_FALSE(game.on_table(game.dog(1, 0)));
  EXPECT_EQ(game.scene().scores[1].lost, 1);
  EXPECT_EQ(game.times_said("Ash draws a chit"), 1);
}

TEST(Ashore, A18_FivesDriveBackAndSixesKillOnBothSidesAtOnce) {
  AshoreTable game{{{red, 10, 10, {{20, 10}, {18.8, 10}}}, {blue, 21, 16, {{21, 10}, {22.2, 10}}}}};
  game.dice.script("brawl", {5, 6, 6, 4});
  game.dice.script("nerve", {5});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_FALSE(game.on_table(game.dog(1, 0)));
  EXPECT_EQ(game.at(game.dog(1, 1)), at(28.2, 10));
  EXPECT_FALSE(game.on_table(game.dog(0, 0))) << "a dog strikes as he dies";
}

TEST(Ashore, A18_ATotalAboveSixKillsAndNobodyTakesTwoResults) {
  AshoreTable game{{{red, 10, 10, {{20, 10, "", "brute"}, {18.8, 10}}}, {blue, 21, 16, {{21, 10}}}}};
  game.dice.script("brawl", {6, 5, 1});
  game.dice.script("nerve", {5});
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_FALSE(game.on_table(game.dog(1, 0)));
  EXPECT_SAID(game, "with 1 lost to 0");
  EXPECT_SAID(game, "2 dogs of Red, against Blue, rolled 6, 5, scoring 7, 5 (picked fighter +1).");
  EXPECT_SAID(game, "A18 1 result is lost: no enemy dog is left in the brawl.");
}

const std::string house = "{ kind = 'building', points = [[20, 5], [30, 5], [30, 15], [20, 15]], doors = [[20, 10]] }";
const std::string hill = "{ kind = 'hill', points = [[20, 5], [30, 5], [30, 15], [20, 15]] }";

TEST(Ashore, A19_DefendingABuildingOrHigherGroundIsAnAdvantage) {
  for (const std::string& ground : {house, hill}) {
    AshoreTable game{{{red, 15, 10}, {blue, 23, 10}}, {.features = ground}};
    game.begin();
    EXPECT_EQ(game.bonus(charge({ash}, birch), "Birch"), 1) << ground;
    EXPECT_EQ(game.bonus(charge({ash}, birch), "Ash"), 0) << ground;
  }
}

TEST(Ashore, A19_AttackingDownwardIsAnAdvantageButSallyingOutIsNot) {
  for (const std::string& ground : {house, hill}) {
    AshoreTable game{{{red, 23, 10}, {blue, 15, 10}}, {.features = ground}};
    game.begin();
    EXPECT_EQ(game.bonus(charge({ash}, birch), "Ash"), ground == hill ? 1 : 0);
  }
}

TEST(Ashore, A32_GroundGivesNothingOnceBothBeganTheCardOnIt) {
  AshoreTable game{{{red, 15, 10}, {blue, 25, 10}, {blue, 50, 50}}, {.features = house}};
  game.cards({0, 2, 2});
  game.dice.script("duel", {3, 3});
  game.dice.script("to_hit", {1});
  game.begin();
  game.order(move({ash}, 22, 10));
  game.order(shoot({ash}, birch));
  game.end_card();
  game.end_card();
  EXPECT_EQ(game.bonus(charge({ash}, birch), "Birch"), 0);
  game.cards({2});
  game.order(charge({ash}, birch));
  EXPECT_SAID(game, "Ash rolled 3, Birch 3.");
}

TEST(Ashore, A19_AdvantagesAddUpOnlyByOption) {
  for (const bool stack : {false, true}) {
    AshoreTable game{{{red, 15, 10}, {blue, 23, 10, {}, "character.picked = true"}},
                     {.features = hill, .settings = {stack ? "advantages_stack=true" : "advantages_stack=false"}}};
    game.begin();
    EXPECT_EQ(game.bonus(charge({ash}, birch), "Birch"), stack ? 2 : 1);
  }
}

TEST(Ashore, A20_ADieDecidesWhetherTheCrewFollowsWithFuryWithoutItOrNotAtAll) {
  for (int face = 1; face <= 6; ++face) {
    SCOPED_TRACE(face);
    AshoreTable game{before_a_charge};
    game.standing_order(blue, "return_fire", Standing::ask);
    game.dice.script("fury", {face});
    game.dice.otherwise("brawl", 1);
    game.dice.otherwise("hero", 3);
    game.dice.otherwise("dogs", face <= 3 ? 4 : 3);
    game.cards({0});
    game.dice.otherwise("card", 1);
    game.begin();
    game.order(speak(game.dog(1, 0), "At them!"));
    EXPECT_SAID(game, "A20 Ash calls on Pirate Fury: “At them!”");
    EXPECT_EQ(game.has_badge(game.dog(0, 0), badges::fury), face <= 3);
    EXPECT_EQ(game.at(game.dog(0, 0)) == at(15, 12), face == 6);
    EXPECT_GT(game.at(ash).x, 18_in);
  }
}

TEST(Ashore, A20_ACrewThatWatchesMayJoinOnlyOnItsNextCard) {
  AshoreTable game{before_a_charge};
  game.dice.script("fury", {6});
  game.dice.script("hero", {3});
  game.dice.script("dogs", {3, 3, 3});
  game.begin();
  game.order(speak(game.dog(1, 0)));
  EXPECT_TRUE(cites(game.refusal(charge(game.dogs(0), game.dog(1, 0))), "A20"));
  game.end_card();
  EXPECT_TRUE(game.allows(charge(game.dogs(0), game.dog(1, 0))));
  EXPECT_EQ(game.refusal(speak(game.dog(1, 0))), "This crew has already had its speech in this fight. (A20)");
}

TEST(Ashore, A20_ASpeechNeedsAnEnemyWithinTheCharactersReach) {
  AshoreTable game{before_a_charge};
  game.dice.script("move", {1, 1, 1});
  game.begin();
  EXPECT_FALSE(game.offers(verbs::speak));
  EXPECT_FALSE(game.allows(speak(game.dog(1, 0))));
}

TEST(Ashore, A20_TheSpeechComesBeforeAnyChargeOnTheCard) {
  AshoreTable game{before_a_charge};
  game.dice.otherwise("brawl", 1);
  game.begin();
  game.order(charge({game.dog(0, 0)}, game.dog(1, 1)));
  EXPECT_FALSE(game.offers(verbs::speak));
  EXPECT_EQ(game.refusal(speak(game.dog(1, 0))), "The speech must come before any charge on this card. (A20)");
  game.end_card();
  EXPECT_TRUE(game.allows(speak(game.dog(1, 0))));
}

TEST(Ashore, A20_ASpeechNeedsPiratesToHearIt) {
  const auto refusal_for = [](const CrewAt& crew) {
    AshoreTable game{{crew, {blue, 25, 10}}};
    game.begin();
    EXPECT_EQ(game.offers(verbs::speak), game.allows(speak(birch)));
    return game.refusal(speak(birch));
  };
  EXPECT_EQ(refusal_for({red, 20, 10, {{7, 10}}}), "");
  EXPECT_TRUE(cites(refusal_for({red, 20, 10, {{6.999, 10}}}), "A20"));
  EXPECT_TRUE(cites(refusal_for({red, 20, 10}), "A20"));
  EXPECT_EQ(refusal_for({red, 20, 10, {{18, 10}}, "troops = 'soldiers'"}), "Soldiers do not feel Pirate Fury. (A20)");
}

std::string verdict_of(const std::vector<std::string>& votes, const std::vector<std::string>& settings = {}) {
  AshoreTable game{{{red, 15, 10, {{14, 12}}}, {blue, 20, 10}, {gold, 50, 50}, {SideId{3}, 50, 40}},
                   {.settings = settings}};
  for (std::size_t side = 0; side <= votes.size(); ++side) game.seat_person(SideId{side});
  game.dice.otherwise("fury", 4);
  game.dice.otherwise("duel", 3);
  game.dice.otherwise("card", 2);
  game.cards({0});
  game.begin();
  game.order(speak(birch));
  if (game.said("rolled 4. The crew")) return "a die";
  EXPECT_EQ(game.waiting_for().size(), votes.size());
  for (std::size_t i = 0; i < votes.size(); ++i) {
    game.save_and_reload();
    game.order({.side = SideId{i + 1}, .verb = verbs::vote, .choice = votes[i]});
  }
  if (game.said("follows with Pirate Fury")) return "fury";
  return game.said("go in alone") ? "watch" : "follow";
}

TEST(Ashore, A20_TheMiddleVoteCountsAndASplitGoesToTheKinder) {
  EXPECT_EQ(verdict_of({"watch", "fury", "follow"}), "follow");
  EXPECT_EQ(verdict_of({"watch", "fury", "watch"}), "watch");
  EXPECT_EQ(verdict_of({"watch", "fury"}), "fury");
  EXPECT_EQ(verdict_of({"watch", "follow"}), "follow");
}

TEST(Ashore, A20_OneOtherPersonVotesOnlyByOption) {
  EXPECT_EQ(verdict_of({"watch"}), "a die");
  EXPECT_EQ(verdict_of({"watch"}, {"fury_vote=always"}), "watch");
  EXPECT_EQ(verdict_of({}, {"fury_vote=always"}), "a die");
  EXPECT_EQ(verdict_of({"watch", "watch"}, {"fury_vote=never"}), "a die");
}

/// Ash, in Fury, duels with Birch while a dog of each brawls.
void fight_in_fury(AshoreTable& game, const std::vector<int>& brawl) {
  game.dice.script("fury", {1});
  game.dice.script("brawl", brawl);
  game.dice.script("duel", {3, 4});
  game.dice.otherwise("nerve", 5);
  game.cards({0});
  game.dice.otherwise("card", 2);
  game.begin();
  game.order(speak(birch));
}

const std::vector<CrewAt> two_a_side{{red, 20, 10, {{20, 11}}}, {blue, 21, 10, {{21, 11}}}, {blue, 50, 50}};

TEST(Ashore, A21_FuryLastsThroughARoundThatIsNotLost) {
  AshoreTable game{two_a_side};
  fight_in_fury(game, {5, 1});
  EXPECT_SAID(game, "rolled 5, scoring 6 (Pirate Fury +1). 1 kill.");
  EXPECT_SAID(game, "Duel: Ash rolled 3 (Pirate Fury +1), Birch 4.");
  EXPECT_TRUE(game.has_badge(ash, badges::fury));
}

TEST(Ashore, A21_OneLostRoundCancelsFury) {
  AshoreTable game{two_a_side};
  fight_in_fury(game, {1, 6});
  EXPECT_FALSE(game.has_badge(ash, badges::fury));
  EXPECT_SAID(game, "A21 The Fury goes out of Ash’s crew: it lost the round.");
}

TEST(Ashore, A21_TheEndOfTheFightCancelsFury) {
  AshoreTable game{{{red, 20, 10, {{7.5, 10}}}, {blue, 27, 10, {{21, 10}}}}};
  game.dice.script("fury", {1});
  game.dice.script("hero", {3});
  game.dice.script("dogs", {3});
  game.dice.script("nerve", {5});
  game.begin();
  game.order(speak(game.dog(1, 0)));
  EXPECT_SAID(game, "the fight is over");
  EXPECT_FALSE(game.has_badge(ash, badges::fury));
}

}  // namespace
}  // namespace grapeshot::ashore

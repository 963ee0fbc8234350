#include <gmock/gmock.h>

#include "games/ashore/ashore_table.hpp"
#include "support/real_table.hpp"

namespace grapeshot::ashore {
namespace {

/// The crews are set out far apart, which must not matter.
class AshoreAtATable : public testing::Test {
 protected:
  AshoreAtATable() { game.begin_at_real_table(); }

  /// Ash's two dogs against Birch's three, with no Characters and no shots first.
  void brawl(const std::vector<int>& faces) {
    game.dice.script("brawl", faces);
    tell(game, "Fight", {{"attackers", "musketman,sailor"}, {"defenders", "sailor,sailor,musketman"}, {"charge", "0"}});
  }

  AshoreTable game{{{red, 5, 5, {{6.5, 5, "", "musketman"}, {8, 5}}},
                    {blue, 50, 50, {{52, 50}, {54, 50}, {56, 50, "", "musketman"}}}},
                   {.toml = "[[things]]\nname = 'the chest'\nat = [30, 30]\n"
                            "[[objectives]]\nkind = 'carry'\nthing = 'the chest'\nedge = 'north'\npoints = 7"}};
};

TEST_F(AshoreAtATable, A11_EachShooterHasHisRangeAndThePlayersSayWhoFalls) {
  game.dice.script("to_hit", {4, 6});
  game.dice.script("effect", {4});
  const Answers ranges{{"range", "4"}, {"farther", "musketman"}, {"range_beyond_4000", "15"}};
  tell(game, "Shoot", ranges);
  EXPECT_SAID(game, "Ash fires a pistol at Birch’s crew, within 4\": needs 5 (short range), rolled 4, miss");
  EXPECT_SAID(game, "a musket at Birch’s crew, within 15\": needs 6 (long range), rolled 6, hit");
  tell(game, "Go on", {{"killed", "musketman"}});
  EXPECT_FALSE(game.on_table(game.dog(1, 2)));
  EXPECT_TRUE(game.on_table(game.dog(1, 0)));
  EXPECT_EQ(picks_for(game, "Shoot back", "who"), std::vector<std::string>{"Birch"});
}

TEST_F(AshoreAtATable, A25_AChitIsKeptAndCountsInTheNextFight) {
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {6});
  game.chit("wounded -2");
  tell(game, "Shoot", {{"who", "Ash"}, {"range", "8"}});
  tell(game, "Hold fire");
  EXPECT_EQ(game.bonus(filled(game, "Fight"), "Birch"), -2);
  EXPECT_EQ(game.bonus(filled(game, "Fight", {{"building", "1"}}), "Birch"), -1);
}

TEST_F(AshoreAtATable, A9_OnlyThoseNamedReload) {
  game.dice.otherwise("to_hit", 1);
  tell(game, "Shoot", {{"range", "4"}});
  tell(game, "Hold fire");
  tell(game, "End the card", {{"reload", "Ash’s musketman"}});
  EXPECT_TRUE(game.is_empty(ash));
  EXPECT_FALSE(game.is_empty(game.dog(0, 0)));
}

TEST_F(AshoreAtATable, A22_APanickedCrewRunsAndThePlayersSayWhoLeaves) {
  brawl({6, 5, 1, 1, 1});
  game.dice.script("nerve", {1});
  game.dice.script("run", {1, 2, 3, 2, 3, 4});
  tell(game, "Go on", {{"defenders_killed", "musketman"}});
  EXPECT_SAID(game, "straight back 6\"");
  tell(game, "Go on", {{"present", "1"}});
  EXPECT_SAID(game, "run 6\" from the enemy");
  game.cards({1, 0});
  game.dice.script("rally", {2});
  tell(game, "End the card");
  EXPECT_SAID(game, "runs 9\" for the edge");
  tell(game, "Go on", {{"gone", "sailor"}});
  EXPECT_SAID(game, "loses 1 figure off the table");
  EXPECT_FALSE(game.outcome());
}

TEST_F(AshoreAtATable, A22_ThePlayersSayWhetherTheCharacterIsNearTheFight) {
  brawl({6, 1, 1, 1, 1});
  tell(game, "Go on", {{"defenders_killed", "musketman"}});
  tell(game, "Go on", {{"present", "0"}});
  EXPECT_SAID(game, "Move 2 figures of Birch’s crew straight back 6\"");
  EXPECT_NOT_SAID(game, "Nerve of");
}

TEST_F(AshoreAtATable, A4_ThePlayersSayWhenACrewFiresUnprovoked) {
  game.dice.script("to_hit", {1});
  tell(game, "Enemy fire", {{"who", "musketman"}, {"range", "15"}});
  EXPECT_TRUE(game.is_empty(game.dog(1, 2)));
  EXPECT_FALSE(is_offered(game, "Enemy fire"));
  EXPECT_TRUE(is_offered(game, "End the card"));
}

TEST_F(AshoreAtATable, A20_ThereIsNoSpeechAfterACharge) {
  EXPECT_TRUE(is_offered(game, "Pirate Fury"));
  game.dice.script("brawl", {1, 1});
  tell(game, "Fight", {{"attackers", "sailor"}, {"defenders", "sailor"}, {"charge", "1"}});
  tell(game, "Hold fire");
  EXPECT_FALSE(is_offered(game, "Pirate Fury"));
}

TEST_F(AshoreAtATable, A16_ADuellistWithNoRoomDrawsAChit) {
  game.dice.script("duel", {4, 2});
  tell(game, "Fight", {{"attackers", "Ash"}, {"defenders", "Birch"}, {"charge", "0"}});
  game.chit("killed");
  game.dice.script("leaderless", {5});
  game.dice.script("nerve", {5});
  tell(game, "There is no room");
  tell(game, "Go on", {{"heir", "musketman"}});
  tell(game, "Go on", {{"present", "1"}});
  EXPECT_TRUE(game.figure(game.dog(1, 2)).leader);
}

TEST_F(AshoreAtATable, A2_TheJokerEndsTheRound) {
  game.cards({game.joker(), 1});
  tell(game, "End the card");
  EXPECT_EQ(game.scene().round, 2);
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
}

TEST_F(AshoreAtATable, T15_AThingIsPickedUpAndCarriedOffWhenThePlayersSay) {
  tell(game, "Pick up the chest", {{"who", "sailor"}});
  EXPECT_THAT(game.prompt().text, testing::HasSubstr("sailor has 8\""));
  tell(game, "Carry off the chest");
  EXPECT_EQ(game.scene().scores.at(0).points, 7);
}

}  // namespace
}  // namespace grapeshot::ashore

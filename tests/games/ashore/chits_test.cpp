#include <set>

#include "games/ashore/ashore_table.hpp"
#include "rules/scenario.hpp"

namespace grapeshot::ashore {
namespace {

/// Ash has shot Birch, who drew these chits, and the next cards are Birch's.
class Wounded : public AshoreTable {
 public:
  explicit Wounded(const std::vector<std::string>& chits, const Extras& extras = {})
      : AshoreTable{{{red, 10, 30, {{10, 32, "volley"}}}, {blue, 14, 30, {{24, 30}}}}, extras} {
    std::vector<int> faces(7, 1);
    std::fill_n(faces.begin(), chits.size(), 6);
    dice.script("to_hit", faces);
    dice.script("effect", std::vector<int>(chits.size(), 6));
    for (const std::string& effect : chits) chit(effect);
    cards({0});
    dice.otherwise("card", 1);
  }

  void play() {
    begin();
    order(shoot({dog(0, 0)}, birch));
  }

  void play_to_his_card() {
    play();
    end_card();
  }

  int his_bonus() const { return bonus(charge({birch}, ash), "Birch"); }
  Point his_farthest() const { return preview(move({birch}, 14, 59)).ghosts.at(0).path.back(); }
};

TEST(Ashore, A25_TheHatHoldsTheTwentyFivePrintedChitsEachWithALineOfItsOwn) {
  const AshoreTable game{{{red, 10, 10}, {blue, 50, 50}}};
  const Value document = game.scenario().document();
  std::map<std::string, int> effects;
  std::set<std::string> lines;
  for (const Value& chit : *document.find("tables")->find("chits")->as<Value::List>()) {
    ++effects[*chit.find("effect")->as<std::string>() + " " + print_json(*chit.find("combat"))];
    lines.insert(*chit.find("line")->as<std::string>());
  }
  const std::map<std::string, int> printed{
      {"killed 0", 4},      {"out 0", 2},      {"mortal 0", 1},      {"groaning -1", 1}, {"lamed -1", 2},
      {"wounded -2", 1},    {"wounded -1", 2}, {"unconscious 0", 1}, {"limping 0", 1},   {"for_a_turn 1", 2},
      {"for_a_turn -1", 1}, {"doubtful 0", 1}, {"strike_back 0", 1}, {"withdraws 0", 1}, {"nothing 0", 4}};
  EXPECT_EQ(effects, printed);
  EXPECT_EQ(lines.size(), 25U);
}

TEST(Ashore, A25_KilledOrOutHeLeavesTheTable) {
  for (const std::string effect : {"killed", "out"}) {
    Wounded game{{effect}};
    game.dice.script("leaderless", {6});
    game.play();
    EXPECT_FALSE(game.on_table(birch));
    EXPECT_SAID(game, effect == "out" ? "Birch is out of the game." : "Birch is dead.");
  }
}

TEST(Ashore, A25_AChitGoesBackInAndEffectsAddUp) {
  Wounded game{{"wounded -2", "wounded -2", "wounded -1"}};
  game.play_to_his_card();
  EXPECT_EQ(game.his_bonus(), -5);
}

TEST(Ashore, A25_ByOptionADrawnChitStaysOut) {
  Wounded game{{"wounded -2", "wounded -2"}, {.settings = {"chits_replaced=false"}}};
  EXPECT_THROW(game.play(), std::logic_error) << "there is only one such chit";
}

TEST(Ashore, A19_WoundsComeOnTopOfAnAdvantage) {
  Wounded game{{"for_a_turn +1"}, {.settings = {"roles.captain.picked=true"}}};
  game.play_to_his_card();
  EXPECT_EQ(game.his_bonus(), 2);
}

TEST(Ashore, A25_AMortalWoundKillsOnAOneOnEachOfHisCards) {
  Wounded game{{"mortal"}, {.toml = "[[objectives]]\nkind = 'put_out'\npoints = 1\nleader_points = 3"}};
  game.dice.script("mortal", {2, 1});
  game.dice.script("leaderless", {6});
  game.play_to_his_card();
  EXPECT_TRUE(game.allows(move({birch}, 14, 35)));
  game.end_card();
  EXPECT_FALSE(game.on_table(birch));
  EXPECT_EQ(game.scene().scores[0].points, 3);
}

TEST(Ashore, A25_GroaningPutsHisCrewAtMinusOne) {
  Wounded game{{"groaning -1"}};
  game.dice.script("mortal", {2});
  game.dice.script("move", {6, 6, 6});
  game.dice.script("move", {6, 6, 6});
  game.play_to_his_card();
  EXPECT_EQ(game.bonus(charge({game.dog(1, 0)}, ash), "1 dog"), -1);
}

TEST(Ashore, A25_LamedHeMovesHalfAndFightsAtMinusOne) {
  Wounded game{{"lamed -1"}};
  game.play_to_his_card();
  EXPECT_EQ(game.his_farthest(), at(14, 36));
  EXPECT_EQ(game.his_bonus(), -1);
}

TEST(Ashore, A25_LimpingHeLosesTheHighestDie) {
  Wounded game{{"limping"}};
  game.dice.script("move", {4, 4, 4, 2, 6, 3});
  game.play_to_his_card();
  EXPECT_EQ(game.his_farthest(), at(14, 35));
}

TEST(Ashore, A25_ForATurnLastsThroughTheCrewsNextCard) {
  for (const int combat : {1, -1}) {
    Wounded game{{combat == 1 ? "for_a_turn +1" : "for_a_turn -1"}};
    game.play_to_his_card();
    EXPECT_EQ(game.his_bonus(), combat);
    game.end_card();
    EXPECT_EQ(game.his_bonus(), 0);
  }
}

TEST(Ashore, A25_UnconsciousHeDoesNothingAndCannotBeFoughtForATurn) {
  Wounded game{{"unconscious"}};
  game.play();
  EXPECT_FALSE(game.allows(charge({ash}, birch)));
  game.end_card();
  EXPECT_EQ(game.refusal(move({birch}, 14, 35)), "Birch is unconscious. (A25)");
  game.end_card();
  EXPECT_TRUE(game.allows(move({birch}, 14, 35)));
}

TEST(Ashore, A25_ADoubtfulWoundKillsInADiceOfTurnsOnAOne) {
  Wounded game{{"doubtful"}};
  game.dice.script("wound", {1});
  game.dice.script("turns_left", {2});
  game.dice.script("leaderless", {6});
  game.play_to_his_card();
  game.end_card();
  EXPECT_TRUE(game.on_table(birch));
  game.end_card();
  EXPECT_FALSE(game.on_table(birch));
}

TEST(Ashore, A25_ADoubtfulWoundIsOtherwiseNothing) {
  Wounded game{{"doubtful"}};
  game.dice.script("wound", {2});
  game.play();
  EXPECT_FALSE(game.has_badge(birch, badges::wound));
}

TEST(Ashore, A25_AChitCanEarnAShotBackEvenAcrossASave) {
  Wounded game{{"strike_back"}};
  game.standing_order(blue, "return_fire", Standing::ask);
  game.play();
  game.save_and_reload();
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  game.dice.script("to_hit", {1});
  game.order(shoot({birch}, ash));
  EXPECT_SAID(game, "A25 Birch shoots back at once.");
  EXPECT_TRUE(game.is_empty(birch));
}

TEST(Ashore, A25_InAFightTheSameChitEarnsAnotherRound) {
  AshoreTable game{{{red, 20, 10, {{12, 10}}}, {blue, 21, 10}}};
  game.dice.script("duel", {6, 1, 3, 3});
  game.chit("strike_back");
  game.begin();
  game.order(fight(birch));
  EXPECT_EQ(game.times_said("Duel:"), 2);
}

TEST(Ashore, A25_HeWithdrawsForATurnAndComesBackBesideHisCrew) {
  Wounded game{{"withdraws"}};
  game.play_to_his_card();
  EXPECT_FALSE(game.on_table(birch));
  game.order(move(game.dogs(1), 36, 30));
  EXPECT_EQ(game.at(game.dog(1, 0)), at(36, 30));
  EXPECT_LE(distance(game.at(birch), at(36, 30)), 1.5_in);
}

TEST(Ashore, A25_HisWoundsAreShownOnHimAndNotOnHisDogs) {
  Wounded game{{"wounded -2", "lamed -1"}};
  game.play();
  EXPECT_TRUE(game.has_badge(birch, badges::wound));
  EXPECT_TRUE(game.figure(game.dog(1, 0)).badges.empty());
  EXPECT_EQ(game.scene().groups.at(1).notes, std::vector<std::string>{"3 cards still in the deck"});
}

TEST(Ashore, A25_AHitOnACharacterWhoHasFallenIsLostAndTheLogSaysWhy) {
  AshoreTable game{{{red, 10, 30, {{10, 32, "swivel"}}}, {blue, 14, 30, {{24, 30}}}}};
  game.dice.script("to_hit", {6, 6, 1});
  game.dice.script("effect", {6, 6});
  game.chit("killed");
  game.dice.script("leaderless", {6});
  game.begin();
  game.order(shoot(game.dogs(0), birch));
  EXPECT_SAID(game, "A25 A hit on Birch is lost: already off the table.");
}

}  // namespace
}  // namespace grapeshot::ashore

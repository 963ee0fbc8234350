#include <gmock/gmock.h>

#include "games/morvalistan/veldt.hpp"
#include "support/real_table.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Everything is set out far from everything else, which must not matter.
class MorvalistanAtATable : public testing::Test {
 protected:
  static std::string toml() {
    Veldt veldt;
    veldt.add(red, "Rifle", 2, 2, R"(firearms = ["rifle"])", 2);
    veldt.add(red, "Nurse", 2, 20, R"(traits = ["healer"])");
    veldt.add(blue, "Spear", 55, 45, R"(blades = ["spear"])", 3);
    veldt.add_folk("Villager", 30, 40);
    veldt.add_building("the hut", 30, 10);
    return veldt.toml();
  }

  MorvalistanAtATable() {
    game.dice.otherwise("initiative", 5);
    game.begin_at_real_table();
  }

  GameTable game{toml()};
};

TEST_F(MorvalistanAtATable, C41_AVolleyTurnsToAComradeAndTheRowTestsItsMorale) {
  go_on_until(game, "Shoot");
  game.dice.script("to_hit", {8, 7});
  game.dice.script("damage", {10});
  const std::string medium = picks_for(game, "Shoot", "range", {{"target", "Spear"}}).at(1);
  tell(game, "Shoot", {{"target", "Spear"}, {"range", medium}, {"cover", "1"}});
  EXPECT_SAID(game, "(medium range): needs 8 (cover −1), rolled 8, hit");
  EXPECT_SAID(game, "Rifle 2 shoots at Spear 2");
  game.dice.script("morale", {3});
  tell(game, "End melee");
  EXPECT_SAID(game, "Move Spear 2 and 1 more 5\" away from the nearest enemy");
}

TEST_F(MorvalistanAtATable, C2_WhoRanDoesNotShoot) {
  tell(game, "Run or hurry", {{"who", "Rifle 1"}, {"pace", "Run"}});
  go_on_until(game, "Shoot");
  game.dice.script("to_hit", {1});
  tell(game, "Shoot", {{"target", "Spear"}, {"range", "Up to"}});
  EXPECT_SAID(game, "Rifle 2 shoots");
  EXPECT_NOT_SAID(game, "Rifle 1 shoots");
}

TEST_F(MorvalistanAtATable, C12_OnlyAPairsFirstRoundHasItsBonus) {
  const Answers pair{{"who", "Spear"}, {"target", "Nurse"}};
  const auto bonus = [&] {
    go_on_until(game, "Fight a pair");
    int sum = 0;
    const Preview preview = game.preview(filled(game, "Fight a pair", pair));
    for (const Modifier& modifier : preview.lines.at(0).modifiers) sum += modifier.amount;
    return sum;
  };
  EXPECT_EQ(bonus(), 1);
  game.dice.script("melee", {2, 5});
  tell(game, "Fight a pair", pair);
  tell(game, "End melee");
  EXPECT_EQ(bonus(), -1);
}

TEST_F(MorvalistanAtATable, C26_ACorneredVillagerIsTakenAndRunsIfLeftUnguarded) {
  go_on_until(game, "Fight a pair");
  tell(game, "Fight a pair", {{"who", "Rifle"}, {"target", "Villager"}, {"cornered_0", "1"}});
  EXPECT_TRUE(game.has_badge(FigureId{6}, badges::captive));
  go_on_until(game, "Check some");
  game.dice.script("escape_run", {4});
  tell(game, "Check some", {{"escorts", "0"}});
  EXPECT_SAID(game, "6\" away from the nearest captor");
}

TEST_F(MorvalistanAtATable, C45_AFireIsKeptAndItsRuinFallsOnThoseInsideWhoCanThenBeHealed) {
  tell(game, "Set a task", {{"work", "ire"}, {"who", "Nurse"}});
  game.dice.script("set_fire", {6});
  go_on_until(game, "End melee");
  tell(game, "End melee");
  go_on_until(game, "End melee");
  game.dice.script("fire", {6});
  game.dice.script("fight_fire", {1});
  tell(game, "End melee");
  game.dice.script("damage", {2});
  tell(game, "Go on", {{"who", "Rifle 2"}});
  EXPECT_TRUE(game.has_badge(FigureId{1}, badges::wound));

  go_on_until(game, "Heal");
  tell(game, "Heal");
  game.dice.script("heal", {6});
  go_on_until(game, "End melee");
  tell(game, "End melee");
  EXPECT_FALSE(game.has_badge(FigureId{1}, badges::wound));
}

TEST(Morvalistan, C35_ARealTableIsAskedWhichOfTheRescuedHaveNoEscort) {
  Veldt veldt;
  veldt.add(red, "Rifle", 2, 2, rifle);
  veldt.add_folk("Prisoner", 4, 2, R"(held_by = "Red")", 2);
  veldt.add_aim(red, "free", 40, R"(roles = ["prisoner"])");
  GameTable game{veldt.toml(), {"rounds=1"}};
  game.dice.otherwise("initiative", 5);
  game.begin_at_real_table();
  go_on_until(game, "Go on");
  EXPECT_EQ(game.scene().scores.at(0).points, 40);
  tell(game, "Go on", {{"who", "Prisoner 2"}});
  EXPECT_SAID(game, "Victory to Red");
  EXPECT_EQ(game.scene().scores.at(0).points, 20);
}

TEST(MorvalistanGunAtATable, C10_ItKeepsTheRunningTotalAndSparesItsOwn) {
  Veldt veldt;
  veldt.add(red, "Scout", 2, 2);
  veldt.add(blue, "Spear", 55, 45, "wound_on = 10");
  veldt.add_river();
  veldt.add_vessel(red, "steamer", 10, 25);
  veldt.add_aboard(red, "Gunner", "", 2);
  veldt.add_gun_aboard("gatling");
  GameTable game{veldt.toml()};
  game.dice.otherwise("initiative", 5);
  game.dice.otherwise("burst", 3);
  game.dice.otherwise("damage", 1);
  game.begin_at_real_table();
  const Answers answers{{"loading", "2 bursts"}, {"target", "Spear"}, {"range", "Up to"}};
  go_on_until(game, "Fire a gun");
  tell(game, "Fire a gun", answers);
  EXPECT_SAID(game, "It has fired 2 of its 4 bursts.");
  go_on_until(game, "Fire a gun");
  Answers reckless = answers;
  reckless["near"] = "Scout";
  EXPECT_THAT(game.refusal(filled(game, "Fire a gun", reckless)), HasSubstr("might hit Scout"));
  tell(game, "Fire a gun", answers);
  EXPECT_SAID(game, "It is reloading until turn 4.");
}

}  // namespace
}  // namespace grapeshot::morvalistan

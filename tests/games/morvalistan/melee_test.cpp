#include "games/morvalistan/veldt.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Two who are three inches apart.
struct Foes {
  Veldt veldt;
  FigureId ours, theirs;

  Foes(const std::string& our_keys, const std::string& their_keys)
      : ours{veldt.add(red, "Ours", 10, 10, our_keys)}, theirs{veldt.add(blue, "Theirs", 14, 10, their_keys)} {}

  void fight(Expedition& game, int our_face, int their_face) const {
    game.until_moving(red);
    if (game.scene().contacts.empty()) game.order(charge({ours}, theirs));
    game.dice.script("melee", {our_face, their_face});
    game.finish_turn();
  }
};

TEST(Morvalistan, C12_TheMarginIsTheDamageAndTheFirstRoundHasItsBonus) {
  const Foes foes{R"(blades = ["sword"], melee = 2)", R"(blades = ["spear"])"};
  Expedition game{foes.veldt};
  foes.fight(game, 3, 5);
  EXPECT_SAID(
      game,
      "Ours, with 3 + 3 (skill +2, first round +1), is level with Theirs, with 5 + 1 (weapon −1, first round +2).");
  game.until_moving(red);
  EXPECT_THAT(game.refusal(move({foes.ours}, 2, 2)), HasSubstr("is in melee"));
  foes.fight(game, 4, 5);
  EXPECT_SAID(game, "Ours, with 4 + 2 (skill +2), beats Theirs, with 5 − 1 (weapon −1): 2 damage, sword.");
  foes.fight(game, 1, 6);
  EXPECT_SAID(game, "Ours, with 1 + 2 (skill +2), is level with Theirs, with 6 − 3 (weapon −1, wounded −2).");
}

TEST(Morvalistan, C12_UnpairedFriendsAddOneEachUpToThree) {
  Veldt veldt;
  const FigureId mob = veldt.add(red, "Mob", 10, 10, sword, 5);
  const FigureId lone = veldt.add(blue, "Lone", 15, 10, sword);
  Expedition game{veldt};
  game.order(charge(row_of(mob, 5), lone));
  ASSERT_EQ(game.scene().contacts.size(), 5U);
  game.dice.script("melee", {1, 4});
  game.finish_turn();
  EXPECT_SAID(game, "with 1 + 4 (first round +1, friends +3), is level with Lone, with 4 + 1 (first round +1).");
}

TEST(Morvalistan, C13_EachWeaponHasItsNumbers) {
  for (const auto& [keys, roll, damage] :
       {std::tuple{R"(blades = ["knobkerry"])", "9 + 2 (weapon +1, first round +1)",
                   "7 damage, knobkerry (margin 8 − 1"},
        std::tuple{R"(blades = ["dagger"])", "9 − 1 (weapon −1)", "4 damage, dagger (margin 5 − 1"},
        std::tuple{R"(firearms = ["pistol"])", "9 − 1 (weapon −1)", "4 damage, dagger (margin 5 − 1"},
        std::tuple{"", "9 − 2 (weapon −2)", "2 damage, bare hands (margin 4 − 2"}}) {
    const Foes foes{keys, ""};
    Expedition game{foes.veldt};
    foes.fight(game, 9, 5);
    EXPECT_SAID(game, std::string{roll} + ", beats Theirs, with 5 − 2 (weapon −2): " + damage);
  }
}

TEST(Morvalistan, C12_AWinThatDoesNoHarmSaysWhy) {
  const Foes foes{sword, R"(blades = ["sword"], wound_on = 3)"};
  Expedition game{foes.veldt};
  foes.fight(game, 7, 5);
  EXPECT_SAID(game, "2 damage, sword, and it takes 3 to wound.");
}

TEST(Morvalistan, C13_AKnobkerrysWinByTwoCostsTheLoserATurn) {
  const Foes foes{R"(blades = ["knobkerry"])", R"(blades = ["sword"], wound_on = 5)"};
  Expedition game{foes.veldt};
  foes.fight(game, 6, 5);
  EXPECT_TRUE(game.has_badge(foes.theirs, badges::stunned));
  foes.fight(game, 1, 10);
  EXPECT_SAID(game, "Theirs, with 10, holds off Ours, with 1 + 1 (weapon +1), but is in no state to strike.");
  foes.fight(game, 1, 10);
  EXPECT_FALSE(game.on_table(foes.ours));
}

TEST(Morvalistan, C9_AShieldStopsABlow) {
  const Foes foes{sword, "shield = 4"};
  Expedition game{foes.veldt};
  game.dice.script("shield", {4});
  foes.fight(game, 10, 1);
  EXPECT_SAID(game, "it saves Theirs");
  EXPECT_TRUE(game.figure(foes.theirs).badges.empty());
}

/// A Blue row of four, which loses one to a rifle in the first turn.
struct ShakenRow {
  Veldt veldt;
  FigureId shooter = veldt.add(red, "Shooter", 5, 10, rifle);
  FigureId first;

  explicit ShakenRow(const std::string& keys = "") : first{veldt.add(blue, "Man", 15, 10, keys, 4)} {}

  FigureId survivor() const { return row_of(first, 4).back(); }
  void lose_one(Expedition& game, const std::vector<int>& morale) const {
    game.dice.script("morale", morale);
    game.shoot_for(shooter, first, 10);
  }
};

TEST(Morvalistan, C14_ARowHoldsFallsBackOrFlees) {
  for (const auto& [face, words] : {std::pair{5, "needs 4, rolled 5 − 1 (losses −1), holds"},
                                    std::pair{4, "needs 4, rolled 4 − 1 (losses −1), falls back"},
                                    std::pair{2, "needs 4, rolled 2 − 1 (losses −1), falls back"},
                                    std::pair{1, "needs 4, rolled 1 − 1 (losses −1), flees"}}) {
    const ShakenRow row;
    Expedition game{row.veldt};
    const Point before = game.at(row.survivor());
    row.lose_one(game, {face});
    EXPECT_SAID(game, words);
    EXPECT_EQ(game.at(row.survivor()).x > before.x + 3_in, face < 5);
  }
}

TEST(Morvalistan, C14_StatusAndALeaderCount) {
  ShakenRow row{R"(status = "veteran")"};
  row.veldt.add(blue, "Leader", 20, 10, R"(rank = "leader")");
  Expedition game{row.veldt};
  row.lose_one(game, {2});
  EXPECT_SAID(game, "rolled 2 + 2 (status +2, a leader near +1, losses −1), holds");
}

TEST(Morvalistan, C14_TheFleeingTakeNoOrdersUntilTheyRally) {
  const ShakenRow row;
  Expedition game{row.veldt};
  row.lose_one(game, {1});
  const Point fled = game.at(row.survivor());
  game.until_moving(blue);
  EXPECT_GT(game.at(row.survivor()).x, fled.x + 3_in);
  EXPECT_THAT(game.refusal(move({row.survivor()}, 5, 5)), HasSubstr("is fleeing"));
  game.dice.script("rally", {4, 5});
  game.next_turn(blue);
  EXPECT_FALSE(game.allows(move({row.survivor()}, 5, 5)));
  game.next_turn(blue);
  EXPECT_TRUE(game.allows(move({row.survivor()}, 5, 5)));
}

TEST(Morvalistan, C15_AProfessionalAddsOneAndTheRuthlessGiveASecondTry) {
  ShakenRow row;
  row.veldt.add(blue, "Martinet", 20, 10, R"(traits = ["professional", "ruthless"])");
  Expedition game{row.veldt};
  row.lose_one(game, {3, 4});
  EXPECT_SAID(game, "rolled 3, 4 (a second try) (a professional near +1, losses −1), holds");
}

TEST(Morvalistan, C15_TheObstinateNeverGiveGroundAndACowardNeverCloses) {
  const ShakenRow row{R"(traits = ["obstinate"])"};
  Expedition game{row.veldt};
  row.lose_one(game, {});
  EXPECT_SAID(game, "too obstinate");
  EXPECT_NOT_SAID(game, "Morale");

  const Foes foes{R"(traits = ["coward"])", ""};
  EXPECT_THAT(Expedition{foes.veldt}.refusal(charge({foes.ours}, foes.theirs)), HasSubstr("is a coward"));
}

TEST(Morvalistan, C25_ACorneredLoserIsCapturedOrHarmedByStandingOrder) {
  for (const Standing answer : {Standing::always, Standing::never}) {
    Foes foes{sword, sword};
    const FigureId second = foes.veldt.add(red, "Second", 10, 12, sword);
    Expedition game{foes.veldt};
    game.standing_order(red, "capture", answer);
    game.order(charge({foes.ours, second}, foes.theirs));
    foes.fight(game, 5, 3);
    EXPECT_TRUE(game.has_badge(foes.theirs, answer == Standing::always ? badges::captive : badges::wound))
        << game.log();
  }
}

TEST(Morvalistan, C25_AHiddenFigureSeesTheOddsOfChargingOneWhoTakesCaptives) {
  Veldt veldt;
  veldt.add_ground("woods", 14, 0, 30, 30);
  const FigureId lurker = veldt.add(red, "Lurker", 17.5, 10, R"(blades = ["sword"], traits = ["hidden"])");
  const FigureId scout = veldt.add(blue, "Scout", 13, 10, sword);
  Expedition game{veldt};
  game.standing_order(blue, "capture", Standing::always);
  EXPECT_THAT(game.preview(charge({lurker}, scout)).chances, testing::Not(testing::IsEmpty()));
}

TEST(Morvalistan, C25_OneWithRoomToStepBackIsNotCornered) {
  for (const bool has_room : {true, false}) {
    Foes foes{sword, sword};
    if (!has_room) foes.veldt.add_ground("rock", 14.8, 0, 20, 20);
    Expedition game{foes.veldt};
    game.standing_order(red, "capture", Standing::always);
    foes.fight(game, 5, 3);
    EXPECT_EQ(game.has_badge(foes.theirs, badges::captive), !has_room);
  }
}

}  // namespace
}  // namespace grapeshot::morvalistan

#include "games/morvalistan/veldt.hpp"

namespace grapeshot::morvalistan {
namespace {

TEST(Morvalistan, C25_SomebodyUnarmedIsCapturedOnFourWhenCaught) {
  for (const int face : {3, 4}) {
    Veldt veldt;
    const FigureId raider = veldt.add(red, "Raider", 10, 10);
    const FigureId villager = veldt.add_folk("Villager", 14, 10);
    Expedition game{veldt};
    EXPECT_DOUBLE_EQ(game.chance(charge({raider}, villager, "catch"), "Villager is captured"), 0.5);
    game.order(charge({raider}, villager, "catch"));
    game.dice.script("capture", {face});
    game.finish_turn();
    EXPECT_EQ(game.has_badge(villager, badges::captive), face == 4);
  }
}

TEST(Morvalistan, C25_ATrappedChildIsTakenWithoutARollAndItsParentToo) {
  Veldt veldt;
  const FigureIds raiders = row_of(veldt.add(red, "Raider", 10, 10, "", 2), 2);
  const FigureId parent = veldt.add_force(R"(roster = "country"
at = [30, 10]
rows = [{ name = "Villager" }, { name = "Child", at = [14, 10] }])",
                                          2);
  const FigureId child = row_of(parent, 2).back();
  Expedition game{veldt};
  game.order(charge(raiders, child, "catch"));
  game.finish_turn();
  EXPECT_TRUE(game.has_badge(child, badges::captive));
  EXPECT_TRUE(game.has_badge(parent, badges::captive));
  EXPECT_LT(distance(game.at(parent), game.at(child)), 3_in);
}

/// One Red escort in the midst of his captives.
struct Coffle {
  Veldt veldt;
  FigureIds all;

  explicit Coffle(int captives) : all{row_of(veldt.add(red, "Escort", 20, 20), captives + 1)} {
    veldt.add_folk("Captive", 20, 20, R"(held_by = "Red")", captives);
  }
};

TEST(Morvalistan, C26_FiveToAnEscortAtFourInchesNeverEscape) {
  const Coffle coffle{5};
  Expedition game{coffle.veldt};
  EXPECT_NEAR(game.moved_by(move(coffle.all, 50, 20)), 4, 0.1);
  game.finish_turn();
  EXPECT_NOT_SAID(game, "C26");
}

TEST(Morvalistan, C26_TooManyOrTooFastLetThemEscapeAndTheWorseApplies) {
  for (const auto& [captives, pace, words] :
       {std::tuple{6, "", "escapes on a 1,"}, std::tuple{7, "hurry", "escapes on 2 or less"},
        std::tuple{2, "hurry", "escapes on a 1,"}, std::tuple{6, "rush", "escapes on 2 or less"}}) {
    const Coffle coffle{captives};
    Expedition game{coffle.veldt};
    game.order(move(coffle.all, 50, 20, pace));
    game.dice.otherwise("escape", 3);
    game.finish_turn();
    EXPECT_EQ(game.times_said(words), captives) << game.log();
  }
}

TEST(Morvalistan, C26_AnEscaperRunsTwoInchesAndADieEachTurn) {
  const Coffle coffle{1};
  const FigureId captive = coffle.all.back();
  Expedition game{coffle.veldt};
  game.order(move(coffle.all, 25.7, 20, "hurry"));
  game.dice.script("escape", {1});
  game.dice.script("escape_run", {3, 1});
  game.finish_turn();
  EXPECT_SAID(game, "Captive runs off 5\"");
  EXPECT_FALSE(game.figure(captive).commander);
  game.finish_turn();
  EXPECT_SAID(game, "Captive runs off 3\"");
}

TEST(Morvalistan, C40_AnUnescortedCaptiveEscapesUnlessHeIsIndoors) {
  Veldt veldt;
  veldt.add_building("the gaol", 10, 10);
  const FigureId indoors = veldt.add_folk("Captive", 12, 12, R"(held_by = "Red")");
  const FigureId outdoors = veldt.add_folk("Captive", 30, 12, R"(held_by = "Red")");
  Expedition game{veldt};
  EXPECT_THAT(game.refusal(move({indoors}, 2, 12)), HasSubstr("without an escort"));
  game.finish_turn();
  EXPECT_TRUE(game.has_badge(indoors, badges::captive));
  EXPECT_FALSE(game.has_badge(outdoors, badges::captive));
}

TEST(Morvalistan, C40_SettlersFollowAnybodyAndVillagersOnlyTheirOwn) {
  Veldt veldt;
  const FigureId guide = veldt.add(red, "Guide", 10, 10);
  const FigureId settler = veldt.add_folk("Settler", 14, 10);
  const FigureId villager = veldt.add_folk("Villager", 5, 10);
  Expedition game{veldt};
  EXPECT_FALSE(game.allows(at_figure(verbs::free, {guide}, villager)));
  game.order(at_figure(verbs::free, {guide}, settler));
  EXPECT_NEAR(game.moved_by(move({settler}, 40, 10, "run")), 10, 0.05);
  game.finish_turn();
  EXPECT_EQ(game.figure(settler).commander, red);
}

}  // namespace
}  // namespace grapeshot::morvalistan

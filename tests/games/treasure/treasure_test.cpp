// Digging, carrying, the locals, and coming back.
#include "games/treasure/isle.hpp"
#include "rules/scenario.hpp"

namespace grapeshot::treasure {
namespace {

/// Red's unit stands on a marker, 7" from the west edge. Blue's is far away.
struct Diggers : testing::Test {
  Isle isle;
  FigureId ours = isle.add(red, "corsarios", 7, 20);
  FigureId theirs = isle.add(blue, "sea_dogs", 44, 44);
  FigureId band = locals(2);

  Diggers() { isle.bury(7, 20); }
};

void wipe_out(GameTable& game, FigureId unit) {
  for (const FigureId id : act(verbs::move, unit).figures) game.overrule(removing(id));
}

TEST_F(Diggers, I17_TheDieFindsLocalsASmallPileOrALargeOne) {
  using enum ThingShape;
  const std::array finds{marker,     marker,     marker,     marker,     small_pile,
                         small_pile, small_pile, small_pile, large_pile, large_pile};
  for (int face = 1; face <= 10; ++face) {
    TreasureTable game{isle};
    game.dice.otherwise("to_hit", 1);
    game.dig_up(ours, face);
    EXPECT_EQ(game.scene().things.at(0).shape, finds.at(face - 1)) << face;
    EXPECT_EQ(game.badge(ours, badges::treasure), face >= 5 ? 1 : 0) << face;
    EXPECT_EQ(game.offers(verbs::dig), face < 5) << face;
    EXPECT_EQ(game.phase(), "2 actions left");
  }
  TreasureTable game{isle, {"dig_four=small"}};
  game.dig_up(ours, 4);
  EXPECT_EQ(game.scene().things.at(0).shape, small_pile);
}

TEST_F(Diggers, I17_AUnitMustTouchAMarkerAndCarriesOnlyOne) {
  isle.bury(7, 23);
  TreasureTable game{isle};
  game.dig_up(ours, 5);
  EXPECT_HAS(game.refusal(act(verbs::dig, ours)), "not touching");
  game.order(move(ours, 7, 23));
  EXPECT_HAS(game.refusal(act(verbs::dig, ours)), "already carry");
}

TEST(Digging, I17_PointingAtAMarkerBringsAScatteredUnitToTouchIt) {
  Isle isle;
  isle.add(red, "corsarios", 10, 20);
  isle.add(blue, "sea_dogs", 44, 44);
  isle.bury(10, 22.5);
  TreasureTable game{isle};
  for (const int id : {2, 3}) game.overrule(removing(FigureId{id}));
  game.overrule(moving(FigureId{1}, at(12, 19.4)));
  game.overrule(moving(FigureId{0}, at(8, 19.4)));
  game.order(move(FigureId{0}, 10, 22.5));
  EXPECT_TRUE(game.offers(verbs::dig));
}

TEST_F(Diggers, I18_ACarrierMovesAnInchLessUntilItDropsThePileForNothing) {
  isle.lay("woods", at(11, 0), at(13, 48));
  TreasureTable game{isle, {"actions.trained.clubs=6"}};
  game.dig_up(ours, 9);
  game.order(move(ours, 40, 20));
  EXPECT_EQ(game.centre(ours), at(10, 20));
  game.order(move(ours, 40, 20));
  EXPECT_EQ(game.centre(ours), at(12, 20));

  game.order(act(verbs::drop, ours));
  EXPECT_EQ(game.phase(), "3 actions left");
  EXPECT_EQ(game.scene().things.at(0).at, at(12, 20));
  game.order(act(verbs::take, ours));
  EXPECT_EQ(game.phase(), "2 actions left");
  EXPECT_SAID(game, "pick up a large pile");
}

TEST_F(Diggers, I18_I24_APileInTheWaterTakesTwoActionsOneOfWhichMayBeAPush) {
  isle.lay("shallows", at(8, 0), at(20, 48));
  TreasureTable game{isle};
  game.dig_up(ours, 5);
  game.order(move(ours, 40, 20));
  game.order(act(verbs::drop, ours));
  EXPECT_HAS(game.refusal(act(verbs::take, ours)), "need two actions");

  game.order(act(verbs::push, ours));
  game.order(act(verbs::take, ours));
  EXPECT_EQ(game.badge(ours, badges::treasure), 1);
  EXPECT_EQ(game.scene().turn, blue);
}

TEST(Robbing, I18_ARemovedUnitLeavesItsPileAtItsCentre) {
  Isle isle;
  const FigureId ours = isle.add(red, "corsarios", 10, 20);
  const FigureId theirs = isle.add(blue, "freebooters", 15, 20);
  isle.bury(9, 19);
  TreasureTable game{isle};
  game.dig_up(ours, 10);
  game.skip_to(blue);
  game.dice.script("to_hit", {9, 9, 9, 9});
  game.dice.script("save", {1, 1, 1, 1});
  game.order(at_enemy(verbs::shoot, theirs, ours));

  const ThingLook pile = game.scene().things.at(0);
  EXPECT_EQ(pile.at, at(10, 20));
  EXPECT_EQ(pile.shape, ThingShape::large_pile);
  EXPECT_FALSE(pile.bearer);
}

TEST_F(Diggers, I22_APileScoresWhenAModelTouchesAnEdgeAndTheUnitStays) {
  for (const auto& [face, points] : {std::pair{8, 5}, std::pair{9, 10}}) {
    TreasureTable game{isle};
    game.dig_up(ours, face);
    game.order(move(ours, 0, 20));
    EXPECT_EQ(game.points(red), 0);
    EXPECT_HAS(game.preview(move(ours, 1.2, 20)).notes.at(0), "brings the treasure off");
    game.order(move(ours, 1.2, 20));

    EXPECT_EQ(game.points(red), points);
    EXPECT_TRUE(game.scene().things.empty());
    EXPECT_EQ(game.strength(ours), 4);
  }
}

TEST_F(Diggers, I19_LocalsAppearOnLandAndInSightTenInchesAwayAndShootOnce) {
  isle.lay("shallows", at(10, 0), at(48, 40));
  isle.lay("woods", at(0, 23), at(10, 28));
  TreasureTable game{isle};
  game.dice.script("to_hit", {8, 7, 1, 1});
  game.dice.script("save", {7});
  game.dice.script("resolve", {10});
  game.dig_up(ours, 1);

  ASSERT_EQ(game.strength(band), 4);
  EXPECT_NEAR(game.range(ours, band).stored(), 10, 0.25);
  for (const Point place : game.places(band)) EXPECT_TRUE(place.x < 10_in && place.y < 20_in) << place;
  EXPECT_SAID(game, "save on 7 in the open (arrows −2): rolled 7; nobody falls");
  EXPECT_EQ(game.figure(band).side, SideId{2});
  EXPECT_EQ(game.scenario().board().others.at(0).name, "the locals");
}

TEST_F(Diggers, I19_DeepInTheJungleTheyComeAsNearAsTheyMustToSee) {
  isle.lay("woods", at(0, 0), at(30, 40));
  TreasureTable game{isle};
  game.dice.otherwise("to_hit", 1);
  game.dig_up(ours, 1);
  EXPECT_LE(game.range(ours, band), 2_in);
  EXPECT_SAID(game, "bows at");
}

TEST_F(Diggers, I19_WithTwoBandsOutNothingHappensAndTheyHaveCardsFromTheNextRound) {
  TreasureTable game{isle};
  game.dice.otherwise("to_hit", 1);
  for (int i = 0; i < 3; ++i) game.dig_up(ours, 2);
  EXPECT_EQ(game.scene().figures.size(), 16U);
  EXPECT_SAID(game, "nothing happens");
  game.order(finish());
  EXPECT_EQ(game.times_said("bows at"), 2);

  game.order(finish());
  EXPECT_SAID(game, "The cards are shown: 4♣ the locals, 2♣ Blue, A♣ Red.");
  EXPECT_EQ(game.times_said("bows at"), 5);
}

TEST_F(Diggers, I20_LocalsGoForACarrierBeforeANearerUnit) {
  for (const bool carries : {false, true}) {
    TreasureTable game{isle};
    game.dice.otherwise("to_hit", 1);
    game.dig_up(ours, 1);
    if (carries) game.dig_up(ours, 5);
    game.overrule(moving(theirs, game.centre(band) + at(0, 6)));
    game.order(finish());
    game.order(finish());
    EXPECT_SAID(game, carries ? "go for Red’s corsarios, who have treasure" : "go for Blue’s sea dogs.");
  }
}

TEST_F(Diggers, I20_I30_LocalsCloseInWhenTheyCannotHitAndFightWhenEngaged) {
  TreasureTable game{isle};
  game.dice.otherwise("to_hit", 1);
  game.dig_up(ours, 1);
  game.overrule(moving(band, at(30, 10)));
  game.order(finish());
  game.order(finish());
  EXPECT_EQ(game.times_said("The locals move 4\""), 2);
  EXPECT_EQ(game.times_said("bows at"), 2);

  game.skip_to(red);
  game.overrule(moving(ours, game.centre(band) - at(5, 0)));
  game.order(at_enemy(verbs::charge, ours, band));
  EXPECT_SAID(game, "The locals take 1 fatigue for firing at a charge");
  game.order(finish());
  EXPECT_EQ(game.times_said("The locals fight Red’s corsarios: needs 7"), 3);
}

TEST_F(Diggers, I20_I22_LocalsScoreLikeOtherEnemiesAndReturnToTheReserve) {
  TreasureTable game{isle};
  game.dice.script("to_hit", {1, 1, 1, 1, 10, 10, 10, 10, 1, 1, 1, 1});
  game.dice.script("save", {1, 1, 1, 1});
  game.dig_up(ours, 1);
  game.order(at_enemy(verbs::shoot, ours, band));
  EXPECT_EQ(game.points(red), 4);
  EXPECT_EQ(game.strength(band), 0);

  game.dig_up(ours, 1);
  EXPECT_EQ(game.strength(band), 4);
}

TEST(ComingBack, I21_ARemovedUnitComesBackFreshOnTheEdgeChosenBeforeTheDeal) {
  Isle isle;
  const FigureId ours = isle.add(red, "corsarios", 20, 20, "fatigue = 2, reloads = 2");
  const FigureId theirs = isle.add(blue, "sea_dogs", 44, 30);
  TreasureTable game{isle};
  wipe_out(game, ours);
  game.order(finish());
  game.save_and_reload();
  ASSERT_EQ(game.waiting_for(), SideIds{red});
  EXPECT_EQ(game.scene().hands[1].count, 0);

  game.order({.verb = verbs::enter, .to = at(40, 29)});
  ASSERT_EQ(game.strength(ours), 4);
  for (const Point place : game.places(ours)) EXPECT_GE(place.x, 44.5_in);
  EXPECT_NEAR(game.range(ours, theirs).stored(), 8.3, 0.3);
  EXPECT_EQ(game.fatigue(ours) + game.badge(ours, badges::reload), 0);
  EXPECT_SAID(game, "2♣ Blue, A♣ Red");
}

TEST_F(Diggers, I21_WhereNoPlaceIsClearOfEnemiesItComesBackAsFarFromThemAsCanBe) {
  TreasureTable game{isle};
  wipe_out(game, ours);
  game.overrule(moving(theirs, at(20, 3)));
  game.order(finish());
  TreasureTable crowded{isle, {"distances.clear_of_enemies=24"}};
  wipe_out(crowded, ours);
  crowded.overrule(moving(theirs, at(22, 3)));
  crowded.order(finish());

  game.order({.verb = verbs::enter, .to = at(18, 0)});
  crowded.order({.verb = verbs::enter, .to = at(18, 0)});
  EXPECT_LT(game.centre(ours).x, 11_in);
  EXPECT_GT(crowded.centre(ours).x, 46_in);
}

TEST_F(Diggers, I31_TheRefereeKeepsAUnitTogether) {
  TreasureTable game{isle};
  game.overrule(moving(ours, at(5, 18)));
  EXPECT_EQ(game.at(FigureId{3}), at(7.6, 20.6));

  game.overrule(moving(ours, at(30, 30)));
  EXPECT_EQ(game.at(ours), at(30, 30));
  EXPECT_LT(distance(game.centre(ours), at(30, 30)), 2_in);

  const FigureId newcomer = game.add_like(ours, at(5, 5));
  game.save_and_reload();
  EXPECT_LT(distance(game.at(newcomer), at(30, 30)), 5.001_in);
  EXPECT_EQ(game.figure(newcomer).name, "Corsario 5");
  EXPECT_HAS(game.preview(at_enemy(verbs::shoot, ours, theirs)).lines.at(0).text, "5 dice");
}

TEST(Referee, I31_HealingAndReloadingAreForTheUnitAndARemovalScoresNothing) {
  Isle isle;
  const FigureId ours = isle.add(red, "corsarios", 20, 20, "fatigue = 2, reloads = 2");
  const FigureId theirs = isle.add(blue, "sea_dogs", 44, 30);
  TreasureTable game{isle};
  game.overrule(healing(ours));
  game.overrule(reloading(ours));
  game.overrule(removing(theirs));
  EXPECT_TRUE(game.scene().groups.at(0).badges.empty());
  EXPECT_EQ(game.points(red), 0);
  EXPECT_EQ(game.losses(), std::vector<std::string>{"sea dogs: the referee"});
}

}  // namespace
}  // namespace grapeshot::treasure

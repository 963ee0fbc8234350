#include <set>

#include "base/codec.hpp"
#include "games/treasure/isle.hpp"
#include "rules/game.hpp"

namespace grapeshot::treasure {
namespace {

/// Two units a side, far apart.
struct Crews : testing::Test {
  Isle isle;
  FigureId corsarios = isle.add(red, "corsarios", 5, 5);
  FigureId marineros = isle.add(red, "marineros", 15, 5);
  FigureId flibustiers = isle.add(blue, "flibustiers", 5, 43);
  FigureId marins = isle.add(blue, "marins", 15, 43);
  std::vector<int> deal{card(Suit::spades, 1), card(Suit::clubs, 12), card(Suit::spades, 2), card(Suit::hearts, 13)};
};

TEST_F(Crews, I4_EachUnitIsDealtACardThatOnlyItsPlayerSees) {
  const TreasureTable game{isle, {}, deal};

  const Scene seen = game.game().as_seen_by(red)->scene();
  ASSERT_EQ(seen.hands.size(), 2U);
  ASSERT_EQ(seen.hands[0].cards.size(), 2U);
  EXPECT_EQ(seen.hands[0].cards[1].face.title, "Queen of clubs");
  EXPECT_EQ(seen.hands[1].count, 2);
  EXPECT_TRUE(seen.hands[1].cards.empty());
  EXPECT_EQ(print_json(game.game().as_seen_by(red)->snapshot()).find("hearts"), std::string::npos);
  EXPECT_EQ(print_json(game.game().as_seen_by(std::nullopt)->snapshot()).find("suit"), std::string::npos);
  EXPECT_HAS(game.refusal(play(red, "king of hearts")), "do not hold");
}

TEST_F(Crews, I4_NoCardIsDealtTwiceInARoundAndTheDeckIsWholeAgainInTheNext) {
  TreasureTable game{isle, {}, {}};
  const auto cards_held = [&] {
    std::set<std::string> titles;
    for (const HeldCards& hand : game.scene().hands) {
      for (const HeldCard& held : hand.cards) titles.insert(held.face.title);
    }
    return titles;
  };
  const std::set<std::string> first = cards_held();
  EXPECT_EQ(first.size(), 4U);

  for (int i = 0; i < 2; ++i) game.skip_to(red);
  game.order(finish());

  EXPECT_EQ(game.scene().round, 2);
  EXPECT_EQ(cards_held(), first);
}

TEST_F(Crews, I5_AllChooseAtOnceAndNothingShowsUntilAllHave) {
  TreasureTable game{isle, {}, deal};
  EXPECT_EQ(game.waiting_for(), (SideIds{red, blue}));

  game.order(play(blue, "king of hearts"));
  game.save_and_reload();

  EXPECT_EQ(game.waiting_for(), SideIds{red});
  const auto seen = game.game().as_seen_by(red);
  EXPECT_TRUE(seen->scene().hands[1].has_chosen);
  EXPECT_EQ(print_json(seen->snapshot()).find("hearts"), std::string::npos);
  EXPECT_NOT_SAID(game, "shown");

  game.order(play(red, "queen of clubs"));
  EXPECT_SAID(game, "The cards are shown: K♥ Blue, Q♣ Red.");
  EXPECT_EQ(game.scene().shown.at(0).title, "Queen of clubs");
}

TEST_F(Crews, I5_TheAceIsLowAndTheLastCardsAreShownUnasked) {
  TreasureTable game{isle, {}, deal};
  game.order(play(red, "ace of spades"));
  game.order(play(blue, "2 of spades"));
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  game.order(finish());
  game.order(move(marineros, 15, 9));
  EXPECT_HAS(game.refusal(move(corsarios, 5, 9)), "must wait for another card");
  game.order(finish());

  EXPECT_SAID(game, "K♥ Blue, Q♣ Red");
  game.order(finish());
  EXPECT_HAS(game.refusal(move(marineros, 15, 9)), "already acted");
  EXPECT_EQ(game.scene().acting, GroupId{0});
}

TEST_F(Crews, I6_AHandSaysWhatEachCardGivesEachUnit) {
  const TreasureTable game{isle, {}, deal};
  EXPECT_EQ(game.scene().hands[1].cards[0].notes,
            (std::vector<std::string>{"Flibustiers: 2 actions", "Marins: 1 action"}));
}

TEST(Actions, I6_TheSuitAndExperienceGiveTheActions) {
  for (const auto& [experience, actions] :
       {std::pair{"inexperienced", std::array{1, 1, 2, 2}}, std::pair{"trained", std::array{1, 2, 2, 3}},
        std::pair{"veteran", std::array{2, 2, 3, 3}}}) {
    for (const Suit suit : enum_values<Suit>) {
      Isle isle;
      const FigureId unit = isle.add(red, "marins", 5, 5);
      isle.add(blue, "sea_dogs", 43, 43);
      TreasureTable game{
          isle, {std::string{"profiles.marins.experience="} + experience}, {card(suit, 5), card(Suit::clubs, 1)}};
      int moves = 0;
      for (; game.offers(verbs::move); ++moves) game.order(move(unit, 40, 5));
      EXPECT_EQ(moves, actions.at(static_cast<std::size_t>(suit))) << experience << " " << name_of(suit);
    }
  }
}

struct Strollers : testing::Test {
  Isle isle;
  FigureId with(const std::string& keys) {
    const FigureId unit = isle.add(red, "corsarios", 10, 10, keys);
    isle.add(blue, "sea_dogs", 43, 43);
    return unit;
  }
};

TEST_F(Strollers, I6_APushGivesOneMoreActionAndThenFatigue) {
  const FigureId unit = with("");
  TreasureTable game{isle, {}, {card(Suit::spades, 5), card(Suit::clubs, 1)}};
  EXPECT_FALSE(game.offers(verbs::push));
  game.order(move(unit, 40, 10));
  game.order(act(verbs::push, unit));
  EXPECT_EQ(game.fatigue(unit), 0);
  game.order(move(unit, 40, 10));

  EXPECT_EQ(game.centre(unit), at(18, 10));
  EXPECT_EQ(game.fatigue(unit), 1);
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
}

TEST_F(Strollers, I6_I12_AtTwoFatigueAUnitHasOneActionFewerAndCannotPush) {
  const FigureId unit = with("fatigue = 2");
  TreasureTable game{isle};
  for (int i = 0; i < 2; ++i) game.order(move(unit, 40, 10));
  EXPECT_EQ(game.waiting_for(), SideIds{blue});

  const TreasureTable on_a_spade{isle, {}, {card(Suit::spades, 5), card(Suit::clubs, 1)}};
  EXPECT_EQ(on_a_spade.phase(), "1 action left");
}

TEST_F(Strollers, I24_APushThatIsNotUsedCostsNothing) {
  const FigureId unit = with("");
  TreasureTable game{isle, {}, {card(Suit::spades, 5), card(Suit::clubs, 1)}};
  game.order(move(unit, 40, 10));
  game.order(act(verbs::push, unit));
  game.order(finish());
  EXPECT_EQ(game.fatigue(unit), 0);
}

TEST_F(Crews, I24_ACardWithNoUnitLeftLapses) {
  TreasureTable game{isle, {}, deal};
  game.order(play(red, "ace of spades"));
  game.order(play(blue, "2 of spades"));
  for (const FigureId id : act(verbs::move, corsarios).figures) game.overrule(removing(id));
  for (const FigureId id : act(verbs::move, marineros).figures) game.overrule(removing(id));
  game.order(finish());

  EXPECT_SAID(game, "The ace of spades: no unit is left to Red");
  EXPECT_SAID(game, "The cards are shown: K♥ Blue.");
}

TEST_F(Strollers, I7_AMoveIsFourInchesAndOneModelNamesThemAll) {
  const FigureId unit = with("");
  TreasureTable game{isle};
  game.order({.verb = verbs::move, .figures = {FigureId{2}}, .to = at(40, 10)});
  EXPECT_EQ(game.places(unit), (Points{at(13.4, 9.4), at(14.6, 9.4), at(13.4, 10.6), at(14.6, 10.6)}));
}

TEST(Moves, I7_I29_AnyDifficultGroundTakesAnInchOffTheWholeUnitsMove) {
  for (const char* kind : {"woods", "rough", "shallows"}) {
    Isle isle;
    const FigureId unit = isle.add(red, "corsarios", 10, 10);
    isle.add(blue, "sea_dogs", 43, 43);
    isle.lay(kind, at(11, 0), at(12, 10));
    TreasureTable game{isle};
    game.order(move(unit, 40, 10));
    EXPECT_EQ(game.places(unit), (Points{at(12.4, 9.4), at(13.6, 9.4), at(12.4, 10.6), at(13.6, 10.6)})) << kind;
  }
}

TEST_F(Strollers, I7_AUnitStopsAtTheWatersEdgeIfThatTakesItFarther) {
  const FigureId unit = with("");
  isle.lay("shallows", at(14.2, 0), at(30, 48));
  TreasureTable game{isle};
  game.order(move(unit, 40, 10));
  EXPECT_GT(game.centre(unit).x, 13.3_in);
  EXPECT_EQ(game.badge(unit, badges::wading), 0);
}

TEST_F(Strollers, I7_ARockDoesNotPartAUnit) {
  const FigureId unit = with("");
  isle.lay("rock", at(12, 6.5), at(20, 13.5));
  TreasureTable game{isle};
  for (int i = 0; i < 3; ++i) {
    game.order(move(unit, 30, 10));
    for (const Point one : game.places(unit)) {
      for (const Point other : game.places(unit)) EXPECT_LE(distance(one, other), 5_in);
    }
  }
  EXPECT_GT(game.centre(unit).x, 13_in);
}

TEST_F(Strollers, I23_TheGameLastsItsRoundsAndTheHighestScoreWins) {
  with("");
  TreasureTable game{isle, {"rounds=6"}};
  game.overrule({.kind = RulingKind::score, .side = blue, .points = 2});
  for (int i = 0; i < 11; ++i) game.order(finish());
  EXPECT_FALSE(game.outcome());
  EXPECT_HAS(game.scene().notices.at(0), "last round");
  game.order(finish());

  EXPECT_EQ(game.outcome().value().winners, SideIds{blue});
  EXPECT_EQ(game.outcome().value().rounds, 6);
}

}  // namespace
}  // namespace grapeshot::treasure

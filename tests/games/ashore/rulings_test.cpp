#include "games/ashore/ashore_table.hpp"

namespace grapeshot::ashore {
namespace {

using Losses = std::vector<std::string>;

const std::vector<CrewAt> two_crews{{red, 10, 10, {{10, 12, "musket"}, {10, 14, "grenade"}, {10, 16}}},
                                    {blue, 30, 10, {{20, 12, "musket"}, {31, 12}}}};
const std::string points_for_kills = "[[objectives]]\nkind = 'put_out'\npoints = 1\n";

/// Red's musket has missed, and Blue is asked whether to shoot back.
void provoke(AshoreTable& game) {
  game.standing_order(blue, "return_fire", Standing::ask);
  game.dice.script("to_hit", {1});
  game.begin();
  game.order(shoot({game.dog(0, 0)}, birch));
  ASSERT_EQ(game.waiting_for(), SideIds{blue});
}

TEST(Ashore, T19_AFigureMovedIntoContactKeepsItsCardAndMustFight) {
  AshoreTable game{two_crews};
  game.begin();
  game.overrule(moving(game.dog(0, 2), at(19, 12)));
  EXPECT_SAID(game, "T19 The referee moves Ash’s sailor 3.");
  EXPECT_TRUE(game.allows(fight(game.dog(1, 0))));
  game.overrule(moving(game.dog(0, 2), at(12, 16)));
  EXPECT_TRUE(game.allows(move({game.dog(0, 2)}, 13, 16)));
}

TEST(Ashore, T19_ReturnFireLapsesWhenTheShooterIsMovedAwayOrRemoved) {
  for (const bool removes : {false, true}) {
    AshoreTable game{two_crews};
    provoke(game);
    game.overrule(moving(game.dog(1, 0), at(19, 12)));
    EXPECT_EQ(game.waiting_for(), SideIds{blue});
    game.overrule(removes ? removing(game.dog(1, 0)) : moving(game.dog(1, 0), at(55, 55)));
    EXPECT_EQ(game.waiting_for(), SideIds{red});
    EXPECT_NOT_SAID(game, "shoots back");
  }
}

TEST(Ashore, T19_ASideEmptiedDuringReturnFireIsBeatenAndEarnsNobodyPoints) {
  AshoreTable game{two_crews, {.toml = points_for_kills}};
  provoke(game);
  for (const FigureId id : game.everybody(0)) game.overrule(removing(id));
  const Outcome outcome = game.outcome().value();
  EXPECT_EQ(outcome.winners, SideIds{blue});
  EXPECT_EQ(outcome.scores[0].lost, 4);
  EXPECT_EQ(outcome.scores[1].points, 0);
  EXPECT_EQ(game.losses().back(), "Character: the referee");
}

TEST(Ashore, A36_ARemovedCharactersCommandPassesWithNoRoll) {
  AshoreTable game{two_crews};
  game.begin();
  game.overrule(removing(ash));
  EXPECT_TRUE(game.figure(game.dog(0, 0)).leader);
  EXPECT_TRUE(game.allows(move(game.dogs(0), 12, 14)));
}

TEST(Ashore, A36_ANewcomerIsALoadedDogWhoSurvivesASaveAndActs) {
  AshoreTable game{two_crews};
  game.dice.script("to_hit", {1});
  game.begin();
  game.order(shoot({game.dog(0, 0)}, birch));
  const FigureId musket = game.add_like(game.dog(0, 0), at(12, 12));
  const FigureId pistol = game.add_like(ash, at(12, 10));
  game.save_and_reload();
  EXPECT_TRUE(game.allows(shoot({musket}, birch)));
  EXPECT_EQ(game.figure(pistol).name, "Ash’s sailor 5");
  EXPECT_EQ(game.figure(pistol).silhouette, Silhouette::pistol);
  EXPECT_FALSE(game.figure(pistol).leader);
  EXPECT_EQ(game.scene().scores[0].figures, 6);
}

TEST(Ashore, A36_ReloadingFillsAGunOrABagOfGrenades) {
  AshoreTable game{two_crews};
  game.begin();
  EXPECT_EQ(game.ruling_refusal(reloading(game.dog(0, 0))), "Ash’s sailor 1 has a musket ready. (T19)");
  EXPECT_EQ(game.ruling_refusal(reloading(game.dog(0, 1))), "Ash’s sailor 2 has not thrown a grenade yet. (T19)");
  EXPECT_EQ(game.ruling_refusal(reloading(game.dog(0, 2))), "Ash’s sailor 3 has nothing to load. (T19)");
  game.overrule(moving(game.dog(0, 1), at(17, 12)));
  game.dice.otherwise("to_hit", 2);
  game.order(shoot({game.dog(0, 0), game.dog(0, 1)}, birch));
  ASSERT_TRUE(game.is_empty(game.dog(0, 0)));
  game.overrule(reloading(game.dog(0, 0)));
  game.overrule(reloading(game.dog(0, 1)));
  EXPECT_FALSE(game.is_empty(game.dog(0, 0)));
  EXPECT_TRUE(game.figure(game.dog(0, 1)).detail.ends_with("2 left"));
}

/// Red's musket hits Birch, who draws this chit.
void wound_birch(AshoreTable& game, const std::string& chit) {
  game.dice.script("to_hit", {6});
  game.dice.script("effect", {6});
  game.chit(chit);
  game.begin();
  game.overrule(moving(birch, at(17, 10)));
  game.order(shoot({game.dog(0, 0)}, birch));
}

TEST(Ashore, A36_HealingLiftsEveryChitThatDoesHarm) {
  for (const std::string chit : {"mortal", "unconscious", "lamed -1", "for_a_turn -1"}) {
    AshoreTable game{two_crews};
    wound_birch(game, chit);
    ASSERT_FALSE(game.figure(birch).badges.empty()) << chit;
    EXPECT_EQ(game.ruling_refusal(healing(game.dog(1, 0))), "Birch’s sailor 1 is not hurt. (T19)");
    game.overrule(healing(birch));
    EXPECT_TRUE(game.figure(birch).badges.empty()) << chit;
  }
  AshoreTable game{two_crews};
  wound_birch(game, "for_a_turn +1");
  EXPECT_EQ(game.ruling_refusal(healing(birch)), "Birch is not hurt. (T19)");
}

TEST(Ashore, A25_ACharactersLossIsPutDownToTheWeaponThatDealtTheChit) {
  AshoreTable game{two_crews};
  game.dice.script("leaderless", {6});
  wound_birch(game, "killed");
  EXPECT_EQ(game.losses(), Losses{"Character: musket"});
}

TEST(Ashore, A36_AVoteLapsesWithItsSpeakerOrItsTargetButOutlastsOtherRulings) {
  for (const FigureId removed : {ash, birch, FigureId{4}}) {
    AshoreTable game{{{red, 15, 10, {{14, 12}, {13, 12}}}, {blue, 20, 10}, {gold, 50, 50}}};
    for (const SideId side : {red, blue, gold}) game.seat_person(side);
    game.dice.otherwise("duel", 3);
    game.begin();
    game.order(speak(birch));
    game.order({.side = blue, .verb = verbs::vote, .choice = "fury"});
    game.overrule(removing(removed));
    const bool lapses = removed == ash || removed == birch;
    EXPECT_EQ(game.waiting_for(), SideIds{lapses ? red : gold});
    if (!lapses) game.order({.side = gold, .verb = verbs::vote, .choice = "fury"});
    EXPECT_EQ(game.said("follows with Pirate Fury"), !lapses);
  }
}

/// Three of Blue's crews lose a round. Birch's will counter-attack, and Cedar's is asked how far it retreats.
struct Retreating : AshoreTable {
  Retreating()
      : AshoreTable{{{red, 22, 22, {{30, 30}}},
                     {blue, 30, 36, {{30, 31}}},
                     {blue, 36, 30, {{31, 30}}},
                     {blue, 30, 24, {{30, 29}}}},
                    {.features = "{ kind = 'rough', points = [[38, 26], [44, 26], [44, 36], [38, 36]] }"}} {
    standing_order(blue, "halt_in_cover", Standing::ask);
    dice.script("brawl", {6, 1, 1, 1});
    dice.script("nerve", {5, 2, 6});
    dice.otherwise("run", 6);
    dice.otherwise("brawl", 1);
    begin();
    order(fight(dog(1, 0)));
  }
};

TEST(Ashore, A36_AFigureMovedOutOfAFightIsLeftOutOfItsCounterAttack) {
  for (const bool moved : {false, true}) {
    Retreating game;
    ASSERT_EQ(game.prompt().question, "halt_in_cover");
    if (moved) game.overrule(moving(game.dog(0, 0), at(20, 24)));
    game.order({.verb = verbs::halt});
    EXPECT_SAID(game, "Counter-attack!");
    EXPECT_EQ(game.times_said("Hand to hand"), moved ? 1 : 2) << game.log();
  }
}

TEST(Ashore, T19_ARetreatLapsesWithItsCrew) {
  Retreating game;
  game.overrule(removing(game.dog(2, 0)));
  game.overrule(removing(AshoreTable::captain(2)));
  EXPECT_EQ(game.waiting_for(), SideIds{red});
}

TEST(Ashore, A36_NobodyJoinsAPanickedCrewWhoseFiguresAreLostJustOnce) {
  AshoreTable game{{{red, 10, 30, {{20, 30}}}, {blue, 27, 30, {{21, 30}, {29, 30}}}, {blue, 40, 5}}};
  game.dice.script("brawl", {6, 1});
  game.dice.script("nerve", {1});
  game.dice.otherwise("run", 1);
  game.begin();
  game.order(fight(game.dog(1, 0)));
  EXPECT_EQ(game.ruling_refusal(adding(birch, at(5, 5))),
            "Nobody can join Birch’s crew, which is running in panic. (A36)");
  game.overrule(removing(birch));
  game.dice.otherwise("run", 6);
  game.dice.otherwise("rally", 1);
  game.cards({1, 1, 0});
  game.end_card();
  EXPECT_EQ(game.losses(), (Losses{"sailor: hand to hand", "Character: the referee", "sailor: panic"}));
}

TEST(Ashore, T19_ABearerTakesHisLoadAlongAndDropsItWhenRemoved) {
  for (const bool removes : {false, true}) {
    AshoreTable game{two_crews,
                     {.toml = "[[things]]\nname = 'the chest'\nat = [12, 18]\n[[objectives]]\nkind = 'carry'\n"
                              "thing = 'the chest'\nedge = 'west'\npoints = 9\nends_game = true\n"}};
    const FigureId bearer = game.dog(0, 2);
    game.begin();
    game.order(move({bearer}, 12, 17));
    game.overrule(moving(bearer, at(8, 8)));
    game.overrule(removes ? removing(bearer) : moving(bearer, at(1, 8)));
    if (removes) {
      EXPECT_EQ(game.scene().things.at(0).at, at(8, 8));
      EXPECT_FALSE(game.scene().things.at(0).bearer);
    } else {
      EXPECT_EQ(game.outcome().value().scores[0].points, 9);
    }
  }
}

}  // namespace
}  // namespace grapeshot::ashore

// Attacks, reactions, their previews, and the WW2 variant.
#include "games/muskets/field.hpp"

namespace grapeshot::muskets {
namespace {

const std::string knife = "weapon = 'knife'";

/// Red's Ash, and a blue target with only a knife, this many inches apart.
struct Pair {
  explicit Pair(double range, const std::string& ash_keys = "", const std::string& target_keys = knife)
      : ash{field.add(red, "Ash", 10, 10, ash_keys)}, target{field.add(blue, "Target", 11 + range, 10, target_keys)} {}

  Order shot() const { return attack(ash, target); }
  /// The preview of the shot, or its refusal.
  std::string forecast(const std::vector<std::string>& settings = {}) const {
    const MusketsTable game{field.toml(), settings};
    return game.allows(shot()) ? game.first_roll(shot()) : game.refusal(shot());
  }

  Field field;
  FigureId ash, target;
};

std::string forecast_for(const std::string& weapon, double range, const std::vector<std::string>& settings = {}) {
  return Pair{range, "weapon = '" + weapon + "'"}.forecast(settings);
}

/// Ash is about to move to (14, 10), with Near at short range and Far at medium, and two who cannot react.
struct Gauntlet {
  Gauntlet() {
    field.add(blue, "Distant", 34, 10);
    field.add(blue, "Hidden", 14, 2);
    field.add_feature("kind = 'rock', points = [[12, 4], [16, 4], [16, 5], [12, 5]]");
  }

  Order step() const { return move(ash, 14, 10); }

  Field field;
  FigureId ash = field.add(red, "Ash", 10, 10);
  FigureId far = field.add(blue, "Far", 24, 12);
  FigureId near = field.add(blue, "Near", 20, 10);
};

TEST(Muskets, M4_EnemiesInRangeAndSightReactNearestFirstWhereTheMoveEnds) {
  const Gauntlet run;
  MusketsTable game{run.field.toml()};
  EXPECT_EQ(game.preview(run.step()).threats, (FigureIds{run.near, run.far}));

  game.script_misses(2);
  game.calmly(run.step());

  EXPECT_SAID(game, "M4 Near reacts to Ash, musket at 5\": needs 7 or more, rolled 3, miss.\nM4 Far reacts");
  EXPECT_EQ(game.times_said("reacts"), 2);
  EXPECT_EQ(game.turn(), red);
}

TEST(Muskets, M4_ReactionsStopAtADeathOrByOptionAtAHit) {
  const Gauntlet run;
  const auto reactions = [&](int result, int misses, const std::string& until) {
    MusketsTable game{run.field.toml(), {"reactions=" + until}};
    game.script_hit(result);
    game.script_misses(misses);
    game.calmly(run.step());
    return game.times_said("reacts");
  };
  EXPECT_EQ(reactions(1, 0, "until_dead"), 1);
  EXPECT_EQ(reactions(6, 1, "until_dead"), 2);
  EXPECT_EQ(reactions(6, 0, "until_hit"), 1);
}

TEST(Muskets, M4_APlayerWhoAsksChoosesEachReactionEvenAcrossASave) {
  const Gauntlet run;
  MusketsTable game{run.field.toml()};
  game.standing_order(blue, "react", Standing::ask);
  game.calmly(run.step());
  game.save_and_reload();

  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  EXPECT_DOUBLE_EQ(game.chance({.verb = verbs::attack}, "Hit"), 21.0 / 36);
  game.order({.verb = verbs::hold});
  game.script_misses(1);
  game.order({.verb = verbs::attack});

  EXPECT_NOT_SAID(game, "Near reacts");
  EXPECT_SAID(game, "Far reacts");
  EXPECT_EQ(game.waiting_for(), SideIds{red});
}

TEST(Muskets, M4_AMovesPreviewHasTheExactGamble) {
  const Gauntlet run;
  const MusketsTable game{run.field.toml()};
  // Near hits on 21 throws, 3 of them doubles, and misses on 15, 3 of them doubles. Far hits on 10.
  EXPECT_NEAR(game.chance(run.step(), "Being hit"), (21.0 / 36) + (12.0 / 36 * 10 / 36), 1e-12);
  const double near_kills_calmly = 18.0 / 36 / 3;
  const double no_double = 5.0 / 6 * (near_kills_calmly + (((5.0 / 6) - near_kills_calmly) * 5 / 6));
  EXPECT_NEAR(game.chance(run.step(), "Losing the turn"), 1 - no_double, 1e-12);
}

TEST(Muskets, M4_AnAttacksPreviewKnowsThatTheDeadDoNotReact) {
  const Pair pair{5, "", ""};
  const MusketsTable game{pair.field.toml()};
  EXPECT_NEAR(game.chance(pair.shot(), "Kill"), 7.0 / 36, 1e-12);
  EXPECT_NEAR(game.chance(pair.shot(), "Being hit"), 29.0 / 36 * 21 / 36, 1e-12);
}

TEST(Muskets, M21_AReactionThatCannotHitIsNotMade) {
  const Pair pair{15, "armoured = true", ""};
  MusketsTable game{pair.field.toml()};
  game.script_misses(1);
  game.order(pair.shot());
  EXPECT_NOT_SAID(game, "reacts");
}

TEST(Muskets, M5_AFigureAttacksAndReactsAsOftenAsItLikes) {
  const Pair pair{9, "", ""};
  MusketsTable game{pair.field.toml()};
  game.script_misses(6);
  for (int i = 0; i < 3; ++i) game.order(pair.shot());
  EXPECT_EQ(game.times_said("Ash attacks"), 3);
  EXPECT_EQ(game.times_said("Target reacts"), 3);
}

TEST(Muskets, M5_M20_OncePerTurnCountsSupportAndReactions) {
  Pair pair{9, "", ""};
  const auto birch = pair.field.add(red, "Birch", 10, 12);
  const auto cedar = pair.field.add(red, "Cedar", 10, 8);
  MusketsTable game{pair.field.toml(), {"attack_once_per_turn=true"}};
  game.script_misses(3);
  game.order(attack(pair.ash, pair.target, {cedar}));
  EXPECT_TRUE(has(game.refusal(pair.shot()), "already attacked"));
  EXPECT_TRUE(has(game.refusal(attack(birch, pair.target)), "already attacked"));

  game.order(attack(cedar, pair.target));
  EXPECT_EQ(game.times_said("Target reacts"), 1);

  game.order(pass());
  EXPECT_EQ(game.preview(attack(pair.target, pair.ash)).threats.size(), 3U);
}

TEST(Muskets, M6_EachWeaponHasItsNumberInEachBand) {
  EXPECT_TRUE(has(forecast_for("musket", 6), "needs 7"));
  EXPECT_TRUE(has(forecast_for("musket", 6.01), "needs 9"));
  EXPECT_TRUE(has(forecast_for("musket", 18), "needs 11"));
  EXPECT_TRUE(has(forecast_for("musket", 18.01), "Out of range"));
  EXPECT_TRUE(has(forecast_for("pistol", 6), "needs 6"));
  EXPECT_TRUE(has(forecast_for("pistol", 12), "needs 10"));
  EXPECT_TRUE(has(forecast_for("bow", 6), "needs 8"));
  EXPECT_TRUE(has(forecast_for("bow", 12.01), "Out of range"));
  EXPECT_TRUE(has(forecast_for("sword", 6), "needs 8"));
  EXPECT_TRUE(has(forecast_for("axe", 6.01), "Out of range"));
  EXPECT_TRUE(has(forecast_for("knife", 6), "needs 9"));
  EXPECT_TRUE(has(forecast_for("knife", 2, {"hand_weapon_reach=1"}), "Out of range"));
}

TEST(Muskets, M7_CoverAndArmourRaiseTheNumber) {
  Pair covered{4};
  covered.field.add_feature("kind = 'hedge', points = [[14, 5], [14, 15]]");
  EXPECT_TRUE(has(covered.forecast(), "needs 10"));
  EXPECT_TRUE(has(Pair(4, "", "armoured = true").forecast(), "needs 9"));
}

TEST(Muskets, M7_MovingFastCountsBothWays) {
  Field field;
  const auto rider = field.add(red, "Rider", 5, 10, "mounted = true");
  const auto target = field.add(blue, "Target", 20, 10);
  MusketsTable game{field.toml()};
  game.script_misses(1);
  game.calmly(move(rider, 15, 10));
  EXPECT_SAID(game, "Target reacts to Rider, musket at 3¾\": needs 9");
  EXPECT_TRUE(has(game.first_roll(attack(rider, target)), "needs 10"));
}

TEST(Muskets, M7_EachLooksToALeaderOfItsOwnSideOtherThanItself) {
  const std::string leader = "leader = true, " + knife;
  EXPECT_TRUE(has(Pair(9, "leader = true", leader).forecast(), "needs 9"));
  Pair led{9};
  led.field.add(red, "Captain", 3, 10, leader);
  EXPECT_TRUE(has(led.forecast(), "needs 8"));
  Pair guarded{9};
  guarded.field.add(blue, "Captain", 15, 10, leader);
  EXPECT_TRUE(has(guarded.forecast(), "needs 10"));
}

TEST(Muskets, M8_AHitNeedsTheNumberOrMoreOrAsPrintedOrLess) {
  const auto hits = [](const std::string& reading, int second_die) {
    const Pair pair{9};
    MusketsTable game{pair.field.toml(), {"to_hit=" + reading}};
    game.dice.script("to_hit", {6, second_die});
    game.dice.otherwise("result", 6);
    game.order(pair.shot());
    return game.said(", hit.");
  };
  EXPECT_TRUE(!hits("over", 2) && hits("over", 3) && hits("over", 4));
  EXPECT_TRUE(hits("printed", 2) && hits("printed", 3) && !hits("printed", 4));
  EXPECT_TRUE(has(Pair(9, "", "armoured = true").forecast({"to_hit=printed"}), "needs 7 or less"));
}

TEST(Muskets, M8_AnAttackThatCannotHitIsNotOffered) {
  const Pair pair{15, "", "armoured = true"};
  const MusketsTable game{pair.field.toml()};
  EXPECT_FALSE(game.offers(verbs::attack));
  EXPECT_TRUE(has(game.refusal(pair.shot()), "a throw of 13"));
  EXPECT_TRUE(has(game.refusal(pair.shot()), "a throw of 13"));
}

TEST(Muskets, M9_FriendsNearByWhoBearOnTheTargetJoinUnlessLeftOut) {
  Pair pair{9, "", ""};
  const auto birch = pair.field.add(red, "Birch", 10, 12);
  const auto cedar = pair.field.add(red, "Cedar", 10, 3);
  pair.field.add(red, "Too far", 10, 17.1);
  pair.field.add(red, "Swordsman", 8, 10, "weapon = 'sword'");
  pair.field.add(blue, "Neighbour", 21.5, 10);
  MusketsTable game{pair.field.toml()};
  const Order without_cedar = attack(pair.ash, pair.target, {cedar});
  EXPECT_TRUE(has(game.first_roll(pair.shot()), "needs 7"));
  EXPECT_EQ(game.preview(without_cedar).helpers, (FigureIds{birch, cedar}));

  game.script_misses(3);
  game.order(without_cedar);

  EXPECT_SAID(game, "M9 Ash is supported by Birch.\nM6 Ash attacks Target, musket at 9\": needs 8");
  EXPECT_SAID(game, "Target reacts to Ash, musket at 9\": needs 9");
  EXPECT_NOT_SAID(game, "reacts to Cedar");
}

TEST(Muskets, M9_ASupporterIsAnsweredThoughTheAttackerIsOutOfRange) {
  Pair pair{14, "", "weapon = 'bow'"};
  const auto birch = pair.field.add(red, "Birch", 15, 10);
  MusketsTable game{pair.field.toml()};
  EXPECT_EQ(game.preview(pair.shot()).threats, FigureIds{pair.target});
  EXPECT_EQ(game.preview(attack(pair.ash, pair.target, {birch})).threats, FigureIds{});

  game.script_misses(2);
  game.order(pair.shot());

  EXPECT_SAID(game, "needs 10 or more (supporters +1), rolled");
  EXPECT_SAID(game, "M4 Target reacts to Birch, bow at 9\": needs 10 or more, rolled");
}

TEST(Muskets, M21_TheReactionsAgainstOneFigureAreMadeTogether) {
  Pair pair{5};
  pair.field.add(red, "Birch", 10, 15);
  pair.field.add(blue, "Middle", 17, 15);
  pair.field.add(blue, "Far", 19, 9);
  MusketsTable game{pair.field.toml()};
  game.script_misses(4);
  game.order(pair.shot());
  const std::string log = game.log();
  EXPECT_LT(log.find("Target reacts to Ash"), log.find("Far reacts to Ash"));
  EXPECT_LT(log.find("Far reacts to Ash"), log.find("Middle reacts to Birch"));
  EXPECT_SAID(game, "Middle reacts to Birch");
}

TEST(Muskets, M6_AHandWeaponNeedsAWayToItsTargetWithinItsReach) {
  const auto across = [](const std::string& kind, const std::string& from, const std::string& to) {
    Pair pair{4, "weapon = 'sword'"};
    pair.field.add_feature("kind = '" + kind + "', points = [[12, " + from + "], [13, " + from + "], [13, " + to +
                           "], [12, " + to + "]]");
    return pair.forecast();
  };
  EXPECT_TRUE(has(across("deep_water", "0", "20"), "Ash has no way to get at Target. (M6)"));
  EXPECT_TRUE(has(across("deep_water", "5", "15"), "no way"));
  EXPECT_TRUE(has(across("deep_water", "9.5", "15"), "needs 8"));
  EXPECT_TRUE(has(across("shallows", "0", "20"), "needs 8"));
}

TEST(Muskets, M20_SupportersMakeAHopelessShotPossibleOrAsPrintedStayOut) {
  Pair hopeless{15, "", "armoured = true"};
  hopeless.field.add(red, "Birch", 10, 12);
  EXPECT_TRUE(has(hopeless.forecast(), "needs 12"));
  Pair crowded{3, "", "armoured = true"};
  crowded.field.add(red, "Friend", 8, 10, "count = 5");
  EXPECT_TRUE(has(crowded.forecast({"to_hit=printed"}), "needs 2 or less"));
}

TEST(Muskets, M11_AHitKillsWoundsOrGrazes) {
  for (int face = 1; face <= 6; ++face) {
    const Pair pair{9};
    MusketsTable game{pair.field.toml()};
    game.script_hit(face);
    game.order(pair.shot());
    ASSERT_EQ(game.on_table(pair.target), face > 2);
    if (face > 2) {
      EXPECT_EQ(game.figure(pair.target).badges.size(), face <= 4 ? 1U : 0U);
    }
  }
}

TEST(Muskets, M12_AWoundStopsMovesButNotAttacksAndASecondKills) {
  const Pair pair{9, "", ""};
  MusketsTable game{pair.field.toml()};
  game.script_misses(1);
  game.script_hit(3);
  game.order(pair.shot());
  EXPECT_TRUE(has(game.refusal(move(pair.ash, 8, 10)), "Ash is wounded"));

  game.script_misses(1);
  game.script_hit(4);
  game.order(pair.shot());

  EXPECT_SAID(game, "M12 Rolled 4: Ash is wounded again, and dies.");
  EXPECT_FALSE(game.on_table(pair.ash));
}

TEST(Muskets, M13_FirearmsUseTheMusketRowAndHandWeaponsTheKnifeRow) {
  EXPECT_TRUE(has(forecast_for("pistol", 15, {"period=ww2"}), "needs 11"));
  EXPECT_TRUE(has(forecast_for("sword", 3, {"period=ww2"}), "needs 9"));
  EXPECT_TRUE(has(forecast_for("bow", 3, {"period=ww2"}), "needs 8"));
}

/// Red's turn, after Ash has been suppressed by a reaction.
struct Pinned : MusketsTable {
  explicit Pinned(const Pair& pair) : MusketsTable{pair.field.toml(), {"period=ww2"}} {
    script_hit(5);
    calmly(move(pair.ash, 10, 10));
  }
};

TEST(Muskets, M13_M14_ASuppressedFigureDoesNotAttackSupportOrReact) {
  Pair pair{9, "", ""};
  const auto birch = pair.field.add(red, "Birch", 10, 12);
  Pinned game{pair};
  EXPECT_TRUE(game.has_badge(pair.ash, badges::suppressed));
  EXPECT_TRUE(has(game.refusal(pair.shot()), "Ash is suppressed"));
  EXPECT_EQ(game.preview(attack(birch, pair.target)).helpers, FigureIds{});
  game.order(pass());
  EXPECT_EQ(game.preview(move(pair.target, 19, 10)).threats, FigureIds{birch});
}

TEST(Muskets, M14_ASuppressedFigureOnlyRetreats) {
  const Pair pair{9, "", ""};
  Pinned game{pair};
  Order forward = move(pair.ash, 12, 10);
  EXPECT_TRUE(has(game.refusal(forward), "may only move farther"));
  game.script_misses(2);

  game.calmly(move(pair.ash, 9, 10));
  forward.choice = "retreat";
  game.calmly(forward);

  EXPECT_EQ(game.at(pair.ash), at(3, 10));
  EXPECT_SAID(game, "M14 Ash retreats 6\"");
}

TEST(Muskets, M15_M18_ARallyNearALeaderRalliesFailsOrLosesTheFigureAndDrawsNoFire) {
  for (int face = 1; face <= 6; ++face) {
    Pair pair{9, "", ""};
    pair.field.add(red, "Sergeant", 3, 10, "leader = true");
    Pinned game{pair};
    game.dice.script("rally", {face});
    game.calmly(rally(pair.ash));
    EXPECT_EQ(game.scene().scores[0].lost, face == 6 ? 1 : 0);
    EXPECT_EQ(game.allows(pair.shot()), face <= 3);
    EXPECT_EQ(game.times_said("reacts"), 1);
  }
}

TEST(Muskets, M2_M15_OnlyALeaderRalliesAloneAndARallyCanLoseTheTurn) {
  const Pair alone{9, "", ""};
  EXPECT_TRUE(has(Pinned{alone}.refusal(rally(alone.ash)), "too far from a leader"));

  const Pair leader{9, "leader = true", ""};
  Pinned game{leader};
  game.dice.script("rally", {1});
  game.dice.script("turn", {4, 4});
  game.order(rally(leader.ash));
  EXPECT_EQ(game.turn(), blue);
}

TEST(MusketsBot, AttacksWithItsGroupRatherThanAlone) {
  Pair pair{9};
  pair.field.add(red, "Friend", 8, 10, "count = 3");
  const Order order = MusketsTable{pair.field.toml()}.regular_order();
  EXPECT_EQ(order.verb, verbs::attack);
  EXPECT_EQ(order.target, pair.target);
  EXPECT_EQ(order.without, FigureIds{});
}

TEST(MusketsBot, GoesLookingForTheEnemyWhenNothingElseWillWin) {
  EXPECT_EQ(MusketsTable{Field{}.toml()}.regular_order().verb, verbs::move);
}

}  // namespace
}  // namespace grapeshot::muskets

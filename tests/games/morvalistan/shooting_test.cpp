#include "games/morvalistan/veldt.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Red's shooter, and a Blue target this far off, edge to edge.
struct Range {
  Veldt veldt;
  FigureId shooter, target;

  Range(const std::string& shooter_keys, double range, const std::string& target_keys = "")
      : shooter{veldt.add(red, "Shooter", 5, 5, shooter_keys)},
        target{veldt.add(blue, "Target", 6 + range, 5, target_keys)} {}
};

std::string needs_of(const Range& range) {
  Expedition game{range.veldt};
  game.until_shooting(red);
  return game.preview(shoot({range.shooter}, range.target)).lines.at(0).text;
}

TEST(Morvalistan, C6_TheBandTheBonusAndCoverSayWhatIsNeeded) {
  EXPECT_THAT(needs_of({rifle, 8}), HasSubstr("needs 6"));
  EXPECT_THAT(needs_of({rifle, 8.1}), HasSubstr("needs 7"));
  EXPECT_THAT(needs_of({rifle, 24}), HasSubstr("needs 8"));
  EXPECT_THAT(needs_of({rifle, 30}), HasSubstr("needs 10"));
  Range skilled{R"(firearms = ["rifle"], shooting = 2)", 8};
  EXPECT_THAT(needs_of(skilled), HasSubstr("needs 4"));
  skilled.veldt.add_ground("rough", 12, 0, 20, 10);
  EXPECT_THAT(needs_of(skilled), HasSubstr("needs 5"));
}

TEST(Morvalistan, C6_TheLogNamesTheBandAndEachModifier) {
  Range range{R"(firearms = ["rifle"], shooting = 2)", 9};
  range.veldt.add_ground("rough", 12, 0, 20, 10);
  Expedition game{range.veldt};
  game.shoot_for(range.shooter, range.target, 1);
  EXPECT_SAID(game,
              R"(Shooter shoots at Target, rifle at 9" (medium range): needs 6 (skill +2, cover −1), rolled 10, hit.)");
}

TEST(Morvalistan, C6_NobodyShootsIntoOrOutOfAMelee) {
  Range range{rifle, 8};
  const FigureId engaged = range.veldt.add(red, "Engaged", 18, 5, rifle);
  const FigureId other = range.veldt.add(blue, "Other", 10, 12);
  Expedition game{range.veldt};
  game.order(charge({engaged}, range.target));
  game.until_shooting(red);
  EXPECT_THAT(game.refusal(shoot({range.shooter}, range.target)), HasSubstr("into a melee"));
  EXPECT_FALSE(game.allows(shoot({engaged}, other)));
  EXPECT_TRUE(game.allows(shoot({range.shooter}, other)));
}

TEST(Morvalistan, C3_DamageWoundsCripplesAndKills) {
  for (const auto& [damage, words] : {std::pair{2, "a graze"}, std::pair{3, "is wounded"}, std::pair{4, "is wounded"},
                                      std::pair{5, "is crippled"}, std::pair{6, "is killed"}}) {
    const Range range{rifle, 8, "wound_on = 3"};
    Expedition game{range.veldt};
    game.shoot_for(range.shooter, range.target, damage);
    EXPECT_SAID(game, words);
    EXPECT_EQ(game.on_table(range.target), damage < 6);
  }
}

TEST(Morvalistan, C3_WoundsAddUp) {
  const Range range{rifle, 8};
  Expedition game{range.veldt};
  game.shoot_for(range.shooter, range.target, 2);
  game.shoot_for(range.shooter, range.target, 2);
  EXPECT_TRUE(game.has_badge(range.target, badges::crippled));
  game.shoot_for(range.shooter, range.target, 2);
  EXPECT_FALSE(game.on_table(range.target));
  EXPECT_EQ(game.losses(), std::vector<std::string>{"Target: rifle"});
}

TEST(Morvalistan, C7_ABowIsStrongerAtShortRange) {
  for (const auto& [inches, words] : {std::pair{6.0, "rolled 4 − 2 (strength), a wound"},
                                      std::pair{7.0, "rolled 4 − 3 (strength), a graze: it takes 2 to wound"}}) {
    const Range range{R"(firearms = ["bow"])", inches};
    Expedition game{range.veldt};
    game.shoot_for(range.shooter, range.target, 4);
    EXPECT_SAID(game, words);
  }
}

TEST(Morvalistan, C8_AMusketFiresAgainFourTurnsLater) {
  const Range range{R"(firearms = ["musket"])", 6};
  Expedition game{range.veldt};
  game.shoot_for(range.shooter, range.target, 1);
  while (!game.is_shooting()) game.order({.verb = verbs::end});
  EXPECT_EQ(game.turn(), 5);
}

TEST(Morvalistan, C8_ARevolverFiresOnceForEachInchUnusedAndThenTheSpare) {
  const Range range{R"(firearms = ["adams", "adams"])", 4};
  Expedition game{range.veldt};
  game.dice.otherwise("to_hit", 1);
  game.order(move({range.shooter}, 5, 7));
  game.until_shooting(red);
  game.order(shoot({range.shooter}, range.target));
  EXPECT_EQ(game.times_said("miss"), 3);
  game.until_shooting(red);
  game.order(shoot({range.shooter}, range.target));
  EXPECT_EQ(game.times_said("miss"), 8);
  EXPECT_SAID(game, "reloaded it by turn 4");
  game.until_shooting(red);
  game.order(shoot({range.shooter}, range.target));
  EXPECT_EQ(game.times_said("miss"), 10);
}

TEST(Morvalistan, C8_AThrowingSpearIsGoneOnceThrown) {
  const Range range{R"(firearms = ["throwing_spear"])", 5};
  Expedition game{range.veldt};
  game.shoot_for(range.shooter, range.target, 1);
  while (!game.outcome()) {
    EXPECT_FALSE(game.is_shooting());
    game.order({.verb = verbs::end});
  }
}

TEST(Morvalistan, C9_AShieldStopsAnArrowButNotABullet) {
  const Range archer{R"(firearms = ["bow"])", 6, "shield = 4"};
  Expedition game{archer.veldt};
  game.until_shooting(red);
  game.dice.script("to_hit", {10});
  game.dice.script("shield", {4});
  game.order(shoot({archer.shooter}, archer.target));
  EXPECT_SAID(game, "it saves Target");
  game.dice.script("shield", {5});
  game.shoot_for(archer.shooter, archer.target, 10);
  EXPECT_FALSE(game.on_table(archer.target));

  const Range rifleman{rifle, 6, "shield = 4"};
  Expedition other{rifleman.veldt};
  other.shoot_for(rifleman.shooter, rifleman.target, 10);
  EXPECT_NOT_SAID(other, "Shield");
}

TEST(Morvalistan, C41_AVolleyTurnsToTheFallenMansComrades) {
  Veldt veldt;
  const FigureId rifles = veldt.add(red, "Rifle", 5, 5, rifle, 3);
  const FigureId named = veldt.add(blue, "Named", 15, 5);
  const FigureId near = veldt.add(blue, "Near", 15, 8);
  const FigureId far = veldt.add(blue, "Far", 15, 15);
  Expedition game{veldt};
  game.until_shooting(red);
  game.dice.script("to_hit", {10, 10, 10});
  game.dice.script("damage", {10, 10});
  game.order(shoot(row_of(rifles, 3), named));
  // T22: they stand in two bands of range, and so throw two handfuls.
  const std::vector<std::string> in_order{"2 to_hit", "1 to_hit", "1 damage"};
  EXPECT_FALSE(std::ranges::search(game.dice.handfuls, in_order).empty());
  EXPECT_FALSE(game.on_table(named) || game.on_table(near));
  EXPECT_TRUE(game.on_table(far));
}

TEST(Morvalistan, C41_FiringAtWillIsOneOrderAndEachTakesTheNearest) {
  Range range{rifle, 8};
  range.veldt.add(red, "Second", 5, 20, rifle);
  range.veldt.add(blue, "Other", 12, 20);
  Expedition game{range.veldt};
  game.until_shooting(red);
  game.dice.otherwise("to_hit", 1);
  const Offer offer = game.offer(verbs::shoot, "at_will");
  EXPECT_TRUE(offer.main);
  game.order({.verb = verbs::shoot, .choice = "at_will", .figures = offer.figures});
  EXPECT_SAID(game, "Shooter shoots at Target");
  EXPECT_SAID(game, "Second shoots at Other");
}

/// A Red gun with its crew, and a Blue target this far off.
struct Battery {
  Veldt veldt;
  FigureIds crew;
  FigureId target;

  Battery(const std::string& gun, int hands, double range)
      : crew{row_of(veldt.add(red, "Gunner", 3, 5, "", hands), hands)},
        target{veldt.add(blue, "Target", 6 + range, 5, "wound_on = 10")} {
    veldt.add_item(gun, 5, 5);
  }

  Order fire(const std::string& choice) const { return at_figure(verbs::fire, crew, target, "0:" + choice); }
};

TEST(Morvalistan, C10_EachBurstScoresHitsOnRandomFiguresNearTheAim) {
  Battery battery{"nordenfelt", 2, 20};
  const FigureId near = battery.veldt.add(blue, "Near", 26, 7.4);
  battery.veldt.add(blue, "Clear", 26, 2.4);
  Expedition game{battery.veldt};
  game.until_shooting(red);
  game.dice.script("burst", {1, 3});
  game.dice.script("victim", {0, 1});
  game.dice.script("damage", {1, 4});
  game.order(battery.fire("bursts:2"));
  EXPECT_SAID(game, "rolled 1, 3 (range −1); 2 hits.");
  EXPECT_SAID(game, "Damage to Near: rolled 4 + 1 (strength), a killing hit");
  EXPECT_FALSE(game.on_table(near));
  game.until_shooting(red);
  EXPECT_EQ(game.turn(), 2);
}

TEST(Morvalistan, C10_ADoubleJamsAndAJamOrAFullHopperMeansReloading) {
  struct Case {
    const char* gun;
    std::vector<int> faces;
    const char* words;
    int ready_on;
  };
  for (const Case& it :
       {Case{"nordenfelt", {1, 2, 2, 1}, "5 hits, and it jams", 4},
        Case{"gatling", {2, 1, 2}, "5 hits, and it jams", 3}, Case{"gatling", {1, 2, 3, 3}, "13 hits.", 3}}) {
    const Battery battery{it.gun, 2, 10};
    Expedition game{battery.veldt};
    game.until_shooting(red);
    game.dice.script("burst", it.faces);
    game.dice.otherwise("damage", 1);
    game.order(battery.fire("bursts:4"));
    EXPECT_SAID(game, it.words);
    while (!game.is_shooting()) game.order({.verb = verbs::end});
    EXPECT_EQ(game.turn(), it.ready_on) << it.words;
  }
}

TEST(Morvalistan, C10_AGunMayAlwaysFireItsFullBurstsAndReloadsWhenItsRunningTotalReachesTheLimit) {
  for (const char* second : {"bursts:1", "bursts:5"}) {
    const Battery battery{"nordenfelt", 2, 10};
    Expedition game{battery.veldt};
    game.dice.otherwise("burst", 2);
    game.dice.otherwise("damage", 1);
    game.until_shooting(red);
    game.order(battery.fire("bursts:4"));
    EXPECT_SAID(game, "It has fired 4 of its 5 bursts.");
    game.save_and_reload();
    game.until_shooting(red);
    EXPECT_THAT(game.scene().vessels.at(0).notes, testing::Contains("Nordenfelt: 4 of 5 bursts fired"));
    EXPECT_EQ(game.offer(verbs::fire, "0:bursts:1").hint, "It must then be reloaded.");
    game.order(battery.fire(second));
    while (!game.is_shooting()) game.order({.verb = verbs::end});
    EXPECT_EQ(game.turn(), 5);
    EXPECT_EQ(game.offer(verbs::fire, "0:bursts:4").hint, "");
  }
}

TEST(Morvalistan, C10_TheRefereeReloadsAGunThatIsPartlySpent) {
  const Battery battery{"nordenfelt", 2, 40};
  Expedition game{battery.veldt};
  game.dice.otherwise("burst", 2);
  game.until_shooting(red);
  game.order(battery.fire("bursts:4"));
  game.overrule(reloading(battery.crew.front()));
  game.until_shooting(red);
  game.order(battery.fire("bursts:4"));
  EXPECT_EQ(game.times_said("It has fired 4 of its 5 bursts."), 2);
}

TEST(Morvalistan, C10_AMachineGunDoesNotFireNearItsOwnMenOrAMelee) {
  Battery battery{"gatling", 2, 10};
  battery.veldt.add(red, "Scout", 16, 7.4);
  const FigureId bystander = battery.veldt.add(blue, "Bystander", 16, 20);
  battery.veldt.add(blue, "Duellist", 18, 20, "at = [18, 20]");
  battery.veldt.add(green, "Rival", 19, 20, "at = [19.05, 20]");
  const FigureId clear = battery.veldt.add(blue, "Clear", 16, 12);
  Expedition game{battery.veldt};
  game.until_shooting(red);
  EXPECT_THAT(game.refusal(battery.fire("bursts:1")), HasSubstr("might hit Scout, who is one of your own"));
  EXPECT_THAT(game.refusal(at_figure(verbs::fire, battery.crew, bystander, "0:bursts:1")),
              HasSubstr("might hit Duellist, who is in melee"));
  EXPECT_EQ(game.offer(verbs::fire, "0:bursts:1").targets, FigureIds{clear});
}

TEST(Morvalistan, C10_HitsOnTheDeadAreSaidToBeWasted) {
  const Battery battery{"nordenfelt", 2, 10};
  Expedition game{battery.veldt};
  game.until_shooting(red);
  game.dice.script("burst", {6});
  game.dice.script("damage", {10, 10, 10});
  game.order(battery.fire("bursts:1"));
  EXPECT_SAID(game, "3 hits on Target are wasted");
}

TEST(Morvalistan, C10_AGunNeedsItsCrew) {
  Battery battery{"gatling", 1, 10};
  battery.veldt.add(red, "Rifle", 15, 12, rifle);
  Expedition game{battery.veldt};
  game.until_shooting(red);
  EXPECT_THAT(game.refusal(battery.fire("bursts:1")), HasSubstr("loaded and crewed"));
}

TEST(Morvalistan, C11_ShrapnelBurstsWiderThanShellAndOnlyTheRmlHasIt) {
  for (const auto& [choice, struck] : {std::pair{"shot", 1}, std::pair{"shell", 2}, std::pair{"shrapnel", 3}}) {
    Battery battery{"rml", 3, 15};
    battery.veldt.add(blue, "Near", 21, 7.4, "wound_on = 10");
    battery.veldt.add(blue, "Farther", 21, 1.6, "wound_on = 10");
    Expedition game{battery.veldt};
    game.until_shooting(red);
    game.dice.script("to_hit", {5});
    game.dice.otherwise("damage", 5);
    game.order(battery.fire(choice));
    EXPECT_SAID(game, "needs 5, rolled 5, hit");
    EXPECT_EQ(game.times_said(std::string{"rolled 5"} + std::array{" + 4", " − 2", " − 3"}.at(struck - 1)), struck);
    while (!game.is_shooting()) game.order({.verb = verbs::end});
    EXPECT_EQ(game.turn(), 4);
  }
  const Battery smoothbore{"ml", 3, 15};
  Expedition game{smoothbore.veldt};
  game.until_shooting(red);
  EXPECT_TRUE(game.allows(smoothbore.fire("shell")));
  EXPECT_FALSE(game.allows(smoothbore.fire("shrapnel")));
}

TEST(Morvalistan, C11_AHutTakesOneBreachAndMudBrickThree) {
  for (const auto& [keys, shots] : {std::pair{"", 1}, std::pair{R"(mud_brick = ["the store"])", 3}}) {
    Battery battery{"rml", 3, 45};
    battery.veldt.add_building("the store", 12, 10);
    battery.veldt.add_keys(keys);
    Expedition game{battery.veldt};
    game.dice.otherwise("to_hit", 10);
    for (int shot = 0; shot < shots; ++shot) {
      EXPECT_NOT_SAID(game, "destroyed");
      while (!game.is_shooting()) game.order({.verb = verbs::end});
      game.order(battery.fire("shot:building:0"));
    }
    EXPECT_SAID(game, "C11 The store is destroyed");
  }
}

TEST(Morvalistan, C11_ACrewedGunMovesThreeInches) {
  const Battery battery{"rml", 3, 45};
  Expedition game{battery.veldt};
  game.order(take(battery.crew, "rml"));
  game.next_turn();
  const Point second = game.at(battery.crew.back());
  EXPECT_NEAR(game.moved_by(move({battery.crew.front()}, 3, 40, "run")), 3, 0.3);
  EXPECT_NE(game.at(battery.crew.back()), second);
}

TEST(Morvalistan, C39_SixBreachesSinkAVesselAndThoseWhoCannotSwimDrown) {
  Battery battery{"rml", 3, 45};
  battery.veldt.add_river();
  const VesselId boat = battery.veldt.add_vessel(blue, "dhow", 10, 25);
  const FigureId swimmer = battery.veldt.add_aboard(blue, "Swimmer");
  const FigureId sinker = battery.veldt.add_aboard(blue, "Sinker", "moves = [5, 3, 2, 2, 0]");
  Expedition game{battery.veldt, {"pack_guns.rml.reload=1"}};
  game.dice.otherwise("to_hit", 10);
  for (int shot = 0; shot < 6; ++shot) {
    EXPECT_NOT_SAID(game, "sinks");
    game.until_shooting(red);
    game.order({.verb = verbs::fire, .choice = "0:shot:vessel", .figures = battery.crew, .target_vessel = boat});
  }
  EXPECT_TRUE(game.has_badge(swimmer, badges::swimming));
  EXPECT_FALSE(game.on_table(sinker));
}

}  // namespace
}  // namespace grapeshot::morvalistan

#include "catalog/campaigns.hpp"
#include "games/morvalistan/veldt.hpp"
#include "rules/game.hpp"
#include "rules/journal.hpp"

namespace grapeshot::morvalistan {
namespace {

/// A Red player character, under a Blue rifle.
struct Hero {
  Veldt veldt;
  FigureId hero = veldt.add(red, "Hero", 15, 10, R"(rank = "player", at = [15, 10])");
  FigureId sniper = veldt.add(blue, "Sniper", 5, 10, rifle);
};

std::optional<int> stars_of(const Expedition& game, FigureId id) {
  for (const Badge& badge : game.figure(id).badges) {
    if (badge.icon == badges::star) return badge.count;
  }
  return 0;
}

TEST(Morvalistan, C18_ThreeStarsMakeFateSureEvenAcrossASave) {
  const Hero it;
  Expedition game{it.veldt};
  game.shoot_for(it.sniper, it.hero, 10);
  game.save_and_reload();
  EXPECT_EQ(game.waiting_for(), SideIds{red});
  EXPECT_DOUBLE_EQ(game.chance({.verb = verbs::hold}, "Hero is killed"), 0.5);
  game.dice.script("fate_line", {4});
  game.order({.verb = verbs::play});
  EXPECT_EQ(stars_of(game, it.hero), 1);
  EXPECT_NOT_SAID(game, "Hero is");

  // With one star left he is not asked.
  game.dice.script("fate", {5});
  game.shoot_for(it.sniper, it.hero, 10);
  EXPECT_TRUE(game.has_badge(it.hero, badges::dead));
}

TEST(Morvalistan, C18_EachLineOfTheTable) {
  const std::array outcomes{"is crippled", "is crippled", "is wounded", "letters",        "opening",
                            "is wounded",  "comes apart", "is wounded", "A pocket watch", "bootlace"};
  for (int line = 1; line <= 10; ++line) {
    const Hero it;
    Expedition game{it.veldt};
    game.standing_order(red, "stars", Standing::never);
    game.dice.script("fate", {6});
    game.dice.script("fate_line", {line});
    game.shoot_for(it.sniper, it.hero, 10);
    EXPECT_SAID(game, outcomes.at(line - 1));
    EXPECT_EQ(game.said("C3 Hero is"), std::string{outcomes.at(line - 1)}.starts_with("is "));
    EXPECT_EQ(game.figure(it.sniper).detail.starts_with("Rifle"), line != 7);
  }
}

TEST(Morvalistan, C18_FateThatSavesHimLeavesHimCrippledAtWorst) {
  const Hero it;
  Expedition game{it.veldt};
  game.shoot_for(it.sniper, it.hero, 2);
  game.shoot_for(it.sniper, it.hero, 10);
  EXPECT_DOUBLE_EQ(game.chance({.verb = verbs::play}, "Hero is killed"), 0);
  game.dice.script("fate_line", {1});
  game.order({.verb = verbs::play});
  EXPECT_SAID(game, "fate makes it crippling at worst");
  EXPECT_SAID(game, "Hero is crippled, having been wounded.");

  game.dice.script("fate", {6, 5});
  game.dice.script("fate_line", {3});
  game.shoot_for(it.sniper, it.hero, 10);
  EXPECT_TRUE(game.has_badge(it.hero, badges::crippled));
  game.shoot_for(it.sniper, it.hero, 2);
  EXPECT_TRUE(game.has_badge(it.hero, badges::dead));
}

TEST(Morvalistan, C18_AMereWoundIsNoMatterForFate) {
  const Hero it;
  Expedition game{it.veldt};
  game.shoot_for(it.sniper, it.hero, 2);
  EXPECT_TRUE(game.has_badge(it.hero, badges::wound));
  EXPECT_EQ(game.turn(), 2);
}

TEST(Morvalistan, C18_AnOpeningIsWorthTwoInTheNextRound) {
  Hero it;
  it.veldt.add(blue, "Swordsman", 16, 10, R"(blades = ["sword"], at = [16.05, 10])");
  Expedition game{it.veldt};
  game.standing_order(red, "stars", Standing::always);
  game.dice.script("melee", {1, 10, 5, 5});
  game.dice.script("fate_line", {5});
  game.finish_turn();
  game.finish_turn();
  EXPECT_SAID(game, "Hero, with 5 (weapon −2, an opening +2), is level with Swordsman, with 5.");
}

TEST(Morvalistan, C19_AgainstAGarrotteFateIsRolledOnlyForTheDead) {
  Hero it;
  it.veldt.add(blue, "Strangler", 16, 10, R"(blades = ["garrotte"], at = [16.05, 10])");
  Expedition game{it.veldt};
  game.standing_order(red, "stars", Standing::never);
  game.dice.script("melee", {1, 5});
  game.finish_turn();
  EXPECT_TRUE(game.has_badge(it.hero, badges::crippled));
  game.until_moving(blue);
  game.order(charge({FigureId{2}}, it.hero, "catch"));
  game.dice.script("melee", {10, 1});
  game.dice.script("fate", {6});
  game.finish_turn();
  EXPECT_SAID(game, "C19 Hero tries fate");
  EXPECT_TRUE(game.has_badge(it.hero, badges::wound));
}

TEST(Morvalistan, C16_AHealerMakesTwoAttemptsOnDifferentFigures) {
  Veldt veldt;
  const FigureId nurse = veldt.add(red, "Nurse", 15, 10, R"(traits = ["healer"])");
  const FigureIds patients{veldt.add(red, "A", 13.95, 10), veldt.add(red, "B", 15, 11.05),
                           veldt.add(red, "C", 15, 8.95)};
  const FigureIds rifles = row_of(veldt.add(blue, "Rifle", 5, 10, rifle, 3), 3);
  Expedition game{veldt};
  game.shoot_for(rifles[0], patients[0], 4);
  game.shoot_for(rifles[1], patients[1], 4);
  game.shoot_for(rifles[2], patients[2], 2);
  game.until_moving(red);
  EXPECT_EQ(game.offer(verbs::heal).chance, 0.5);
  EXPECT_FALSE(game.allows(at_figure(verbs::heal, {patients[2]}, patients[0])));
  game.order(at_figure(verbs::heal, {nurse}, patients[0]));
  game.dice.script("heal", {6, 10});
  game.finish_turn();
  EXPECT_SAID(game, "tends A: needs 6, rolled 6, now wounded");
  EXPECT_SAID(game, "tends B: needs 6, rolled 10, now unhurt");
  EXPECT_TRUE(game.has_badge(patients[2], badges::wound));
}

TEST(Morvalistan, C16_ADeadNamedCharacterGetsOneAttempt) {
  for (const int face : {8, 9}) {
    Veldt veldt;
    const FigureId nurse = veldt.add(red, "Nurse", 20, 10, R"(traits = ["healer"])");
    const FigureId captain = veldt.add(red, "Captain", 15, 10, R"(rank = "named")");
    const FigureId sniper = veldt.add(blue, "Sniper", 5, 10, rifle);
    Expedition game{veldt};
    game.shoot_for(sniper, captain, 10);
    game.until_moving(red);
    game.order(at_figure(verbs::heal, {nurse}, captain));
    game.dice.script("heal", {face});
    game.next_turn();
    EXPECT_TRUE(game.has_badge(captain, face == 9 ? badges::wound : badges::dead));
    EXPECT_EQ(game.allows(at_figure(verbs::heal, {nurse}, captain)), face == 9);
    EXPECT_EQ(game.losses().size(), face == 9 ? 0U : 1U);
  }
}

/// Plays a leg in which nobody does anything.
Outcome sit_out(const Scenario& scenario) {
  ScriptedDice dice;
  for (const char* purpose : {"initiative", "anarchist", "escape", "escape_run"}) dice.otherwise(purpose, 1);
  Journal journal{.keeps_events = false};
  const auto game = scenario.set_up();
  for (std::size_t side = 0; side < game->seats().size(); ++side)
    game->reseat(SideId{side}, {.person = true}, dice, journal);
  game->begin(dice, journal);
  while (!game->outcome()) {
    const SideId side = game->waiting_for().front();
    EXPECT_TRUE(game->give({.prompt = game->prompt(side)->id, .side = side}, dice, journal));
  }
  return *game->outcome();
}

NamedCharacter character(const std::vector<NamedCharacter>& characters, const std::string& name) {
  const auto found = std::ranges::find(characters, name, &NamedCharacter::name);
  return found == characters.end() ? NamedCharacter{} : *found;
}

TEST(Morvalistan, C17_StarsAreCarriedThroughTheCampaignToTheCapOfSeven) {
  const std::vector<std::string> short_legs{"rounds=1"};
  ScenarioPtr leg = load_shipped_scenario("up-the-river", short_legs).value();
  Outcome outcome = sit_out(*leg);
  EXPECT_EQ(character(outcome.characters, "Flashman").stars, 5);
  for (const int stars : {6, 7}) {
    leg = load_next_leg(*leg, outcome, short_legs).value();
    outcome = sit_out(*leg);
    EXPECT_EQ(character(outcome.characters, "Flashman").stars, stars);
  }
  EXPECT_THAT(load_next_leg(*leg, outcome).error().message, HasSubstr("last scenario"));

  Campaign again = leg->board().campaign.value();
  again.characters = outcome.characters;
  EXPECT_EQ(character(sit_out(*load_leg(again, short_legs).value()).characters, "Flashman").stars, 7);
}

TEST(Morvalistan, C36_NamesakesAreNumberedOnTheTableButNotInTheCampaign) {
  Hero it;
  const FigureId namesake = it.veldt.add(blue, "Hero", 40, 40, R"(rank = "player")");
  it.veldt.add_keys(R"(campaign = { name = "tour", scenarios = ["veldt", "veldt"] })");
  Expedition game{it.veldt, {"rounds=1"}};
  EXPECT_EQ(game.figure(namesake).name, "Hero 2");
  game.finish_game();
  const auto characters = game.outcome().value().characters;
  EXPECT_EQ(std::ranges::count(characters, "Hero", &NamedCharacter::name), 2);
}

TEST(Morvalistan, C36_CharactersCarryTheirLivesStarsAndLootButNotTheirWounds) {
  Hero it;
  const FigureId aide = it.veldt.add(red, "Aide", 15, 15, R"(rank = "named")");
  it.veldt.add_item("treasure", 16, 10);
  Veldt first = it.veldt;
  first.add_keys(R"(campaign = { name = "tour", scenarios = ["veldt", "veldt"] })");
  Expedition game{first, {"rounds=2"}};
  game.order(take({it.hero}, "treasure"));
  game.shoot_for(it.sniper, it.hero, 2);
  game.shoot_for(it.sniper, aide, 10);
  const auto characters = game.outcome().value().characters;
  EXPECT_EQ(character(characters, "Hero").loot, 1);
  EXPECT_EQ(character(characters, "Hero").stars, 5);
  EXPECT_FALSE(character(characters, "Aide").alive);

  it.veldt.add_keys(
      R"(campaign = { name = "tour", scenarios = ["veldt", "veldt"], leg = 2, characters = [{ name = "Hero", stars = 5, loot = 1 }, { name = "Aide", alive = false }] })");
  Expedition next{it.veldt};
  EXPECT_FALSE(next.on_table(aide));
  EXPECT_FALSE(next.has_badge(it.hero, badges::wound));
  EXPECT_EQ(stars_of(next, it.hero), 5);
  next.standing_order(red, "stars", Standing::always);
  next.dice.script("fate_line", {9});
  next.shoot_for(it.sniper, it.hero, 10);
  EXPECT_SAID(next, "A coin in a pocket");
}

}  // namespace
}  // namespace grapeshot::morvalistan

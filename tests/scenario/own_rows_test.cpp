// T30: a long gun that is like a musket, but reaches farther.

#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "catalog/form.hpp"
#include "catalog/rosters.hpp"
#include "catalog/scenario_text.hpp"
#include "driver/referee.hpp"
#include "scenario/any_game.hpp"

namespace grapeshot::any_game {
namespace {

struct LongGun {
  std::string table;    ///< A line of TOML.
  std::string usual;    ///< What arms Red's figures with muskets,
  std::string own;      ///< and what does with the new weapon.
  std::string setting;  ///< One that shortens it again.
  std::string roster;
};

LongGun long_gun_of(std::string_view game) {
  if (game == "ashore") {
    return {R"(tables.weapons.long_gun = { like = "musket", long_range = 30 })", R"(weapon = "musket")",
            R"(weapon = "long_gun")", "weapons.long_gun.long_range=15", "Name,Role,Weapon\nAsh,captain,Long guns\n"};
  }
  if (game == "muskets") {
    return {
        R"(tables = { distances.long_range = 30, weapons.musket.long_range = 0, weapons.long_gun = { like = "musket", long_range = 9 } })",
        "leader = true", R"(leader = true, weapon = "long_gun")", "weapons.long_gun.long_range=0",
        "Name,Weapon\nAsh,long gun\n"};
  }
  if (game == "riverbluff") {
    return {R"(tables.weapons.long_gun = { like = "musket", range = 30 })", R"(["musket"])", R"(["long_gun"])",
            "weapons.long_gun.range=12", "Name,Weapons\nAsh,Long gun + sword\n"};
  }
  if (game == "treasure") {
    return {
        R"(tables = { ranges.bow = 12, ranges.musket = 6, profiles.long_gun = { like = "freebooters", weapon = "bow" } })",
        R"("freebooters"
places)",
        R"("long_gun"
places)",
        "profiles.long_gun.weapon=musket", "Name,Count,Profile\nAsh,4,long gun\n"};
  }
  return {
      R"(tables.firearms = { musket.ranges = [3, 6, 9, 12], long_gun = { like = "musket", ranges = [10, 20, 25, 30] } })",
      R"(firearms = ["musket"])", R"(firearms = ["long_gun"])", "firearms.long_gun.ranges[3]=25.5",
      "Name,Status,Weapons,W,CC,BCC,Dwds\nAsh,hero,Long gun,2,5,3,2\n"};
}

TEST_P(AnyGame, T30_ANewRowHasItsOwnNumbersInPlayInASaveAndUnderASetting) {
  const LongGun gun = long_gun_of(GetParam());
  Script script{.keys = gun.table};
  script.forces[1].at = at(is("treasure") ? 16 : 35, 20);
  std::string armed = text_of(script);
  const std::string plain = armed;
  armed.replace(armed.find(gun.usual), gun.usual.size(), gun.own);
  const auto red_can_shoot = [&](const std::string& toml, const std::vector<std::string>& settings) {
    GameTable table{toml, settings};
    table.dice.leave_the_rest_to_chance();
    table.begin();
    table.save_and_reload();
    while (!table.outcome()) {
      if (table.prompt().side == red && table.offers(table.scenario().board().attack_verb.value())) return true;
      table.order(passing_order(table.game(), table.waiting_for().front()));
    }
    return false;
  };
  EXPECT_FALSE(red_can_shoot(plain, {}));
  EXPECT_TRUE(red_can_shoot(armed, {}));
  EXPECT_FALSE(red_can_shoot(armed, {gun.setting}));
}

TEST_P(AnyGame, T30_ARosterMayNameTheRowsOfTheScenarioThatItGoesInto) {
  const LongGun gun = long_gun_of(GetParam());
  const Value document = read_scenario_text(text_of({.keys = gun.table})).value();
  EXPECT_FALSE(read_roster(GetParam(), gun.roster));
  const auto roster = read_roster(GetParam(), gun.roster, document);
  ASSERT_TRUE(roster) << roster.error().describe();
  EXPECT_THAT(to_json(roster->rows), testing::HasSubstr("long_gun"));
  const auto scenario = load_scenario(enlist(document, *roster, {"Red", at(20, 8)}).value().document);
  EXPECT_TRUE(scenario) << scenario.error().describe();
}

TEST_P(AnyGame, T30_TheEditorAndTheHouseRulesKnowANewRow) {
  const Value document = read_scenario_text(text_of({.keys = long_gun_of(GetParam()).table})).value();
  EXPECT_TRUE(check_fits(editor_forms(GetParam()).value()->form.scenario, document));
  EXPECT_THAT(to_json(house_rules_of(document)), testing::HasSubstr("Long gun"));
}

TEST_P(AnyGame, T30_ANewRowMustSayWhichRowItIsLike) {
  std::string table = long_gun_of(GetParam()).table;
  table.insert(table.find("like = ") + 9, "x");
  EXPECT_THAT(scenario_problem(text_of({.keys = table})), testing::HasSubstr("did you mean"));
}

}  // namespace

}  // namespace grapeshot::any_game

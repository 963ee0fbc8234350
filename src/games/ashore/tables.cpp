#include "games/ashore/tables.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "rules/checks.hpp"
#include "rules/wording.hpp"

namespace grapeshot::ashore {
namespace {

constexpr int most_dice = 12;
constexpr int highest_total = 12;
constexpr int most_chits = 200;
constexpr int largest_rolled_crew = 200;
constexpr Length longest = 120_in;

void check_weapon(Checks& checks, Weapon weapon, const WeaponRow& row) {
  const auto field = [&](std::string_view key) { return fmt::format("tables.weapons.{}.{}", name_of(weapon), key); };
  checks.between(field("dice"), row.dice, 1, most_dice);
  checks.between(field("long_range"), row.long_range, 0_in, longest);
  checks.between(field("short_range"), row.short_range, 0_in, row.long_range);
  checks.between(field("drives_back_to"), row.drives_back_to, 0, die_sides);
  checks.between(field("kills_to"), row.kills_to, row.drives_back_to, die_sides);
  checks.between(field("carried"), row.carried, 0, most_dice);
}

void check_shooting(Checks& checks, const ShootingTable& table) {
  checks.between("tables.shooting.short_needs", table.short_needs, 1, die_sides + 1);
  checks.between("tables.shooting.long_needs", table.long_needs, 1, die_sides + 1);
  checks.between("tables.shooting.backfire_ones", table.backfire_ones, 1, most_dice);
  checks.between("tables.shooting.backfire_needs", table.backfire_needs, 1, die_sides + 1);
  checks.between("tables.shooting.backfire_burst", table.backfire_burst, 0_in, longest);
}

void check_fighting(Checks& checks, const FightingTable& table) {
  checks.between("tables.fighting.support", table.support, 0_in, longest);
  checks.between("tables.fighting.most_dogs", table.most_dogs, 1, most_dice);
  checks.between("tables.fighting.chit_margin", table.chit_margin, 1, highest_total);
  checks.between("tables.fighting.step_back_margin", table.step_back_margin, 1, table.chit_margin);
  checks.between("tables.fighting.step_back", table.step_back, 0.25_in, longest);
  checks.between("tables.fighting.kills_on", table.kills_on, 1, highest_total);
  checks.between("tables.fighting.drives_back_on", table.drives_back_on, 1, table.kills_on);
  checks.between("tables.fighting.advantage", table.advantage, 0, die_sides);
}

void check_nerve(Checks& checks, const NerveTable& table) {
  checks.between("tables.nerve.example", table.example, 0, die_sides);
  checks.between("tables.nerve.run_dice", table.run_dice, 1, most_dice);
  checks.between("tables.nerve.scatter_dice", table.scatter_dice, 1, most_dice);
  checks.between("tables.nerve.present_range", table.present_range, 0_in, longest);
  checks.between("tables.nerve.rally_on", table.rally_on, 1, die_sides);
  checks.between("tables.nerve.merge_range", table.merge_range, 0_in, longest);
  checks.between("tables.nerve.cornered_range", table.cornered_range, 0_in, longest);
}

void check_chits(Checks& checks, const std::vector<Chit>& chits) {
  checks.at_most("tables.chits", std::ssize(chits), most_chits);
  checks.that(std::ranges::count(chits, ChitEffect::strike_back, &Chit::effect) < std::ssize(chits), "tables.chits",
              "there must be a chit other than strike_back, or a fight could go on for ever");
  for (std::size_t i = 0; i < chits.size(); ++i) {
    checks.between(fmt::format("tables.chits[{}].combat", i), chits[i].combat, -highest_total, highest_total);
  }
}

}  // namespace

const Tables& default_tables() {
  static const Tables tables = from_value<Tables>(shipped_toml("ashore/tables.toml")).value();
  return tables;
}

Result<> check(const Tables& tables) {
  Checks checks;
  checks.between("tables.cards", tables.cards, 1, most_dice);
  for (const Troops troops : enum_values<Troops>) {
    checks.between(fmt::format("tables.moving.dice.{}", name_of(troops)), tables.moving.dice[troops], 1, die_sides);
  }
  checks.between("tables.moving.tether", tables.moving.tether, 1_in, longest);
  checks.between("tables.moving.fall_back", tables.moving.fall_back, 0_in, longest);
  for (const Weapon weapon : tables.weapons.keys()) check_weapon(checks, weapon, tables.weapons[weapon]);
  check_shooting(checks, tables.shooting);
  check_fighting(checks, tables.fighting);
  check_nerve(checks, tables.nerve);
  check_chits(checks, tables.chits);
  int smallest_crew = 1;
  for (const Role role : enum_values<Role>) {
    const RoleRow& row = tables.roles[role];
    checks.between(fmt::format("tables.roles.{}.fewest", name_of(role)), row.fewest, 0, most_dice);
    if (row.fewest < 0 || row.fewest > most_dice) continue;
    checks.between(fmt::format("tables.roles.{}.most", name_of(role)), row.most, row.fewest,
                   row.fewest + static_cast<int>(die_sides) - 1);
    smallest_crew += row.fewest;
  }
  checks.between("tables.rolled_crew.most_figures", tables.rolled_crew.most_figures, smallest_crew,
                 largest_rolled_crew);
  return checks.result();
}

}  // namespace grapeshot::ashore

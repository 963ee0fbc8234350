#include "games/riverbluff/tables.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "rules/checks.hpp"
#include "rules/wording.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

constexpr int most_dice = 12;
constexpr int most_hull = 200;
constexpr int impossible = die_sides + 1;
constexpr Length longest = 120_in;
constexpr Length longest_hull = 24_in;
constexpr Length broadest_hull = 8_in;

template <class Key>
std::string field(std::string_view table, Key row, std::string_view column) {
  return fmt::format("tables.{}.{}.{}", table, name_of(row), column);
}

void check_vessels(Checks& checks, const Tables& tables) {
  for (const VesselKind kind : tables.vessels.keys()) {
    const VesselRow& row = tables.vessels[kind];
    checks.between(field("vessels", kind, "hull"), row.hull, is_battery(kind) ? 0 : 1, most_hull);
    checks.between(field("vessels", kind, "move"), row.move, 0_in, longest);
    checks.between(field("vessels", kind, "turns"), row.turns, 0, most_dice);
    checks.between(field("vessels", kind, "sails"), row.sails, 0, most_dice);
    checks.between(field("vessels", kind, "length"), row.length, 2_in, longest_hull);
    checks.between(field("vessels", kind, "beam"), row.beam, 1_in, broadest_hull);
  }
  checks.between("tables.sailing.per_rower", tables.sailing.per_rower, 0_in, longest);
  checks.between("tables.sailing.run_before_turn", tables.sailing.run_before_turn, 0_in, longest);
  checks.between("tables.sailing.back_off", tables.sailing.back_off, 0_in, longest);
  checks.between("tables.sailing.sharpest_turn", tables.sailing.sharpest_turn, 1, quarter_turn);
  checks.between("tables.grappling.range", tables.grappling.range, 0_in, longest);
  checks.between("tables.grappling.parting", tables.grappling.parting, 0_in, longest);
  checks.between("tables.grappling.needs", tables.grappling.needs, 1, impossible);
  checks.between("tables.grappling.ungrapple_needs", tables.grappling.ungrapple_needs, 1, impossible);
}

void check_firing(Checks& checks, const Tables& tables) {
  for (const GunKind kind : tables.guns.keys()) {
    checks.between(field("guns", kind, "range"), tables.guns[kind].range, 0_in, longest);
    checks.between(field("guns", kind, "dice"), tables.guns[kind].dice, 1, most_dice);
    checks.between(field("guns", kind, "fires_every"), tables.guns[kind].fires_every, 1, most_dice);
  }
  for (const Weapon weapon : tables.weapons.keys()) {
    checks.between(field("weapons", weapon, "range"), tables.weapons[weapon].range, 0_in, longest);
    checks.between(field("weapons", weapon, "dice"), tables.weapons[weapon].dice, 0, most_dice);
  }
  checks.between("tables.cannon.arc", tables.cannon.arc, 1, quarter_turn);
  checks.between("tables.cannon.hits_on", tables.cannon.hits_on, 1, impossible);
  checks.between("tables.cannon.boat_hit_on", tables.cannon.boat_hit_on, 1, impossible);
  checks.between("tables.firing.under_half_range", tables.firing.under_half_range, 0, die_sides);
  checks.between("tables.firing.cover", tables.firing.cover, -die_sides, 0);
  checks.between("tables.firing.spread", tables.firing.spread, 0_in, longest);
}

void check_figures(Checks& checks, const Tables& tables) {
  checks.between("tables.mounted_move", tables.mounted_move, 0_in, longest);
  for (const Troops troops : tables.troops.keys()) {
    checks.between(field("troops", troops, "move"), tables.troops[troops].move, 0_in, longest);
    checks.between(field("troops", troops, "hits_on"), tables.troops[troops].hits_on, 1, impossible);
    checks.between(field("troops", troops, "charging"), tables.troops[troops].charging, 0, die_sides);
  }
  checks.between("tables.melee.most_dice", tables.melee.most_dice, 1, die_sides);
  checks.between("tables.melee.leader", tables.melee.leader, 0, die_sides);
  checks.between("tables.melee.obstacle", tables.melee.obstacle, 0, die_sides);
  checks.between("tables.melee.parries_on", tables.melee.parries_on, 1, impossible);
  checks.between("tables.striking.fights_on", tables.striking.fights_on, 1, impossible);
  checks.between("tables.striking.leader", tables.striking.leader, 0, die_sides);
  checks.between("tables.striking.two_to_one", tables.striking.two_to_one, -die_sides, 0);
}

}  // namespace

const Tables& default_tables() {
  static const Tables tables = from_value<Tables>(shipped_toml("riverbluff/tables.toml")).value();
  return tables;
}

Result<> check(const Tables& tables) {
  Checks checks;
  check_vessels(checks, tables);
  check_firing(checks, tables);
  check_figures(checks, tables);
  return checks.result();
}

}  // namespace grapeshot::riverbluff

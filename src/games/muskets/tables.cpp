#include "games/muskets/tables.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "rules/checks.hpp"
#include "rules/wording.hpp"

namespace grapeshot::muskets {
namespace {

constexpr Length longest_distance = 60_in;
constexpr int largest_number = 30;
constexpr int largest_boat = 12;
constexpr int longest_turn = 100;

}  // namespace

const Tables& default_tables() {
  static const Tables tables = from_value<Tables>(shipped_toml("muskets/tables.toml")).value();
  return tables;
}

Result<> check(const Tables& tables) {
  Checks checks;
  Length shorter = 1_in;
  for (const Band band : enum_values<Band>) {
    checks.between(fmt::format("tables.distances.{}", name_of(band)), tables.distances[band], shorter,
                   longest_distance);
    shorter = tables.distances[band];
    for (const Weapon weapon : tables.weapons.keys()) {
      checks.between(fmt::format("tables.weapons.{}.{}", name_of(weapon), name_of(band)), tables.weapons[weapon][band],
                     band == Band::short_range ? 1 : 0, largest_number);
    }
  }
  for (const Weapon weapon : tables.weapons.keys()) {
    const auto& row = tables.weapons[weapon];
    checks.that(row[Band::medium_range] > 0 || row[Band::long_range] == 0,
                fmt::format("tables.weapons.{}.medium_range", name_of(weapon)),
                "a weapon that reaches long range needs a number for medium range too");
  }
  for (const Reason reason : enum_values<Reason>) {
    checks.between(fmt::format("tables.modifiers.{}", name_of(reason)), tables.modifiers[reason], -highest_throw,
                   highest_throw);
  }
  checks.between("tables.hand_weapon_reach", tables.hand_weapon_reach, 0.25_in, longest_distance);
  checks.between("tables.boat_places", tables.boat_places, 1, largest_boat);
  checks.between("tables.most_actions", tables.most_actions, 1, longest_turn);
  checks.between("tables.beaten_sixths", tables.beaten_sixths, 1, 6);
  return checks.result();
}

}  // namespace grapeshot::muskets

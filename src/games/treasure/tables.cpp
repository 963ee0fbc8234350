#include "games/treasure/tables.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "rules/checks.hpp"
#include "rules/wording.hpp"

namespace grapeshot::treasure {
namespace {

constexpr Length longest_range = 60_in;
constexpr Length longest_move = 24_in;
constexpr int largest_unit = 8;
constexpr int largest_boat = 12;
constexpr int most_actions = 6;
constexpr int richest_pile = 1'000;

void check_distances(Checks& checks, const Distances& distances) {
  for_each_field(distances, [&](std::string_view name, Length length) {
    const bool is_penalty = name == "difficult" || name == "carrying";
    checks.between(fmt::format("tables.distances.{}", name), length, is_penalty ? 0_in : 1_in, longest_move);
  });
  checks.between("tables.distances.together", distances.together, 3_in, longest_move);
  checks.between("tables.distances.rim", distances.rim, 3_in, longest_move);
  checks.that(distances.move >= distances.difficult + distances.carrying + 1_in, "tables.distances.move",
              "a move must leave a carrier in difficult ground at least 1 inch");
}

}  // namespace

const Tables& default_tables() {
  static const Tables tables = from_value<Tables>(shipped_toml("treasure/tables.toml")).value();
  return tables;
}

Result<> check(const Tables& tables) {
  Checks checks;
  checks.between("tables.unit_models", tables.unit_models, 1, largest_unit);
  checks.between("tables.boat_places", tables.boat_places, 1, largest_boat);
  checks.between("tables.open_save", tables.open_save, 2, die_sides);
  checks.between("tables.arrow_save", tables.arrow_save, 0, die_sides);
  for (const Troops troops : tables.profiles.keys()) {
    for_each_field(tables.profiles[troops], [&]<class Field>(std::string_view name, [[maybe_unused]] Field number) {
      if constexpr (std::is_same_v<Field, int>) {
        checks.between(fmt::format("tables.profiles.{}.{}", name_of(troops), name), number, 2, die_sides);
      }
    });
  }
  for (const Experience experience : enum_values<Experience>) {
    for (const Suit suit : enum_values<Suit>) {
      checks.between(fmt::format("tables.actions.{}.{}", name_of(experience), name_of(suit)),
                     tables.actions[experience][suit], 1, most_actions);
    }
  }
  for (const Weapon weapon : enum_values<Weapon>) {
    checks.between(fmt::format("tables.ranges.{}", name_of(weapon)), tables.ranges[weapon], 1_in, longest_range);
  }
  check_distances(checks, tables.distances);
  checks.between("tables.swivel.dice", tables.swivel.dice, 1, largest_unit);
  checks.between("tables.swivel.shoot", tables.swivel.shoot, 2, die_sides);
  for_each_field(tables.points, [&](std::string_view name, int points) {
    checks.between(fmt::format("tables.points.{}", name), points, 0, richest_pile);
  });
  return checks.result();
}

}  // namespace grapeshot::treasure

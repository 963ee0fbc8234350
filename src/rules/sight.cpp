#include "rules/sight.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "table/view_field.hpp"

namespace grapeshot {

std::vector<Reach> fields_of(Sight sight, const Terrain& terrain, const Base& from) {
  if (!sight.sees) sight.sees = [&](const Base& place) { return terrain.sees(from, place); };
  const ViewField field{terrain.layout(), from, sight.sees};
  std::vector<Reach> reaches{{"In sight", field.polygons()}};
  std::ranges::stable_sort(sight.ranges, std::greater{}, &Sight::Range::length);
  for (const auto& [name, length] : sight.ranges) {
    if (length <= 0_in) continue;
    reaches.push_back({capitalised(fmt::format("{}, {}", name, to_words(length))), field.polygons(length), true});
  }
  return reaches;
}

std::vector<Points> field_of_fire(const Terrain& terrain, const Base& from, Length range) {
  const auto sees = [&](const Base& place) { return terrain.sees(from, place); };
  return ViewField{terrain.layout(), from, sees, range}.polygons(range);
}

}  // namespace grapeshot

#include "games/treasure/map/islands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::treasure {
namespace {

constexpr int marker_count = 8;
// I2's distances, from centre to centre.
constexpr Length marker_margin = 8.5_in;
constexpr Length marker_spacing = 7_in;
constexpr int tries_for_a_marker = 6;
constexpr int grove_rays = 12;
constexpr int tries_for_groves = 24;

constexpr std::array<std::string_view, 12> island_names{
    "Turtle Cay", "Gallows Key", "Parrot Island", "Dead Man’s Rest", "Rum Cay",      "Pelican Island",
    "Fever Key",  "Goat Island", "Mangrove Cay",  "Wrecker’s Isle",  "Conch Island", "Lantern Key"};

/// What lies behind the beach.
Blob inland_of(Blob island, SeededDice& dice) {
  const std::vector<Length> sands = wandering(dice, static_cast<int>(island.radii.size()), 6, 0.7_in, 2_in);
  for (std::size_t ray = 0; ray < sands.size(); ++ray)
    island.radii[ray] = std::max(1_in, island.radii[ray] - sands[ray]);
  return island;
}

/// Groves of jungle, which may run together, and a patch of rough if there is room.
void plant(const Blob& inland, SeededDice& dice, std::vector<Feature>& features) {
  const Points ground = inland.outline();
  const auto grove_at = [&](Point centre, Length least, Length most) {
    Blob grove{centre, wandering(dice, grove_rays, grove_rays * 2 / 3, least, most)};
    for (std::size_t ray = 0; ray < grove.radii.size(); ++ray) {
      while (grove.radii[ray] > 1_in && !contains(ground, grove.corner(ray))) grove.radii[ray] -= 0.1_in;
    }
    return grove.outline();
  };
  Points centres{inland.centre + turned({1_in, 0_in}, between(dice, 0, full_turn - 1))};
  features.push_back(
      {.kind = TerrainKind::woods, .points = grove_at(centres.front(), 1.8_in, 3.8_in), .look = "jungle"});
  for (int i = 0; i < tries_for_groves && centres.size() < 4; ++i) {
    const std::size_t ray = dice.below(inland.radii.size());
    const Point centre = toward(inland.corner(ray), inland.centre, 2.2_in);
    if (std::ranges::any_of(centres, [&](Point other) { return distance(centre, other) < 5.5_in; })) continue;
    const bool is_rough = centres.size() == 2;
    const Points outline = grove_at(centre, 1.3_in, is_rough ? 2.2_in : 3.2_in);
    if (!std::ranges::all_of(outline, [&](Point corner) { return contains(ground, corner); })) continue;
    centres.push_back(centre);
    features.push_back({.kind = is_rough ? TerrainKind::rough : TerrainKind::woods,
                        .points = outline,
                        .look = is_rough ? "" : "jungle"});
  }
}

/// The islands take turns to get one, each the farthest from the others of a few places tried.
std::vector<ThingSetup> bury_markers(const std::vector<Points>& inlands, SeededDice& dice) {
  std::vector<Points> sites(inlands.size());
  for (Length x = marker_margin; x <= map_size - marker_margin; x += 1_in) {
    for (Length y = marker_margin; y <= map_size - marker_margin; y += 1_in) {
      const auto island = std::ranges::find_if(inlands, [&](const Points& inland) { return contains(inland, {x, y}); });
      if (island != inlands.end()) sites[island - inlands.begin()].push_back({x, y});
    }
  }
  std::vector<ThingSetup> markers;
  const auto room_at = [&](Point site) {
    Length least = map_size;
    for (const ThingSetup& marker : markers) least = std::min(least, distance(site, marker.at.value()));
    return least;
  };
  for (std::size_t turn = 0; turn < sites.size() * marker_count && markers.size() < marker_count; ++turn) {
    Points& free = sites[turn % sites.size()];
    std::erase_if(free, [&](Point site) { return room_at(site) < marker_spacing; });
    if (free.empty()) continue;
    Points tried(tries_for_a_marker);
    for (Point& site : tried) site = free[dice.below(free.size())];
    markers.push_back({fmt::format("marker {}", markers.size() + 1), std::ranges::max(tried, {}, room_at)});
  }
  return markers;
}

std::optional<Archipelago> try_charting(SeededDice& dice) {
  const auto islands = raise_islands(dice);
  if (!islands) return std::nullopt;
  Archipelago map{.table = {map_size, map_size, TerrainKind::shallows},
                  .longboat = {{map_size / 2, map_size / 2}, between(dice, 0, full_turn - 1)}};
  std::vector<Feature>& features = map.table.features;
  std::vector<Points> inlands;
  std::size_t name = dice.below(island_names.size());
  for (const Blob& island : *islands) {
    const Blob inland = inland_of(island, dice);
    inlands.push_back(inland.outline());
    features.push_back({.kind = TerrainKind::beach,
                        .points = island.outline(),
                        .name = std::string{island_names[name++ % island_names.size()]}});
    features.push_back({.kind = TerrainKind::open, .points = inlands.back()});
    plant(inland, dice, features);
  }
  map.markers = bury_markers(inlands, dice);
  if (map.markers.size() < marker_count || !check(map.table)) return std::nullopt;
  return map;
}

}  // namespace

Archipelago chart_islands(int number) {
  SeededDice dice{static_cast<std::uint64_t>(number)};
  for (;;) {
    if (auto map = try_charting(dice)) return std::move(*map);
  }
}

}  // namespace grapeshot::treasure

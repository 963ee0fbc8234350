// Islands grow outward from their centres, each ray at its own pace, until they crowd one another or there is land
// enough. What they leave between them is the channels.
#include "games/treasure/map/islands.hpp"

#include <algorithm>

#include "table/angle.hpp"
#include "table/nearness.hpp"

namespace grapeshot::treasure {
namespace {

constexpr int coast_rays = 30;
constexpr Length first_radius = 2_in;
constexpr Length narrowest_channel = 6.05_in;
constexpr Length widest_channel = 7.9_in;
/// Distances from the middle of the table: the water that the longboat needs, and where the islands stop growing.
constexpr Length room_to_turn = 3.9_in;
constexpr Length lagoon = 4.4_in;
/// How far a ray may outgrow the mean of its neighbours: less makes rounder capes.
constexpr Length sharpest_cape = 0.75_in;
constexpr int least_land_percent = 46;
constexpr int most_land_percent = 52;
/// Roughly the land that cutting the coves will remove.
constexpr int eroded_percent = 4;

constexpr Point mid_table{map_size / 2, map_size / 2};

struct Rising {
  Blob blob;
  Points coast;
  std::vector<Length> paces;
  std::vector<Length> channels;   ///< How far each ray keeps from other islands.
  std::vector<Length> overhangs;  ///< How far each may go beyond the table's edge; less than nothing stops it short.
};

/// The nearest place that is no more than `overhang` beyond the table's edge.
Point held_to_table(Point at, Length overhang = 0_in) {
  return {std::clamp(at.x, -overhang, map_size + overhang), std::clamp(at.y, -overhang, map_size + overhang)};
}

bool coasts_within(const Points& one, const Points& other, Length limit) {
  return std::ranges::any_of(one, [&](Point point) { return outline_nearer_than(other, point, limit); }) ||
         std::ranges::any_of(other, [&](Point point) { return outline_nearer_than(one, point, limit); });
}

Rising seed_island(SeededDice& dice, int bearing) {
  // Farther out toward the corners, where there is more room.
  const Point heading = turned({1_in, 0_in}, bearing % full_turn);
  const Length square = std::max({heading.x, -heading.x, heading.y, -heading.y});
  const Length out = between(dice, 13_in, 16.5_in);
  const Blob blob{mid_table + scaled(heading, out.thou(), square.thou()), std::vector(coast_rays, first_radius)};
  return {blob, blob.outline(), wandering(dice, coast_rays, 5, 0.16_in, 0.5_in),
          wandering(dice, coast_rays, 10, narrowest_channel, 7.2_in), wandering(dice, coast_rays, 6, -2_in, 4_in)};
}

/// False if the ray has no room to grow.
bool grow(Rising& island, std::size_t ray, const std::vector<Rising>& all) {
  const std::size_t before = (ray + coast_rays - 1) % coast_rays;
  const std::size_t after = (ray + 1) % coast_rays;
  std::vector<Length>& radii = island.blob.radii;
  const Length was = radii[ray];
  if (was + island.paces[ray] > ((radii[before] + radii[after]) / 2) + sharpest_cape) return false;
  radii[ray] += island.paces[ray];
  const Point cape = island.blob.corner(ray);
  const auto crowds = [&](const Rising& other) {
    const auto nears_its_flanks = [&](Point point) {
      return line_nearer_than(cape, island.coast[before], point, narrowest_channel) ||
             line_nearer_than(cape, island.coast[after], point, narrowest_channel);
    };
    return &other != &island && (outline_nearer_than(other.coast, cape, island.channels[ray]) ||
                                 std::ranges::any_of(other.coast, nears_its_flanks));
  };
  if (held_to_table(cape, island.overhangs[ray]) != cape || distance(cape, mid_table) < lagoon ||
      std::ranges::any_of(all, crowds)) {
    radii[ray] = was;
    island.paces[ray] = 0_in;
    return false;
  }
  island.coast[ray] = cape;
  return true;
}

/// Bites a cove or two out of the coast, which can only widen a channel.
void erode(Rising& island, SeededDice& dice) {
  constexpr std::array depth_percent{30, 85, 100, 45};
  std::vector<Length>& radii = island.blob.radii;
  int mouth = between(dice, 0, coast_rays - 1);
  for (int coves = between(dice, 1, 3); coves > 0; --coves, mouth += between(dice, 7, 11)) {
    const Length depth = between(dice, 1_in, 2.8_in);
    for (std::size_t i = 0; i < depth_percent.size(); ++i) {
      Length& radius = radii[(mouth + i) % coast_rays];
      radius -= std::min(depth, radius / 3) * depth_percent.at(i) / 100;
    }
  }
  island.coast = island.blob.outline();
}

/// Of the table's area, in thousandths.
std::int64_t land_share(const std::vector<Rising>& islands) {
  std::int64_t twice_area = 0;
  for (const Rising& island : islands) {
    Point before = island.coast.back();
    for (const Point corner : island.coast) {
      twice_area += cross(held_to_table(before), held_to_table(corner));
      before = corner;
    }
  }
  return twice_area * 500 / (map_size.thou() * map_size.thou());
}

/// Measured again on the finished coasts, which are in order round the lagoon.
bool has_its_channels(const std::vector<Rising>& islands) {
  for (std::size_t i = 0; i < islands.size(); ++i) {
    const Points& coast = islands[i].coast;
    const auto is_too_near = [&](const Rising& other) { return coasts_within(coast, other.coast, narrowest_channel); };
    if (std::ranges::any_of(std::span{islands}.first(i), is_too_near) ||
        outline_nearer_than(coast, mid_table, room_to_turn) ||
        !coasts_within(coast, islands[(i + 1) % islands.size()].coast, widest_channel)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<std::vector<Blob>> raise_islands(SeededDice& dice) {
  const int count = between(dice, 4, 6);
  const int first_bearing = between(dice, full_turn / 4, full_turn);
  const int wanted = 10 * (between(dice, least_land_percent, most_land_percent) + eroded_percent);
  std::vector<Rising> islands;
  islands.reserve(count);
  for (int i = 0; i < count; ++i) {
    const int stray = between(dice, -quarter_turn / count, quarter_turn / count) * 2 / 3;
    islands.push_back(seed_island(dice, first_bearing + (i * full_turn / count) + stray));
  }
  for (bool grew = true; grew && land_share(islands) < wanted;) {
    grew = false;
    for (Rising& island : islands) {
      for (std::size_t ray = 0; ray < coast_rays; ++ray) {
        if (island.paces[ray] > 0_in && grow(island, ray, islands)) grew = true;
      }
    }
  }

  for (Rising& island : islands) erode(island, dice);

  const std::int64_t share = land_share(islands) / 10;
  if (share < least_land_percent || share > most_land_percent + 1) return std::nullopt;
  if (!has_its_channels(islands)) return std::nullopt;
  std::vector<Blob> blobs;
  blobs.reserve(count);
  for (const Rising& island : islands) blobs.push_back(island.blob);
  return blobs;
}

}  // namespace grapeshot::treasure

#include "kit/setting_out.hpp"

#include <algorithm>

namespace grapeshot {
namespace {

// For bases 1" across. Larger ones space out in proportion.
constexpr Length file_spacing = 1.3_in;
constexpr Length rank_spacing = 1.15_in;
constexpr int ranks_each_way = 8;

/// The nearest places first.
const Points& formation() {
  static const Points places = [] {
    Points offsets;
    for (int rank = -ranks_each_way; rank <= ranks_each_way; ++rank) {
      for (int file = -ranks_each_way; file <= ranks_each_way; ++file) {
        offsets.push_back({file_spacing * file + file_spacing * (rank % 2) / 2, rank_spacing * rank});
      }
    }
    std::ranges::stable_sort(offsets, {}, [](Point offset) { return dot(offset, offset); });
    return offsets;
  }();
  return places;
}

}  // namespace

Result<> check_room(const Crowd& crowd, const Base& base) {
  if (!crowd.terrain().can_stand(base)) {
    return refuse("a base here would be off the table, or in rock, deep water or a building's wall; move it");
  }
  if (std::ranges::any_of(crowd.pieces(), [&](const Piece& piece) { return overlap(piece.base, base); })) {
    return refuse("a base here would overlap another figure's; move it");
  }
  return {};
}

std::optional<Point> place_in_ranks(const Crowd& crowd, SideId side, const Base& centre) {
  const Terrain& terrain = crowd.terrain();
  const auto scaled = [&](Length offset) { return offset * (centre.radius * 2).thou() / Length::per_inch; };
  const Length farthest = scaled(distance({}, formation().back())) + centre.radius + 1_in;
  std::vector<Piece> near;
  for (const Piece& piece : crowd.pieces()) {
    const std::int64_t reach = (farthest + piece.base.radius).thou();
    if (squared_distance(piece.base.centre, centre.centre) <= reach * reach) near.push_back(piece);
  }
  for (const Point offset : formation()) {
    const Base base{centre.centre + Point{scaled(offset.x), scaled(offset.y)}, centre.radius};
    const auto in_the_way = [&](const Piece& piece) {
      return piece.side == side ? overlap(piece.base, base) : in_contact(piece.base, base);
    };
    if (terrain.can_stand(base) && std::ranges::none_of(near, in_the_way) &&
        terrain.building_at(base.centre) == terrain.building_at(centre.centre)) {
      return base.centre;
    }
  }
  return std::nullopt;
}

void SettingOut::require_room(const Base& base, const std::string& field) {
  if (const auto room = check_room(crowd, base); !room) checks.that(false, field, room.error().message);
}

std::optional<Point> SettingOut::fall_in(SideId side, const Base& centre) {
  const auto place = place_in_ranks(crowd, side, centre);
  if (place) take(side, {*place, centre.radius});
  return place;
}

}  // namespace grapeshot

#pragma once

#include <map>
#include <utility>

#include "rules/checks.hpp"
#include "table/crowd.hpp"

// Where a scenario's figures stand as it begins.
namespace grapeshot {

/// Why a scenario cannot put a base just there, if it cannot.
Result<> check_room(const Crowd& crowd, const Base& base);

/// The first free place in staggered ranks round a base: touching no enemy, and in the same building or none.
std::optional<Point> place_in_ranks(const Crowd& crowd, SideId side, const Base& centre);

/// The ground that is taken so far while forces are set out, and what is wrong with the file's places.
struct SettingOut {
  explicit SettingOut(const Terrain& terrain) : crowd{terrain, {}} {}

  /// T25: a reserve is in nobody's way until it comes on, so while `place()` sets one out it has the table to itself.
  template <class Place>
  void apart_if(bool is_reserve, GroupId force, const Place& place) {
    if (!is_reserve) return place();
    Crowd& own = reserves.try_emplace(force, crowd.terrain(), std::vector<Piece>{}).first->second;
    std::swap(crowd, own);
    place();
    std::swap(crowd, own);
  }

  void take(SideId side, const Base& base) { crowd.add({FigureId{crowd.pieces().size()}, side, base}); }
  /// For a place that the file names in this field.
  void require_room(const Base& base, const std::string& field);
  /// Takes the next place in ranks round a base, if there is one.
  std::optional<Point> fall_in(SideId side, const Base& centre);

  Crowd crowd;
  Checks checks;
  std::map<GroupId, Crowd> reserves;
};

}  // namespace grapeshot

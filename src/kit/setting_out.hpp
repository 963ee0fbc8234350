#pragma once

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

  void take(SideId side, const Base& base) { crowd.add({FigureId{crowd.pieces().size()}, side, base}); }
  /// For a place that the file names in this field.
  void require_room(const Base& base, const std::string& field);
  /// Takes the next place in ranks round a base, if there is one.
  std::optional<Point> fall_in(SideId side, const Base& centre);

  Crowd crowd;
  Checks checks;
};

}  // namespace grapeshot

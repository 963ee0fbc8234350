#pragma once

#include <optional>
#include <vector>

#include "rules/table_events.hpp"
#include "scenario/position.hpp"

// T24, T25: setting a whole force down.
namespace grapeshot {

/// Where a force is to stand. A vessel keeps its heading, and those aboard their places on it.
struct Placing {
  std::vector<Arrival> figures;
  std::optional<VesselId> vessel;
  Point vessel_at;
};

/// Where it is now.
Placing placing_of(const Position& now, const FigureIds& figures, std::optional<VesselId> vessel = {});

/// On the free ground or water nearest to `to`, touching no enemy, and within the area as far as that has room. The
/// figures keep their arrangement if all of it fits. Nothing if the table has no room.
std::optional<Placing> place_near(const Position& now, const Placing& from, Point to, const Area* area = nullptr);

/// Its vessel's centre, or the middle of its figures.
Point middle_of(const Placing& placing);

/// The middle of the area, or the nearest place in it to that.
Point heart_of(const Area& area);

}  // namespace grapeshot

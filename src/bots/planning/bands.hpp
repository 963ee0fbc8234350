#pragma once

#include <boost/container/small_vector.hpp>

#include <vector>

#include "scenario/position.hpp"

namespace grapeshot::planning {

/// Figures that are on one deck, or on one stretch of land.
struct Party {
  FigureIds figures;
  std::optional<VesselId> deck;
  std::optional<int> region;  ///< If it is ashore. Swimmers have none.
  Point at;                   ///< Where the figure nearest its middle stands.
};

/// A force, or a share of one, that is given one task. It is in several parties while it gets into or out of a boat.
struct Band {
  GroupId force;
  SideId side;
  int size = 0;
  boost::container::small_vector<Party, 1> parties;  ///< The largest first.

  const Party& main() const { return parties.front(); }
};

/// The bands of other teams.
std::vector<Band> enemy_bands(const Position& now, SideId side);
/// Where the nearest of those stands, if there is one.
std::optional<Point> nearest_enemy_band(const Position& now, SideId side, Point from);
/// Those of the side's team that are free to go anywhere. Forces are halved until there are `wanted` bands, if they can
/// be.
std::vector<Band> own_bands(const Position& now, SideId side, std::size_t wanted);

}  // namespace grapeshot::planning

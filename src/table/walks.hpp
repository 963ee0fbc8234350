#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "table/route.hpp"
#include "table/terrain.hpp"

// Estimates for bots: distance fields, which say roughly how far a goal is from anywhere. No rule uses them.

namespace grapeshot {

namespace geometry {
class WalkingGrid;
}

struct Walk {
  Length cost;  ///< Slow ground counts double.
  Point end;    ///< Where it gets to its goal, or for a crossing where it lands.
};

/// The way to one goal from everywhere on a terrain. It must not outlive the terrain.
class Walks {
 public:
  struct Start {
    std::size_t cell = 0;
    Walk rest;
  };
  Walks(const geometry::WalkingGrid& grid, std::vector<Start> starts);

  /// It stands for this field in a cache's key.
  std::uint64_t serial() const { return serial_; }
  /// Nothing if the place is cut off from the goal.
  std::optional<Walk> from(Point at) const;
  /// From the best ground within `reach` of a place that need not be ground itself.
  std::optional<Walk> from_near(Point at, Length reach) const;

 private:
  void keep_best(std::size_t cell, Point at, std::optional<Walk>& best) const;

  const geometry::WalkingGrid* grid_;
  std::uint64_t serial_;
  std::vector<Start> starts_;
  std::vector<Length> costs_;
  std::vector<std::uint16_t> start_of_;  ///< For each cell, the one that its way leads to.
};

using WalksPtr = std::shared_ptr<const Walks>;

/// The goal is a point, a line or a polygon. A thread remembers its latest fields, and a new one costs about as much
/// as ten paths, so a goal should be something that stays put.
WalksPtr walks_to(const Terrain& terrain, const Points& goal);
/// The same by water, which is one of a table's `Waters`, and then on foot if the goal is ashore.
WalksPtr crossings_to(const Terrain& land, const Terrain& water, const Points& goal);

/// Two places have the same one if a figure could walk between them. Nothing where none could stand.
std::optional<int> region_at(const Terrain& terrain, Point at);
bool has_region_near(const Terrain& terrain, int region, Point at, Length reach);

/// What a straight move would cost, heeding no enemy. Nothing if terrain bars it.
std::optional<Length> straight_cost(const Terrain& terrain, const Base& from, Point to, const Gait& gait);

}  // namespace grapeshot

#pragma once

#include <memory>
#include <optional>

#include "table/base.hpp"
#include "table/layout.hpp"

// The table module answers questions of distance, sight and movement, in whole thousandths of an inch so that every
// platform agrees. A scenario's `Layout` is indexed once into an immutable `Terrain`, below. A `Crowd` is a terrain
// with figures standing on it, and moves are planned on one (moves.hpp, forced_moves.hpp) by A* over waypoints at the
// corners of terrain and round enemies (search.hpp). Hulls have their own moves (afloat.hpp). What is in the namespace
// `geometry` is internal.
namespace grapeshot {

namespace geometry {
class Chart;
}

/// A checked layout, prepared once for sight and paths. It never changes, so games and threads share it.
class Terrain {
 public:
  explicit Terrain(Layout layout);

  const Layout& layout() const;

  /// The ground at a point: never a wall, hedge, rail or hill.
  TerrainKind ground_at(Point point) const;
  /// The index among the layout's features of the building at a point.
  std::optional<std::size_t> building_at(Point point) const;
  bool on_hill(Point point) const;

  /// Whether the base is wholly on the table and clear of rock, deep water and the walls of buildings.
  bool can_stand(const Base& base) const;
  /// Whether a building's wall, other than a door, lies between two points.
  bool walled_apart(Point a, Point b) const;

  /// T3, T4
  bool sees(const Base& a, const Base& b) const;
  /// T3
  bool in_cover(const Base& target, Point from) const;

  /// For this module's own use.
  const geometry::Chart& chart() const { return *chart_; }

 private:
  std::shared_ptr<const geometry::Chart> chart_;
};

}  // namespace grapeshot

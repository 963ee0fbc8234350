#pragma once

#include "table/chart.hpp"

namespace grapeshot::geometry {

/// The room that a path leaves as it passes a barrier or an enemy.
constexpr Length elbow_room = 0.02_in;

/// A place where a cheapest path may bend.
struct Waypoint {
  Point at;
  Point outward;  ///< An inch's step away from what it goes round; no step if paths may leave it any way.
  Length close;   ///< Whatever is as near as this may be inside the bend.

  /// Whether a path to or from `other` could be bending here. That takes a line within 30 degrees of the tangent.
  constexpr bool skirts(Point other) const {
    const std::int64_t square = squared_distance(at, other);
    const std::int64_t out = dot(other - at, outward);
    return 4 * out * out <= square * squared(1_in) || square <= squared(close);
  }
};

/// The corners of an octagon that a path can follow round a circle.
std::array<Waypoint, 8> waypoints_round(Point centre, Length radius);

struct Link {
  std::uint32_t to = 0;
  Leg leg;
};

/// The terrain's visibility graph for one kind of traveller. Threads may share it.
class Waypoints {
 public:
  Waypoints(const Chart& chart, const Traveller& traveller);

  const std::vector<Waypoint>& all() const { return all_; }
  /// Surveyed when first asked for, since most games never visit most of a table.
  const std::vector<Link>& links_from(std::size_t waypoint) const;

 private:
  struct Links {
    std::once_flag surveyed;
    std::vector<Link> all;
  };

  const Chart* chart_;
  Traveller traveller_;
  std::vector<Waypoint> all_;
  mutable std::vector<Links> links_;
};

}  // namespace grapeshot::geometry

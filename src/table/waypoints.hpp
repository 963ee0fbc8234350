#pragma once

#include "table/regions.hpp"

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
    return std::min((4 * out * out) - (square * squared(1_in)), square - squared(close)) <= 0;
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
  /// It shares its regions with `alike`, if there is one: those of a traveller that the same barriers stop.
  Waypoints(const Chart& chart, const Traveller& traveller, const Waypoints* alike);

  const std::vector<Waypoint>& all() const { return all_; }
  /// Calls `visit(index)`, in order, for those in or near the box.
  template <class Visit>
  void for_each_near(const Box& box, const Visit& visit) const {
    index_.any_near(box, [&](std::size_t index) {
      visit(static_cast<std::uint32_t>(index));
      return false;
    });
  }

  /// Calls `visit(link)` for each from a waypoint that is no longer than `longest`.
  template <class Visit>
  void for_each_link(std::size_t waypoint, Length longest, const Visit& visit) const {
    for (std::size_t ring = 0; ring + 1 < ring_edges.size() && ring_edges[ring] <= longest; ++ring) {
      for (const Link& link : links_in(waypoint, ring)) {
        if (link.leg.length > longest) return;
        visit(link);
      }
    }
  }

  /// Mapped when first asked for.
  const Regions& regions() const;

 private:
  /// Links are surveyed a ring at a time when first asked for, since most games never use most of a table's.
  static constexpr std::array ring_edges{0_in, 6_in, 12_in, 24_in, 10'000_in};
  struct Ring {
    std::atomic<bool> is_ready = false;  ///< Quicker to read than the once flag.
    std::once_flag surveyed;
    std::vector<Link> links;  ///< Shortest first.
  };

  const std::vector<Link>& links_in(std::size_t waypoint, std::size_t ring) const {
    Ring& links = rings_[waypoint][ring];
    if (!links.is_ready.load(std::memory_order_acquire)) {
      std::call_once(links.surveyed, [&] { links.links = survey(waypoint, ring); });
      links.is_ready.store(true, std::memory_order_release);
    }
    return links.links;
  }
  std::vector<Link> survey(std::size_t waypoint, std::size_t ring) const;

  const Chart* chart_;
  Traveller traveller_;
  std::vector<Waypoint> all_;
  BoxIndex index_;
  mutable std::vector<std::array<Ring, ring_edges.size() - 1>> rings_;
  const Waypoints* mapper_;  ///< The graph that owns the regions: this one, or one that it shares them with.
  mutable std::once_flag mapped_;
  mutable std::unique_ptr<const Regions> regions_;
};

}  // namespace grapeshot::geometry

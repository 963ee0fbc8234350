#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "table/base.hpp"
#include "table/edges.hpp"

namespace grapeshot::geometry {

/// The ground that a straight stretch of path crosses, before any figure's costs are applied.
struct Leg {
  Length length, slow;
  Length woods, water;  ///< How much of the slow ground is woods, and how much is water.
  std::uint16_t obstacles = 0;
  bool hindered = false;
};

/// All that decides where a figure's paths may bend.
struct Traveller {
  Length radius;
  bool swims = false;
  bool shuns_slow_ground = false;
  bool pays_by_the_inch = false;  ///< Whether slow ground costs by the inch, so that it pays to cross it squarely.
  bool shuns_obstacles = false;

  constexpr auto operator<=>(const Traveller&) const = default;
};

class WalkingGrid;
class Waypoints;

/// A layout, indexed for questions about movement and sight. Threads may share it.
class Chart {
 public:
  explicit Chart(Layout layout);
  Chart(const Chart&) = delete;
  Chart(Chart&&) = delete;
  Chart& operator=(const Chart&) = delete;
  Chart& operator=(Chart&&) = delete;
  ~Chart();

  std::uint64_t serial() const { return serial_; }
  const Layout& layout() const { return layout_; }
  const std::vector<Edge>& edges() const { return edges_; }
  TerrainKind ground_at(Point point) const { return ground_.at(point); }
  std::optional<std::size_t> building_at(Point point) const { return buildings_.feature_at(point); }
  bool on_hill(Point point) const { return hills_.feature_at(point).has_value(); }

  /// Where the centre of a base that is wholly on the table can be.
  Box bounds(Length radius) const { return Box{{}, {layout_.width, layout_.depth}}.grown(-radius); }

  /// Whether `test` holds for an edge with one of these roles in or near the box.
  template <class Test>
  bool any_edge(const Box& box, Roles roles, const Test& test) const {
    return fewest_with(roles).any_near(box, [&](const Edge& edge) { return edge.is(roles) && test(edge); });
  }
  bool lies_across(const Segment& line, Roles roles) const;
  bool lies_under(const Base& base, Roles roles) const;

  bool can_stand(const Base& base, bool swims) const;
  /// Nothing if a base that can stand at its start would hit a barrier or leave the table.
  std::optional<Leg> leg(const Segment& path, Length radius, bool swims) const;
  /// Whether it passes through more woods than `limit`.
  bool has_woods_along(const Segment& line, Length limit) const;
  bool is_in(std::size_t feature, Point point) const;

  /// The visibility graph for such a traveller, which is built on first use.
  const Waypoints& waypoints(const Traveller& traveller) const;
  /// Also built on first use.
  const WalkingGrid& grid() const;

 private:
  bool bars(const Segment& path, Length radius, bool swims) const;
  const EdgeSet& fewest_with(Roles roles) const {
    if ((roles & ~barriers(false)) == 0) return barriers_;
    if ((roles & ~screens) == 0) return screens_;
    if (roles == role::obstacle) return obstacles_;
    if (roles == role::tree_line) return tree_lines_;
    return (roles & ~hindrances) == 0 ? hindrances_ : every_edge_;
  }

  std::uint64_t serial_;
  Layout layout_;
  Ground ground_;
  Layer buildings_, hills_;
  std::vector<Box> boxes_;  ///< A bounding box for each feature.
  std::vector<Edge> edges_;
  EdgeSet barriers_, screens_, obstacles_, tree_lines_, hindrances_, every_edge_;

  /// A list that only grows, at its head, so that reading it takes no lock.
  struct Prepared;
  mutable std::mutex preparing_;
  mutable std::unique_ptr<const Prepared> prepared_;
  mutable std::atomic<const Prepared*> newest_ = nullptr;
  mutable std::once_flag gridded_;
  mutable std::unique_ptr<const WalkingGrid> grid_;
};

}  // namespace grapeshot::geometry

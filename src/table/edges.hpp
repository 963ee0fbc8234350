#pragma once

#include "table/box_index.hpp"
#include "table/ground.hpp"

namespace grapeshot::geometry {

/// A set of the roles below.
using Roles = unsigned;

namespace role {
constexpr Roles wall = 1U << 0U;     ///< The solid part of a building's side.
constexpr Roles outline = 1U << 1U;  ///< A building's whole side, doors and all.
constexpr Roles rock_face = 1U << 2U;
constexpr Roles shore = 1U << 3U;  ///< The edge of deep water.
constexpr Roles slow_border = 1U << 4U;
constexpr Roles tree_line = 1U << 5U;
constexpr Roles obstacle = 1U << 6U;
constexpr Roles hillside = 1U << 7U;
}  // namespace role

constexpr Roles barriers(bool swims) { return role::wall | role::rock_face | (swims ? 0 : role::shore); }
constexpr Roles hindrances = role::slow_border | role::tree_line | role::shore | role::obstacle;
constexpr Roles screens = role::outline | role::rock_face | role::hillside;

/// A line at which moving or seeing changes.
struct Edge {
  Segment line;
  Roles roles = 0;
  std::size_t feature = 0;

  constexpr bool is(Roles any) const { return (roles & any) != 0; }
};

/// Finds all of a layout's edges. A polygon's side counts only where it is uncovered and has different ground on each
/// side.
std::vector<Edge> trace_edges(const Layout& layout, const Ground& ground);

/// The edges that have any of some roles, indexed.
class EdgeSet {
 public:
  EdgeSet(const std::vector<Edge>& edges, Roles roles, const Layout& layout);

  /// Whether `test` holds for one in or near the box.
  template <class Test>
  bool any_near(const Box& box, const Test& test) const {
    return index_.any_near(box, [&](std::size_t index) { return test(edges_[index]); });
  }

 private:
  std::vector<Edge> edges_;
  BoxIndex index_;
};

}  // namespace grapeshot::geometry

#include "table/edges.hpp"

namespace grapeshot::geometry {
namespace {

// How far to each side of a line its ground is sampled, to be clear of rounding. A thinner sliver is ignored.
constexpr Length beside = 0.004_in;

Roles roles_between(TerrainKind one, TerrainKind other) {
  const auto parts = [&](TerrainKind kind) { return (one == kind) != (other == kind); };
  return (parts(TerrainKind::rock) ? role::rock_face : 0) | (parts(TerrainKind::deep_water) ? role::shore : 0) |
         (parts(TerrainKind::woods) ? role::tree_line : 0) | (is_slow(one) != is_slow(other) ? role::slow_border : 0);
}

std::vector<Segment> sides_of(const Points& polygon) {
  std::vector<Segment> sides;
  sides.reserve(polygon.size());
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) sides.push_back(side(polygon, corner));
  return sides;
}

// The line's ends, and in order between them each place where another side meets it.
Points joints_of(const Segment& line, const std::vector<Segment>& sides) {
  Points joints{line.a, line.b};
  const Box box = line.box().grown(hair);
  for (const Segment& other : sides) {
    if (!box.meets(other.box())) continue;
    if (within(line, other.a, hair)) {
      joints.push_back(other.a);
    } else if (meets(line, other) && cross(line.step(), other.step()) != 0) {
      joints.push_back(meeting_point(line, other));
    }
  }
  std::ranges::sort(joints, {}, [&](Point joint) { return std::pair{dot(joint - line.a, line.step()), joint}; });
  joints.erase(std::ranges::unique(joints).begin(), joints.end());
  return joints;
}

void add_borders(const Layout& layout, const Ground& ground, std::vector<Edge>& edges) {
  const Box table{{}, {layout.width, layout.depth}};
  std::vector<Segment> sides = sides_of({table.low, {table.high.x, 0_in}, table.high, {0_in, table.high.y}});
  const std::size_t rim = sides.size();
  for (const Feature& feature : layout.features) {
    if (is_ground(feature.kind)) std::ranges::copy(sides_of(feature.points), std::back_inserter(sides));
  }
  for (std::size_t index = rim; index < sides.size(); ++index) {
    const Point aside = square_to(sides[index], beside);
    const Points joints = joints_of(sides[index], sides);
    Roles before = 0;
    for (std::size_t joint = 1; joint < joints.size(); ++joint) {
      const Segment piece{joints[joint - 1], joints[joint]};
      const Point half_way = piece.at(1, 2);
      const bool shows = table.grown(-hair).holds(half_way);
      const Roles roles = shows ? roles_between(ground.at(half_way + aside), ground.at(half_way - aside)) : 0;
      if (roles != 0 && roles == before) {
        edges.back().line.b = piece.b;
      } else if (roles != 0) {
        edges.push_back({piece, roles});
      }
      before = roles;
    }
  }
}

// A doorway takes away all of the wall within half its width, so it may span the short sides of a round tower.
std::vector<std::pair<Length, Length>> openings_in(const Segment& line, Length length, const Feature& building) {
  std::vector<std::pair<Length, Length>> openings;
  const Length half_width = building.door_width / 2;
  for (const Point door : building.doors) {
    if (!nearer_than(line, door, half_width)) continue;
    const Length along = Length::from_thou(dot(door - line.a, line.step()) / length.thou());
    const Length aside = Length::from_thou(line.side_of(door) / length.thou());
    const Length half = Length::from_thou(square_root(squared(half_width) - squared(aside)));
    openings.emplace_back(along - half, along + half);
  }
  std::ranges::sort(openings);
  return openings;
}

void add_walls(const Segment& line, const Feature& building, std::vector<Edge>& edges) {
  const Length length = grapeshot::distance(line.a, line.b);
  const auto add = [&](Length from, Length to) {
    if (from >= to) return;
    edges.push_back({{line.at(from.thou(), length.thou()), line.at(to.thou(), length.thou())}, role::wall});
  };
  Length from;
  for (const auto& [opens, closes] : openings_in(line, length, building)) {
    add(from, opens);
    from = std::max(from, closes);
  }
  add(from, length);
}

}  // namespace

std::vector<Edge> trace_edges(const Layout& layout, const Ground& ground) {
  std::vector<Edge> edges;
  for (std::size_t index = 0; index < layout.features.size(); ++index) {
    const Feature& feature = layout.features[index];
    for (std::size_t corner = 0; corner < feature.points.size(); ++corner) {
      const Segment line = side(feature.points, corner);
      if (feature.kind == TerrainKind::building) {
        edges.push_back({line, role::outline, index});
        add_walls(line, feature, edges);
      } else if (feature.kind == TerrainKind::hill) {
        edges.push_back({line, role::hillside, index});
      } else if (is_obstacle(feature.kind) && corner + 1 < feature.points.size()) {
        edges.push_back({line, role::obstacle, index});
      }
    }
  }
  add_borders(layout, ground, edges);
  return edges;
}

EdgeSet::EdgeSet(const std::vector<Edge>& edges, Roles roles, const Layout& layout) {
  std::vector<Box> boxes;
  for (const Edge& edge : edges) {
    if (edge.is(roles)) boxes.push_back(edges_.emplace_back(edge).line.box());
  }
  index_ = BoxIndex{boxes, {layout.width, layout.depth}};
}

}  // namespace grapeshot::geometry

#include "table/polygon.hpp"

#include "table/ray.hpp"

namespace grapeshot {

using geometry::Segment;
using geometry::side;

[[gnu::flatten]] bool contains(const Points& polygon, Point point) { return geometry::encloses(polygon, point); }

bool is_simple_polygon(const Points& corners) {
  const std::size_t count = corners.size();
  if (count < 3) return false;
  for (std::size_t first = 0; first < count; ++first) {
    const Segment line = side(corners, first);
    const Point next = side(corners, (first + 1) % count).step();
    if (cross(line.step(), next) == 0 && dot(line.step(), next) <= 0) return false;
    for (std::size_t second = first + 2; second < (first == 0 ? count - 1 : count); ++second) {
      if (meets(line, side(corners, second))) return false;
    }
  }
  return true;
}

Point nearest_in(const Points& polygon, Point point) {
  if (contains(polygon, point)) return point;
  Point best = polygon.front();
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    const Point near = nearest_on(side(polygon, corner), point);
    if (squared_distance(near, point) < squared_distance(best, point)) best = near;
  }
  // Rounding may leave a point of a slanting side just outside.
  for (const Length x : {0_in, geometry::hair, -geometry::hair}) {
    for (const Length y : {0_in, geometry::hair, -geometry::hair}) {
      if (contains(polygon, best + Point{x, y})) return best + Point{x, y};
    }
  }
  return std::ranges::min(polygon, {}, [&](Point corner) { return squared_distance(corner, best); });
}

}  // namespace grapeshot

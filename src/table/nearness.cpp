#include "table/nearness.hpp"

#include "table/segment.hpp"

namespace grapeshot {

bool line_nearer_than(Point from, Point to, Point point, Length limit) {
  return geometry::nearer_than({from, to}, point, limit);
}

bool outline_nearer_than(const Points& polygon, Point point, Length limit) {
  const geometry::Box near = geometry::box_of(point).grown(limit);
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    const geometry::Segment line = geometry::side(polygon, corner);
    if (near.meets(line.box()) && nearer_than(line, point, limit)) return true;
  }
  return false;
}

}  // namespace grapeshot

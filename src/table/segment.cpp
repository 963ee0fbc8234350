#include "table/segment.hpp"

namespace grapeshot::geometry {
namespace {

Length share_of(Length whole, std::int64_t times, std::int64_t parts) {
  // Dividing in 128 bits is slow, and only a vast table needs it.
  std::int64_t product = 0;
  const std::int64_t doubled = __builtin_mul_overflow(2 * whole.thou(), times, &product)
                                   ? static_cast<std::int64_t>(static_cast<__int128>(2 * whole.thou()) * times / parts)
                                   : product / parts;
  return Length::from_thou((doubled + (doubled < 0 ? -1 : 1)) / 2);
}

Point nearest_to_share(const Segment& line, std::int64_t times, std::int64_t parts) {
  return line.a + Point{share_of(line.step().x, times, parts), share_of(line.step().y, times, parts)};
}

}  // namespace

Box box_of(const Points& points) {
  Box box = box_of(points.front());
  for (const Point point : points) box = box.with(point);
  return box;
}

Length distance(const Segment& line, Point point) {
  const std::int64_t along = dot(line.step(), point - line.a);
  const std::int64_t square = dot(line.step(), line.step());
  if (along <= 0) return grapeshot::distance(line.a, point);
  if (along >= square) return grapeshot::distance(line.b, point);
  const __int128 aside = line.side_of(point);
  return Length::from_thou(square_root(static_cast<std::int64_t>(((aside * aside) + square - 1) / square)));
}

Point nearest_on(const Segment& line, Point point) {
  const std::int64_t along = dot(line.step(), point - line.a);
  const std::int64_t square = dot(line.step(), line.step());
  if (along <= 0) return line.a;
  if (along >= square) return line.b;
  return nearest_to_share(line, along, square);
}

Length meeting_along(const Segment& path, Length length, const Segment& other) {
  const std::int64_t slant = cross(path.step(), other.step());
  return slant == 0 ? 0_in : share_of(length, cross(other.a - path.a, other.step()), slant);
}

Point meeting_point(const Segment& one, const Segment& other) {
  return nearest_to_share(one, cross(other.a - one.a, other.step()), cross(one.step(), other.step()));
}

Point square_to(const Segment& line, Length length) { return toward({}, {-line.step().y, line.step().x}, length); }

}  // namespace grapeshot::geometry

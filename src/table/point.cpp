#include "table/point.hpp"

namespace grapeshot {

Point toward(Point from, Point to, Length length) {
  if (from == to) return from;
  // A short step's length is too coarse in thousandths, so it is measured in finer parts where they fit.
  const std::int64_t square = squared_distance(from, to);
  const std::int64_t parts = square < std::int64_t{Length::per_inch} * Length::per_inch ? Length::per_inch : 1;
  return from + scaled(to - from, length.thou() * parts, square_root(square * parts * parts));
}

Point middle(const Points& points) {
  std::int64_t x = 0;
  std::int64_t y = 0;
  for (const Point point : points) {
    x += point.x.thou();
    y += point.y.thou();
  }
  const auto count = std::ssize(points);
  return {Length::from_thou(x / count), Length::from_thou(y / count)};
}

}  // namespace grapeshot

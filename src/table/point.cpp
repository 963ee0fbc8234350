#include "table/point.hpp"

#include <cmath>

namespace grapeshot {

std::int64_t square_root(std::int64_t square) {
  if (square <= 0) return 0;
  // The processor's root is only a guess, never above the answer, so its rounding cannot show.
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square)));
  while (root * root < static_cast<std::uint64_t>(square)) ++root;
  return static_cast<std::int64_t>(root);
}

Length distance(Point a, Point b) { return Length::from_thou(square_root(squared_distance(a, b))); }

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

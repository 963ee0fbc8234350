#pragma once

#include <array>
#include <vector>

#include "table/length.hpp"

namespace grapeshot {

/// A place, or a step between places. x runs right and y down from the table's top left corner. Stored as `[x, y]`.
struct Point {
  Length x, y;

  constexpr auto operator<=>(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }

  std::array<Length, 2> stored() const { return {x, y}; }
  static Result<Point> from_stored(std::array<Length, 2> xy) { return Point{xy[0], xy[1]}; }
};

using Points = std::vector<Point>;

constexpr std::int64_t dot(Point a, Point b) { return (a.x.thou() * b.x.thou()) + (a.y.thou() * b.y.thou()); }
constexpr std::int64_t cross(Point a, Point b) { return (a.x.thou() * b.y.thou()) - (a.y.thou() * b.x.thou()); }
constexpr std::int64_t squared_distance(Point a, Point b) { return dot(a - b, a - b); }

/// Rounded up.
inline std::int64_t square_root(std::int64_t square) {
  if (square <= 0) return 0;
  // The floating-point root is the answer or one less, and is then corrected exactly, so its rounding cannot show.
  const auto guess = static_cast<std::int64_t>(__builtin_sqrt(static_cast<double>(square)));
  return guess + static_cast<std::int64_t>(guess * guess < square);
}

/// Rounded up, so `distance(a, b) <= limit` is exact.
inline Length distance(Point a, Point b) { return Length::from_thou(square_root(squared_distance(a, b))); }

/// `step` times `times / parts`, rounded toward zero so that it never overshoots.
constexpr Point scaled(Point step, std::int64_t times, std::int64_t parts) {
  return {Length::from_thou(step.x.thou() * times / parts), Length::from_thou(step.y.thou() * times / parts)};
}

/// The point `length` from `from` in the direction of `to`, which may be beyond it; `from` if the two are the same.
Point toward(Point from, Point to, Length length);

/// The mean of one or more points.
Point middle(const Points& points);

}  // namespace grapeshot

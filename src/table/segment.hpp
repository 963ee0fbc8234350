#pragma once

#include <algorithm>

#include "table/point.hpp"

/// The table's internal geometry, which other modules do not use.
namespace grapeshot::geometry {

/// The least length there is.
constexpr Length hair = Length::from_thou(1);

constexpr std::int64_t squared(Length length) { return length.thou() * length.thou(); }

// These replace `std::min` and `std::max`, which g++ compiles into branches for a class type.
constexpr Length lesser(Length a, Length b) { return Length::from_thou(std::min(a.thou(), b.thou())); }
constexpr Length greater(Length a, Length b) { return Length::from_thou(std::max(a.thou(), b.thou())); }

struct Box {
  Point low, high;

  constexpr Box grown(Length by) const { return {low - Point{by, by}, high + Point{by, by}}; }
  constexpr Box with(Point point) const {
    return {{lesser(low.x, point.x), lesser(low.y, point.y)}, {greater(high.x, point.x), greater(high.y, point.y)}};
  }
  constexpr bool holds(Point point) const {
    return low.x <= point.x && point.x <= high.x && low.y <= point.y && point.y <= high.y;
  }
  constexpr bool meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
  constexpr Point nearest(Point point) const {
    return {greater(low.x, lesser(point.x, high.x)), greater(low.y, lesser(point.y, high.y))};
  }
};

constexpr Box box_of(Point point) { return {point, point}; }
Box box_of(const Points& points);

struct Segment {
  Point a, b;

  constexpr Point step() const { return b - a; }
  [[gnu::always_inline]] constexpr Box box() const {
    return {{lesser(a.x, b.x), lesser(a.y, b.y)}, {greater(a.x, b.x), greater(a.y, b.y)}};
  }
  /// How far a point lies to one side, times the length.
  constexpr std::int64_t side_of(Point point) const { return cross(step(), point - a); }
  /// The point `times / parts` of the way along.
  constexpr Point at(std::int64_t times, std::int64_t parts) const { return a + scaled(step(), times, parts); }
};

/// From a corner to the next, the last leading back to the first.
inline Segment side(const Points& polygon, std::size_t corner) {
  return {polygon[corner], polygon[corner + 1 == polygon.size() ? 0 : corner + 1]};
}

/// Whether they have any point in common.
[[gnu::always_inline]] constexpr bool meets(const Segment& one, const Segment& other) {
  const auto straddles = [](const Segment& line, const Segment& ends) {
    return static_cast<__int128>(line.side_of(ends.a)) * line.side_of(ends.b) <= 0;
  };
  return straddles(one, other) && straddles(other, one) && one.box().meets(other.box());
}

/// Like `meets`, but a point on a line counts as to one side of it, so that a crossing at a joint is counted once.
constexpr bool crosses(const Segment& one, const Segment& other) {
  return (one.side_of(other.a) > 0) != (one.side_of(other.b) > 0) &&
         (other.side_of(one.a) > 0) != (other.side_of(one.b) > 0);
}

/// Negative, zero or positive, as the distance from a point to a segment is under, at or over `limit`. It is exact.
[[gnu::always_inline]] constexpr __int128 excess_over(const Segment& line, Point point, Length limit) {
  const std::int64_t along = dot(line.step(), point - line.a);
  if (along <= 0) return squared_distance(line.a, point) - squared(limit);
  const std::int64_t square = dot(line.step(), line.step());
  if (along >= square) return squared_distance(line.b, point) - squared(limit);
  const __int128 aside = line.side_of(point);
  return (aside * aside) - (static_cast<__int128>(squared(limit)) * square);
}

constexpr bool nearer_than(const Segment& line, Point point, Length limit) {
  return excess_over(line, point, limit) < 0;
}
constexpr bool within(const Segment& line, Point point, Length limit) { return excess_over(line, point, limit) <= 0; }

/// Rounded up.
Length distance(const Segment& line, Point point);
Point nearest_on(const Segment& line, Point point);

/// How far along `path`, which is `length` long, it meets the line of `other`; zero if they are parallel.
Length meeting_along(const Segment& path, Length length, const Segment& other);
/// Where the lines of two segments that are not parallel meet.
Point meeting_point(const Segment& one, const Segment& other);

/// A step of `length` at right angles to the segment.
Point square_to(const Segment& line, Length length);

}  // namespace grapeshot::geometry

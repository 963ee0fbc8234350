#pragma once

#include <span>

#include "table/segment.hpp"

namespace grapeshot::geometry {

/// Finds whether a point is in a polygon, from the sides that a level ray from it meets.
class Ray {
 public:
  explicit Ray(Point from) : from_{from} {}

  /// A side that is wholly above or below the point may be left out.
  void count(const Segment& side) {
    if ((side.a.y.thou() - from_.y.thou()) * (side.b.y.thou() - from_.y.thou()) > 0) [[likely]]
      return;
    const std::int64_t aside = side.side_of(from_);
    if (aside == 0 && side.box().holds(from_)) on_outline_ = true;
    const bool descends = side.b.y > from_.y;
    if ((side.a.y > from_.y) != descends && (aside > 0) == descends) inside_ = !inside_;
  }

  bool is_enclosed() const { return inside_ || on_outline_; }

 private:
  Point from_;
  bool inside_ = false;
  bool on_outline_ = false;
};

/// Whether the point is inside the polygon or on its outline.
inline bool encloses(std::span<const Point> polygon, Point point) {
  if (polygon.empty()) return false;
  Ray ray{point};
  const Point* before = &polygon.back();
  for (const Point& corner : polygon) {
    ray.count({*before, corner});
    before = &corner;
  }
  return ray.is_enclosed();
}

}  // namespace grapeshot::geometry

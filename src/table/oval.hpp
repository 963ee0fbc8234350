#pragma once

#include "table/segment.hpp"

namespace grapeshot::geometry {

/// A rectangle round the ellipse of places that a way of some length between two points could pass.
struct Oval {
  Segment foci;
  std::int64_t across = 0, beyond = 0;  ///< Both are multiplied by the distance between the foci.
  Box box;

  bool may_hold(Point point) const {
    const std::int64_t along = dot(foci.step(), point - foci.a);
    return std::abs(foci.side_of(point)) <= across && along >= -beyond &&
           along <= dot(foci.step(), foci.step()) + beyond;
  }
};

inline Oval oval_round(const Segment& foci, Length length) {
  const std::int64_t apart = grapeshot::distance(foci.a, foci.b).thou();
  const std::int64_t breadth = square_root(squared(length) - dot(foci.step(), foci.step()));
  const auto half_extent = [&](Length other_way) {
    return Length::from_thou((square_root(squared(length) - squared(other_way)) / 2) + 2);
  };
  const Point half{half_extent(foci.step().y), half_extent(foci.step().x)};
  return {foci, (breadth + 1) / 2 * apart, (length.thou() - apart + 2) / 2 * apart,
          Box{foci.at(1, 2) - half, foci.at(1, 2) + half}};
}

}  // namespace grapeshot::geometry

#pragma once

#include <algorithm>

#include "table/base.hpp"

namespace grapeshot {

/// A rectangle round some places, which rules out most of a table's figures for less than measuring to them costs.
class Bounds {
 public:
  explicit constexpr Bounds(Point place) : low_{place} {}

  constexpr void take_in(Point place) {
    const Point high{std::max(low_.x + size_.x, place.x), std::max(low_.y + size_.y, place.y)};
    low_ = {std::min(low_.x, place.x), std::min(low_.y, place.y)};
    size_ = high - low_;
  }

  constexpr Bounds grown(Length by) const {
    Bounds wider{low_ - Point{by, by}};
    wider.size_ = size_ + Point{by * 2, by * 2};
    return wider;
  }

  constexpr bool holds(Point place) const {
    return spans(place.x - low_.x, size_.x) && spans(place.y - low_.y, size_.y);
  }

 private:
  // Tests 0 <= along <= size in one comparison: a negative number becomes a huge unsigned one.
  static constexpr bool spans(Length along, Length size) {
    return static_cast<std::uint32_t>(along.thou()) <= static_cast<std::uint32_t>(size.thou());
  }

  Point low_, size_;
};

/// Where the centre of a base of the same size must be to be within `limit` of this one.
constexpr Bounds bounds_round(const Base& base, Length limit) {
  return Bounds{base.centre}.grown((base.radius * 2) + limit);
}

}  // namespace grapeshot

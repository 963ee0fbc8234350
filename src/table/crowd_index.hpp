#pragma once

#include <array>
#include <vector>

#include "table/box_index.hpp"
#include "table/crowd.hpp"

namespace grapeshot {

/// Finds the figures near a place without looking at the rest. Making one costs a pass over the crowd, so it pays when
/// the same question is asked for many figures. Answers come in the crowd's order.
class CrowdIndex {
 public:
  explicit CrowdIndex(Crowd crowd);

  /// Whether `test(id)` holds for a figure within `limit` of the base.
  template <class Test>
  bool any_within(const Base& base, Length limit, const Test& test) const {
    return boxes_.any_near(geometry::box_of(base.centre).grown(base.radius + limit), [&](std::size_t index) {
      const Piece& piece = crowd_.pieces()[index];
      return within(base, piece.base, limit) && test(piece.id);
    });
  }

  FigureIds all_within(const Base& base, Length limit) const;

  /// Each two figures of different sides within `limit` of one another, with the lower id first.
  std::vector<std::array<FigureId, 2>> opposed_pairs(Length limit) const;

 private:
  Crowd crowd_;
  geometry::BoxIndex boxes_;
};

}  // namespace grapeshot

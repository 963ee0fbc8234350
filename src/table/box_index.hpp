#pragma once

#include <bit>
#include <vector>

#include "table/segment.hpp"

namespace grapeshot::geometry {

/// Finds which of many boxes lie near another. Each inch of each axis has a bit for every box that has begun by then
/// and one for every box that has not yet ended, so a query is four sets ANDed, and gives no box twice.
class BoxIndex {
 public:
  BoxIndex() = default;
  BoxIndex(const std::vector<Box>& boxes, Point extent);

  /// Whether `test(index)` holds for a box that meets `box` or nearly does. They are tried in order.
  template <class Test>
  bool any_near(const Box& box, const Test& test) const {
    const std::uint64_t* const left = across_.unended.data() + (across_.band(box.low.x) * words_);
    const std::uint64_t* const right = across_.begun.data() + (across_.band(box.high.x) * words_);
    const std::uint64_t* const top = down_.unended.data() + (down_.band(box.low.y) * words_);
    const std::uint64_t* const bottom = down_.begun.data() + (down_.band(box.high.y) * words_);
    for (std::size_t word = 0; word < words_; ++word) {
      for (std::uint64_t bits = left[word] & right[word] & top[word] & bottom[word]; bits != 0; bits &= bits - 1) {
        if (test((word * word_bits) + static_cast<std::size_t>(std::countr_zero(bits)))) return true;
      }
    }
    return false;
  }

 private:
  static constexpr std::size_t word_bits = 64;
  static constexpr int band_shift = 10;

  struct Axis {
    std::int64_t last_band = 0;
    std::vector<std::uint64_t> begun, unended;

    std::size_t band(Length at) const {
      return static_cast<std::size_t>(std::min(std::max<std::int64_t>(at.thou() >> band_shift, 0), last_band));
    }
  };

  Axis axis(const std::vector<Box>& boxes, Point extent, Length Point::* coordinate) const;

  std::size_t words_ = 0;
  Axis across_, down_;
};

}  // namespace grapeshot::geometry

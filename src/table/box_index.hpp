#pragma once

#include <bit>
#include <vector>

#include "table/segment.hpp"

namespace grapeshot::geometry {

/// Finds which of many boxes lie near another. Each band of each axis has a bit for every box that has begun by then
/// and one for every box that has not yet ended, so a query is four sets ANDed, and gives no box twice.
/// A set begins with a bit for each of its words that is not empty, so that a large table costs little more.
class BoxIndex {
 public:
  BoxIndex() = default;
  BoxIndex(const std::vector<Box>& boxes, Point extent);

  /// Whether `test(index)` holds for a box that meets `box` or nearly does. They are tried in order.
  template <class Test>
  bool any_near(const Box& box, const Test& test) const {
    const std::uint64_t* const left = across_.unended.data() + (across_.band(box.low.x) * stride_);
    const std::uint64_t* const right = across_.begun.data() + (across_.band(box.high.x) * stride_);
    const std::uint64_t* const top = down_.unended.data() + (down_.band(box.low.y) * stride_);
    const std::uint64_t* const bottom = down_.begun.data() + (down_.band(box.high.y) * stride_);
    const auto near = [&](std::size_t word) { return left[word] & right[word] & top[word] & bottom[word]; };
    const auto lowest = [](std::uint64_t bits) { return static_cast<std::size_t>(std::countr_zero(bits)); };
    for (std::size_t summary = 0; summary < summaries_; ++summary) {
      for (std::uint64_t words = near(summary); words != 0; words &= words - 1) {
        const std::size_t word = (summary * word_bits) + lowest(words);
        for (std::uint64_t bits = near(summaries_ + word); bits != 0; bits &= bits - 1) {
          if (test((word * word_bits) + lowest(bits))) return true;
        }
      }
    }
    return false;
  }

 private:
  static constexpr std::size_t word_bits = 64;

  static std::size_t words_for(std::size_t bits) { return (bits + word_bits - 1) / word_bits; }

  struct Axis {
    int band_shift = 10;  ///< About an inch, unless the table is large.
    std::int64_t last_band = 0;
    std::vector<std::uint64_t> begun, unended;

    std::size_t band(Length at) const {
      return static_cast<std::size_t>(std::min(std::max<std::int64_t>(at.thou() >> band_shift, 0), last_band));
    }
  };

  Axis axis(const std::vector<Box>& boxes, Point extent, Length Point::* coordinate) const;

  std::size_t summaries_ = 0, stride_ = 0;  ///< How many words a set's summary has, and how many the whole set has.
  Axis across_, down_;
};

}  // namespace grapeshot::geometry

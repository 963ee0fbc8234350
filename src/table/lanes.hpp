#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "table/point.hpp"

// SIMD filters that test four things at a time in floating point. Each allows a margin far larger than its rounding
// error, and whatever passes is then tested exactly. So floating point saves time, and never decides a result.
namespace grapeshot::geometry {

constexpr std::size_t lanes = 4;
using Floats [[gnu::vector_size(lanes * sizeof(float))]] = float;
using Flags [[gnu::vector_size(lanes * sizeof(float))]] = std::int32_t;

inline float roughly(Length length) { return static_cast<float>(static_cast<std::int32_t>(length.thou())); }
inline Floats in_every_lane(float value) { return Floats{value, value, value, value}; }
inline Floats least_of(Floats a, Floats b) { return a < b ? a : b; }
inline Floats most_of(Floats a, Floats b) { return a > b ? a : b; }

/// Whether `test(index)` holds for one of those that pass `rough(four)`. They are tried in order.
template <class Four, class Rough, class Test>
[[gnu::always_inline]] inline bool any_passing(std::span<const Four> fours, const Rough& rough, const Test& test) {
  constexpr std::size_t at_a_time = 7;
  for (std::size_t first = 0; first < fours.size(); first += at_a_time) {
    Flags passed{};
    int shift = 0;
    for (const Four& four : fours.subspan(first, std::min(at_a_time, fours.size() - first))) {
      passed |= (rough(four) & Flags{1, 2, 4, 8}) << shift;
      shift += static_cast<int>(lanes);
    }
    auto all = static_cast<std::uint32_t>(passed[0] | passed[1] | passed[2] | passed[3]);
    for (; all != 0; all &= all - 1) {
      if (test((first * lanes) + static_cast<std::size_t>(std::countr_zero(all)))) return true;
    }
  }
  return false;
}

}  // namespace grapeshot::geometry

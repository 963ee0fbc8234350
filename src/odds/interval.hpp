#pragma once

#include <cstdint>

namespace grapeshot {

constexpr double z95 = 1.959963984540054;  ///< 95% of a normal distribution lies within this many deviations.

struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's score interval, which unlike the textbook one stays honest near 0 and 1 and for few trials.
/// A larger `z` makes it surer than 95%.
Interval wilson_interval(std::int64_t successes, std::int64_t trials, double z = z95);

}  // namespace grapeshot

#pragma once

#include <cstdint>

namespace grapeshot {

/// Bounds on a share, from 0 to 1.
struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's 95% score interval, which unlike the textbook one stays honest near 0 and 1 and for few trials.
Interval wilson_interval(std::int64_t successes, std::int64_t trials);

}  // namespace grapeshot

#include "odds/interval.hpp"

#include <cmath>

namespace grapeshot {

Interval wilson_interval(std::int64_t successes, std::int64_t trials, double z) {
  if (trials == 0) return {};
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(successes);
  const double centre = (k + (z * z / 2)) / (n + (z * z));
  const double spread = z * std::sqrt((k * (n - k) / n) + (z * z / 4)) / (n + (z * z));
  // With no successes or no failures the bound is exactly 0 or 1, which the formula would miss by a rounding error.
  return {.low = successes == 0 ? 0 : centre - spread, .high = successes == trials ? 1 : centre + spread};
}

}  // namespace grapeshot

#include "playtest/interval.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace grapeshot {
namespace {

/// `z95` for Student's distribution. Fisher's expansion is within 0.2% from five degrees of freedom on.
double t95(std::int64_t freedom) {
  constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764};
  if (freedom <= std::ssize(few)) return few.at(freedom - 1);
  const auto n = static_cast<double>(freedom);
  return z95 + (2.372271 / n) + (2.822499 / (n * n)) + (2.555850 / (n * n * n));
}

}  // namespace

double per(std::int64_t count, std::int64_t trials) {
  return trials == 0 ? 0 : static_cast<double>(count) / static_cast<double>(trials);
}

Interval paired_interval(std::int64_t gained, std::int64_t lost, std::int64_t pairs) {
  const double up = per(gained + 1, pairs + 2);
  const double down = per(lost + 1, pairs + 2);
  const double centre = up - down;
  const double spread = z95 * std::sqrt((up + down - (centre * centre)) / static_cast<double>(pairs + 2));
  return {.low = std::max(-1.0, centre - spread), .high = std::min(1.0, centre + spread)};
}

Interval mean_interval(std::int64_t sum, std::int64_t squares, std::int64_t count) {
  const double mean = per(sum, count);
  const double variance_of_mean = std::max(0.0, per(squares, count) - (mean * mean)) / static_cast<double>(count - 1);
  const double spread = t95(count - 1) * std::sqrt(variance_of_mean);
  return {.low = mean - spread, .high = mean + spread};
}

bool are_uneven(std::span<const std::int64_t> wins) {
  constexpr std::array chi_squared_95{3.8415, 5.9915, 7.8147, 9.4877, 11.0705, 12.5916, 14.0671};
  const double even = per(std::reduce(wins.begin(), wins.end()), std::ssize(wins));
  double squares = 0;
  for (const std::int64_t won : wins) squares += std::pow(static_cast<double>(won) - even, 2);
  return squares > even * chi_squared_95.at(wins.size() - 2);
}

}  // namespace grapeshot

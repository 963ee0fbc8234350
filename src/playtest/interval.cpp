#include "playtest/interval.hpp"

#include <algorithm>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace grapeshot {
namespace {

constexpr double chance_of_error = 0.05;

/// How many standard errors an interval reaches to each side.
template <class Distribution>
double critical_value(const Distribution& distribution, std::int64_t comparisons) {
  return quantile(complement(distribution, chance_of_error / 2 / static_cast<double>(comparisons)));
}

}  // namespace

double per(std::int64_t count, std::int64_t trials) {
  return trials == 0 ? 0 : static_cast<double>(count) / static_cast<double>(trials);
}

// One of two rivals leads by what the other trails, so that is one comparison.
Interval leaders_interval(std::int64_t wins, std::int64_t trials, std::int64_t rivals, int looks) {
  return wilson_interval(wins, trials, critical_value(boost::math::normal{}, (rivals > 2 ? rivals : 1) * looks));
}

Interval paired_interval(std::int64_t gained, std::int64_t lost, std::int64_t pairs, std::int64_t comparisons) {
  const double up = per(gained + 1, pairs + 2);
  const double down = per(lost + 1, pairs + 2);
  const double centre = up - down;
  const double z = critical_value(boost::math::normal{}, comparisons);
  const double spread = z * std::sqrt((up + down - (centre * centre)) / static_cast<double>(pairs + 2));
  return {.low = std::max(-1.0, centre - spread), .high = std::min(1.0, centre + spread)};
}

Interval mean_interval(std::int64_t sum, std::int64_t squares, std::int64_t count, std::int64_t comparisons) {
  const double mean = per(sum, count);
  const double variance_of_mean = std::max(0.0, per(squares, count) - (mean * mean)) / static_cast<double>(count - 1);
  const double t = critical_value(boost::math::students_t{static_cast<double>(count - 1)}, comparisons);
  const double spread = t * std::sqrt(variance_of_mean);
  return {.low = mean - spread, .high = mean + spread};
}

bool are_uneven(std::span<const std::int64_t> wins, int looks) {
  const boost::math::chi_squared by_luck{static_cast<double>(wins.size() - 1)};
  const double even = per(std::reduce(wins.begin(), wins.end()), std::ssize(wins));
  double squares = 0;
  for (const std::int64_t won : wins) squares += std::pow(static_cast<double>(won) - even, 2);
  return squares > even * quantile(complement(by_luck, chance_of_error / looks));
}

}  // namespace grapeshot

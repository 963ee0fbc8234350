#pragma once

#include <cstdint>
#include <span>

#include "odds/interval.hpp"

// Every interval here is at 95%. Where a report makes several `comparisons` and points out the largest, each interval
// is widened (Bonferroni's correction) so that all of them hold at once 19 times in 20. So it is for several
// `looks` at a play-test that may stop early.
namespace grapeshot {

/// `count / trials`, or 0 if there are no trials.
double per(std::int64_t count, std::int64_t trials);

/// Wilson's interval for the share of whichever of so many rivals won most.
Interval leaders_interval(std::int64_t wins, std::int64_t trials, std::int64_t rivals, int looks = 1);

/// Bonett and Price's interval for the change in a share between paired trials, from the pairs that differ.
Interval paired_interval(std::int64_t gained, std::int64_t lost, std::int64_t pairs, std::int64_t comparisons = 1);

/// Student's interval for the mean of two or more whole numbers, from their sum and the sum of their squares.
Interval mean_interval(std::int64_t sum, std::int64_t squares, std::int64_t count, std::int64_t comparisons = 1);

/// Pearson's test, for two sides or more: whether their wins differ by more than luck explains 19 times in 20.
bool are_uneven(std::span<const std::int64_t> wins, int looks = 1);

}  // namespace grapeshot

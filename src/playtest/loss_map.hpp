#pragma once

#include "playtest/report.hpp"

namespace grapeshot {

/// Where on the table figures were lost. Its note names the places where most fell; a square counts for the place that
/// holds its middle.
LossMap loss_map_of(const Scenario& scenario, const PlaytestReport& report);

/// The figures lost in each square, summed over these sides.
std::map<Point, std::int64_t> losses_by_square(std::span<const std::vector<SquareReport>> sides);

}  // namespace grapeshot

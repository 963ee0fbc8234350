#pragma once

#include "playtest/report.hpp"

namespace grapeshot {

/// The figures that fell in each square, of all these sides.
std::map<Point, std::int64_t> falls_of(std::span<const LossReport> sides);

/// Whether each game is played on a map of its own.
bool has_many_maps(const Scenario& scenario);

/// The named places where most figures fell, as a sentence or two. A square counts for the place that holds its middle.
std::string falls_in_words(const Scenario& scenario, const PlaytestReport& report);

}  // namespace grapeshot

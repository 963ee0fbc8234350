#pragma once

#include "playtest/report.hpp"

namespace grapeshot {

/// What seems wrong with the scenario of a play-test of one value. It watches the first few games again, and plays a
/// few with `stand`. There are none from under 50 games, or where any bot is less than `regular`.
std::vector<Finding> findings_of(const Experiment& experiment, const Totals& totals, const PlaytestReport& report);

}  // namespace grapeshot

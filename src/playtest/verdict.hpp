#pragma once

#include "playtest/report.hpp"

namespace grapeshot {

/// Who won most, whether luck explains it, and which bots played.
PlainVerdict verdict_on(const PlaytestReport& report, bool rotated);

/// The greatest difference that a sweep of two or more values found, and whether luck explains it, given how many
/// differences there were to choose from.
PlainVerdict verdict_on_sweep(std::span<const PlaytestReport> reports);

}  // namespace grapeshot

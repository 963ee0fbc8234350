#pragma once

#include "playtest/report.hpp"
#include "playtest/shards.hpp"

namespace grapeshot::cli {

void print_findings(const Findings& findings);

/// The reports on several values of a setting, side by side.
void print_comparison(const PlainVerdict& verdict, std::span<const PlaytestReport> reports);

}  // namespace grapeshot::cli

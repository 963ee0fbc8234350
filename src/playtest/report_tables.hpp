#pragma once

#include "playtest/interval.hpp"
#include "playtest/report.hpp"

// A report's numbers, worded and laid out as tables with bars.
namespace grapeshot {

ReportTable wins_table(const PlaytestReport& report);
/// Bots, scores, game length and losses, leaving out what has no rows.
std::vector<ReportTable> detail_tables(const PlaytestReport& report);
ReportTable clauses_table(const PlaytestReport& report);
ReportTable unused_rules_table(const PlaytestReport& report);
/// Each side's wins under each value of a setting, with their `differences` if they have any.
std::vector<ReportTable> comparison_tables(std::span<const PlaytestReport> reports);

}  // namespace grapeshot

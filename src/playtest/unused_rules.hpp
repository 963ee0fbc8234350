#pragma once

#include "playtest/report.hpp"

namespace grapeshot {

/// The clauses that bots' games never log, since they only measure, modify or forbid, or are for people.
const std::vector<std::string>& unlogged_clauses();

/// The clauses of the game's own rulebook that could have been logged, and were not.
std::vector<UnusedRule> unused_rules(std::string_view game, const std::vector<ClauseTotals>& cited);

}  // namespace grapeshot

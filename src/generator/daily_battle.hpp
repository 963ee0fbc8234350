#pragma once

#include <chrono>

#include "rules/rule_set.hpp"

// The battle of the day is a small random battle that depends on the date alone. The games take turns, and its seed is
// the date's digits.
namespace grapeshot {

using Day = std::chrono::sys_days;

/// Reads a date such as `2027-01-31`.
Result<Day> read_date(std::string_view date);

/// Every daily battle's name begins with this, and ends with its date.
constexpr std::string_view daily_prefix = "daily-";
std::string daily_battle_name(Day day);
const RuleSet& daily_game(Day day);

/// This takes a second or two, since the battle is play-tested.
Result<ScenarioPtr> make_daily_battle(Day day);

}  // namespace grapeshot

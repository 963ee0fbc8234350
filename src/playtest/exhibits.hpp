#pragma once

#include "playtest/interval.hpp"
#include "playtest/report.hpp"

// A report's figures as tables with bars, which the terminal, the HTML page and the Lab each draw in its own way.
namespace grapeshot {

Exhibit wins_exhibit(const PlaytestReport& report);
/// Bots, scores, game length and losses, leaving out what has no rows.
std::vector<Exhibit> detail_exhibits(const PlaytestReport& report);
Exhibit clauses_exhibit(const PlaytestReport& report);
Exhibit unused_rules_exhibit(const PlaytestReport& report);
/// Each side's wins under each value of a setting, with their `differences` if they have any.
std::vector<Exhibit> comparison_exhibits(std::span<const PlaytestReport> reports);

constexpr std::string_view how_to_watch =
    "Each command saves its game. Open the file from Grapeshot’s front page to replay it.";

/// As in `Closest: game 12`.
std::string title_of(const NotableGame& game);
/// As in `The Red Gulls won by 3 points, in 7 rounds.`
std::string story_of(const NotableGame& game, const PlaytestReport& report);

}  // namespace grapeshot

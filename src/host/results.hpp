#pragma once

#include <span>

#include "generator/daily_battle.hpp"
#include "host/access.hpp"
#include "match/match.hpp"

// The player's record. The store keeps one result for each game, and all that is shown is worked out from those.
namespace grapeshot {

/// How a game ended for the people at the host's screen. There is none if it is not over, or unless those people were
/// all on one team. `ended` is in seconds since 1970.
std::optional<GameResult> result_of(const Match& match, const MatchAccess& access, std::int64_t ended);

/// A damaged result reads as nothing, so that it does not cost the rest of the record.
std::optional<GameResult> parse_result(const std::string& text);

PlayerRecord player_record(std::vector<GameResult> results, Day today);

}  // namespace grapeshot

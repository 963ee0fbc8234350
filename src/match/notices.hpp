#pragma once

#include "match/act.hpp"

namespace grapeshot {

/// The log's lines for what the rules do not report: talk, a change of player or of dice, going back and a new seed.
/// They are no part of the game's digest.
std::vector<Event> notices_of(const Act& act, const Board& board, std::string_view talk_clause);

/// The log's line for one or more rolls that a side typed in.
Event notice_of_typed(std::span<const RollLook> rolls, const Board& board);

/// The line that opens the log of a scenario whose tables are not its game's own.
std::optional<Event> notice_of_house_rules(const Value& scenario, const Value& usual);

bool is_notice(const Event& event);
bool is_referees_whisper(const Event& event);

/// Such as "3 orders, 1 ruling and 5 rolls".
std::string what_is_lost(const WentBack& step);

}  // namespace grapeshot

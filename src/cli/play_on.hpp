#pragma once

#include "cli/commands.hpp"
#include "match/match.hpp"

namespace grapeshot::cli {

/// Bots play on. The game is then saved, and what has happened from `first_event` on is printed.
Result<> play_on(Match& match, const PlayOnArguments& arguments, std::size_t first_event);

/// The log from `first_event` on, and how the game stands. Secrets are left out until it is over.
void print_game(const Match& match, std::size_t first_event);

void print_log_line(const Event& event);
void print_seals(const std::vector<Seal>& seals);

std::vector<int> points_in(const std::vector<Score>& scores);

/// How the game stands, for `--json`.
Value summary_of(const Match& match);

}  // namespace grapeshot::cli
